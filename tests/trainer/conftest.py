import shutil
import signal

import pytest

from dojo.progress.journal import Journal
from dojo.workspace.files import Workspace

from .learner import Learner


@pytest.fixture(scope="session", autouse=True)
def default_sigint_handler():
    """A background job starts with SIGINT ignored, which the commands under test would inherit."""
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous_handler)


@pytest.fixture
def workspace(tmp_path):
    """An empty workspace whose path has a space and non-ASCII characters."""
    return Workspace(tmp_path / "my katas 练习")


@pytest.fixture
def journal(workspace):
    with Journal.open(workspace) as opened:
        opened._execute("PRAGMA synchronous = OFF")  # test data need not be durable
        yield opened


@pytest.fixture(scope="session")
def template_directory(tmp_path_factory):
    """A new workspace. Copying it is faster than generating each stub again."""
    template = Workspace(tmp_path_factory.mktemp("template"))
    template.create_files()
    return template.root


@pytest.fixture
def learner(workspace, template_directory):
    """A `Learner` in a workspace that has every stub."""
    shutil.copytree(
        template_directory, workspace.root, dirs_exist_ok=True, copy_function=shutil.copy
    )
    user = Learner(workspace)
    yield user
    for terminal in user.terminals:
        terminal.close()
