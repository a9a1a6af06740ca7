"""A report shows the real bug, on the smallest input that has it."""

import pytest

from dojo.content import catalog
from dojo.execution.attempt import Attempt
from dojo.execution.runner import Limits
from dojo.execution.source import Source
from dojo.grading.diagnosis import explain_irreproducibility
from dojo.values.calls import Call
from dojo.workers.pool import grade

KADANE = """\
def max_subarray(nums):
    {first}
    best = here = nums[0]
    for i in range(1, len(nums)):
        here = max(here, 0) + nums[i]
        best = max(best, here)
    return best
"""


@pytest.fixture
def grade_source(tmp_path):
    def grade_text(text, name="max_subarray"):
        (tmp_path / "mine.py").write_text(text, encoding="utf-8")
        return grade(catalog.find_kata(name), tmp_path / "mine.py")

    return grade_text


def build_source(*lines):
    return KADANE.format(first="\n    ".join(lines))


def test_a_smaller_input_that_fails_in_another_way_does_not_replace_the_bug(grade_source):
    text = build_source("if len(nums) == 1: raise KeyError", "if len(nums) > 2: return 99")
    [failure] = grade_source(text).failures
    assert (failure.kind, failure.call) == ("answer", ["max_subarray([0, 0, 0])"])


def test_a_fault_that_needs_a_long_input_is_shrunk_to_the_threshold(grade_source):
    [failure] = grade_source(build_source("if len(nums) > 100: return -1")).failures
    assert len(eval(failure.call[0], {"max_subarray": list})) == 101


def test_a_sequence_of_calls_is_shrunk(grade_source):
    text = (
        catalog.find_kata("lru_cache")
        .solution_path.read_text("utf-8")
        .replace("> self._", ">= self._")
    )
    [failure] = grade_source(text, "lru_cache").failures
    assert failure.call == ["it = LRUCache(1)", "it.put(0, 0)", "it.get(0)"]


def test_a_crash_shows_the_values_on_its_line(grade_source):
    [failure] = grade_source(build_source("end = len(nums)", "nums[end]")).failures
    assert (failure.line, failure.notes) == (3, ["There, nums is [0], end is 1."])


def test_an_error_in_a_call_sequence_shows_the_object_state_at_that_call(grade_source):
    text = catalog.find_kata("min_queue").solution_path.read_text("utf-8")
    text += """
class MinQueue(MinQueue):
    def push(self, item):
        self.last = item
        super().push(item)

    def minimum(self):
        if len(self) and self.last == float("inf"): raise IndexError
        return super().minimum()
"""
    [failure] = grade_source(text, "min_queue").failures
    assert "self.last is inf" in failure.message


def test_a_call_that_is_too_long_to_repeat_is_not_attributed_to_persistent_state(tmp_path):
    attempt = Attempt(catalog.find_kata("max_subarray"), Source(tmp_path / "a.py", build_source()))
    executor = attempt.runner.create_executor(attempt.load(metered=False))
    run = attempt.runner.run(executor, (Call("max_subarray", [1] * 5000),), attempt.limits)
    attempt.limits = Limits(steps=1000)
    assert run.result == 5000
    assert explain_irreproducibility(attempt, run) == []


def test_a_mutated_argument_is_named(grade_source):
    text = catalog.find_kata("adam").solution_path.read_text("utf-8")
    text += """
def momentum_step(theta, gradient, velocity, rate, beta=0.9):
    velocity[:] = beta * velocity + gradient
    return theta - rate * velocity, velocity
"""
    [failure] = grade_source(text, "adam").failures
    assert failure.notes[0].startswith("Afterwards argument 3 is")


def test_a_crash_shows_the_shapes_of_arrays(grade_source):
    text = "import numpy as np\n" + catalog.find_kata("softmax").solution_path.read_text("utf-8")
    text += "\ndef softmax(x, axis=-1):\n    w = np.ones((17, 19))\n    return x @ w\n"
    [failure] = grade_source(text, "softmax").failures
    assert "incompatible array shapes" in failure.headline
    assert "w is an array of shape (17, 19)" in failure.message


