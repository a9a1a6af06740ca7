"""Each test belongs to one stage, and the stages run in this order."""

import pytest

examples = pytest.mark.examples  # the statement's own; all that a mock interview runs
edges = pytest.mark.edges  # pinned corner cases and known faults
answers = pytest.mark.answers  # properties; also any test without a mark
method = pytest.mark.method  # is it the algorithm that the kata names?
budget = pytest.mark.budget  # growth of time and space
large = pytest.mark.large  # at full speed
search = pytest.mark.search  # thousands of generated inputs
remarks = pytest.mark.remarks  # what an interviewer would mention; these cannot fail