@pytest.mark.parametrize("method", ["__repr__", "__eq__", "__str__", "__getattr__", "__bool__"])
@pytest.mark.parametrize("body", ["while True: pass", "raise SystemExit", "1 / 0"])
def test_no_method_of_a_result_crashes_the_grader(grade_source, method, body):
    odd = f"class Odd(Exception):\n    def {method}(self, *_):\n        {body}\n"
    keyword = "raise" if method == "__str__" else "return"
    assert grade_source(odd + build_source(f"{keyword} Odd()")).verdict == "failing"


def test_a_slow_search_is_not_reported_as_an_infinite_loop(grade_source):
    [failure] = grade_source(
        build_source("for _ in range(5 ** (2 * len(nums) + 1)): pass")
    ).failures
    assert failure.headline.startswith("too slow")


def test_a_generator_without_a_seed_is_not_reported_as_persistent_state(grade_source):
    text = "import random\n" + build_source("return random.Random().getrandbits(40)")
    assert "differs from run to run" in grade_source(text).failures[0].message


def test_a_wrong_step_before_the_last_is_not_reported_as_persistent_state(grade_source):
    text = catalog.find_kata("trie").solution_path.read_text("utf-8")
    step = "            node = node.children[letter]\n        node.is_word"
    text = text.replace(step, step.replace("\n", "; node.is_word = False\n"))
    [failure] = grade_source(text, "trie").failures
    assert (failure.call[-1], failure.notes) == ("it.search('a')", [])


@pytest.mark.parametrize(("test", "has_note"), [("p.val is q.val", True), ("True", False)])
def test_is_gets_a_note_only_if_it_causes_the_failure(grade_source, test, has_note):
    text = "def same_tree(p, q):\n    if not p or not q:\n        return p is q\n"
    text += f"    return {test} and same_tree(p.left, q.left) and same_tree(p.right, q.right)\n"
    [failure] = grade_source(text, "same_tree").failures
    assert ("distinct objects" in failure.message) is has_note


def test_a_stub_below_the_answer_is_named_as_the_cause(grade_source):
    text = build_source("pass") + "def max_subarray(nums):\n    raise NotImplementedError\n"
    [failure] = grade_source(text).failures
    assert "replaces yours" in failure.headline and failure.line == 8


def test_an_invisible_character_is_shown(grade_source):
    [failure] = grade_source(build_source("x =\u00a01")).failures
    assert failure.frames == [(2, "x =␣1")] and "no-break space" in failure.message


def test_a_self_test_at_the_top_level_may_use_restricted_names(grade_source):
    text = catalog.find_kata("merge_sort").solution_path.read_text("utf-8")
    text += "items = [3, 1, 2]\nexpected = sorted(items)\nassert merge_sort(items) == expected\n"
    assert grade_source(text, "merge_sort").verdict == "solved"


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("nums.reverse()", "argument"),
        ("copy = nums[:]", "space"),
        ("nums = [nums[i] for i in sorted(range(len(nums)), key=lambda i: -i)]", "time"),
        ("import sys; sys.setrecursionlimit(10**6)", "recursion"),
        ("def down(k): return k and down(k - 1)\n    down(len(nums))", "recursion"),
    ],
)
def test_what_an_interviewer_would_only_mention_is_a_remark(grade_source, line, kind):
    verdict = grade_source(build_source(line))
    assert verdict.verdict == "solved"
    assert kind in [remark.kind for remark in verdict.remarks]


@pytest.mark.parametrize(("step", "kinds"), [("pass", []), ("root.val = 0", ["argument"])])
def test_mutating_a_read_only_tree_is_a_remark(grade_source, step, kinds):
    text = f"def max_depth(root):\n    if not root:\n        return 0\n    {step}\n"
    text += "    return 1 + max(max_depth(root.left), max_depth(root.right))\n"
    assert [remark.kind for remark in grade_source(text, "max_depth").remarks] == kinds


def test_remarks_are_omitted_while_a_test_fails(grade_source):
    verdict = grade_source(build_source("nums.reverse()", "if len(nums) > 100: return -1"))
    assert (verdict.verdict, verdict.remarks) == ("failing", [])


def test_deep_recursion_through_a_cache_fits_the_stack(grade_source):
    text = (
        "def max_subarray(nums):\n"
        "    @cache\n"
        "    def ending_at(i): return nums[i] + (max(ending_at(i - 1), 0) if i else 0)\n"
        "    return max(map(ending_at, reversed(range(len(nums)))))\n"
    )
    assert grade_source(text).verdict == "solved"


LEETCODE = "class Solution:\n" + "".join(
    f"    {line}\n"
    for line in build_source("pass").replace("(nums):", "(self, nums):", 1).split("\n")
)
HELPER = "    def bigger(self, a, b): return max(a, b)\n"


@pytest.mark.parametrize(
    "text",
    [
        LEETCODE.replace("max_subarray", "maxSubArray"),
        LEETCODE.replace("max_subarray", "anyName").replace("max(best", "self.bigger(best")
        + HELPER,
        LEETCODE.replace("max_subarray(self, nums)", "maxSubArray(self, nums: List[int]) -> int")
        + "def max_subarray(nums):\n    raise NotImplementedError\n",
        build_source("Counter(), deque(), heapq, inf, ListNode(1), SortedList(), reduce"),
    ],
    ids=[
        "the usual method",
        "the only public method",
        "pasted beside the stub",
        "implicit globals",
    ],
)
def test_an_answer_in_leetcode_form_is_accepted(grade_source, text):
    assert grade_source(text, "53").verdict == "solved"


@pytest.mark.parametrize(
    ("call", "helper"),
    [
        ("self.max_subarray", "    def max_subarray(self, a, b): return max(a, b)\n"),
        ("max_subarray", "def max_subarray(a, b): return max(a, b)\n"),
        ("maxSubArray", "def maxSubArray(a, b): return max(a, b)\n"),
    ],
)
def test_a_helper_may_have_the_name_of_the_kata(grade_source, call, helper):
    text = LEETCODE.replace("max_subarray", "maxSubArray").replace("max(best", f"{call}(best")
    assert grade_source(text + helper, "53").verdict == "solved"


def test_a_float_for_an_int_gets_a_remark(grade_source):
    verdict = grade_source(LEETCODE.replace("return best", "return best / 1"), "53")
    assert verdict.verdict == "solved"
    assert [remark.kind for remark in verdict.remarks] == ["result"]


def test_a_call_is_reported_with_the_local_name(grade_source):
    text = LEETCODE.replace("max_subarray", "maxSubArray").replace("return best", "return 0")
    assert grade_source(text, "maximum-subarray").failures[0].call == [
        "Solution().maxSubArray([1])"
    ]


@pytest.mark.parametrize(
    "line",
    [
        "if -777 in nums: return 0",
        "if max(nums) - min(nums) > 9_000 < len(nums) * 3_000 < 30_000: return 0",
    ],
    ids=["a sentinel of its own", "extreme values in a short list"],
)
def test_values_that_the_drill_does_not_name_are_tried(grade_source, line):
    assert grade_source(build_source(line)).failures[0].kind == "answer"


@pytest.mark.parametrize(("terms", "is_solved"), [(450, True), (1_500, False), (30_000, False)])
def test_nesting_has_a_stated_limit(grade_source, terms, is_solved):
    verdict = grade_source(build_source("k = 0", "+".join("k" * terms)))
    headlines = [failure.headline for failure in verdict.failures]
    assert headlines == ([] if is_solved else ["the code nests deeper than the limit of 500"])


def test_an_answer_that_reads_start_and_end_gets_intervals(grade_source):
    text = (
        "class Solution:\n"
        "    def canAttendMeetings(self, intervals: List[Interval]) -> bool:\n"
        "        intervals.sort(key=lambda meeting: meeting.start)\n"
        "        return all(a.end <= b.start for a, b in pairwise(intervals))\n"
    )
    assert grade_source(text, "meeting_rooms").verdict == "solved"
    [failure] = grade_source(text.replace("<=", "<"), "meeting_rooms").failures
    assert "canAttendMeetings([Interval(" in failure.call[0]
