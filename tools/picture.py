"""Draw docs/practice.svg: the real screen of `kata practice`, after a save with a typical bug."""

import asyncio
import contextlib
import tempfile
from pathlib import Path

from dojo.content import catalog
from dojo.progress.journal import Journal
from dojo.session.events import EventSource
from dojo.session.timed import Practice
from dojo.session.timed_attempt import TimedAttempt
from dojo.views.live.app import LiveApp
from dojo.workspace.files import Workspace

_TERMINAL_SIZE = (80, 24)
_ELAPSED_SECONDS = 252
_KATA = "max_subarray"
_BUGGY_ATTEMPT = """\
def max_subarray(nums):
    best = ending_here = 0
    for number in nums:
        ending_here = max(ending_here, 0) + number
        best = max(best, ending_here)
    return best
"""


def main() -> None:
    path = catalog.get_content_root() / "docs" / "practice.svg"
    path.write_text(render_screenshot(), encoding="utf-8")
    print(f"Wrote {path}")


def render_screenshot() -> str:
    kata = catalog.find_kata(_KATA)
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        workspace = Workspace(Path(directory))
        with Journal.open(workspace) as journal:
            record = TimedAttempt.start_or_resume(workspace, journal, kata).record
            record.seconds = _ELAPSED_SECONDS
            with EventSource(workspace, [kata]) as feed:
                workspace.get_path(kata).write_text(_BUGGY_ATTEMPT, encoding="utf-8")
                session = Practice(feed, TimedAttempt(workspace, journal, kata, record))
                return asyncio.run(_capture_verdict(session))


async def _capture_verdict(session: Practice) -> str:
    app = LiveApp(session)
    async with app.run_test(size=_TERMINAL_SIZE) as pilot, asyncio.timeout(60):
        while not (session.has_saved and session.graded) or session.feed.is_grading:
            if app.error:
                raise app.error
            await pilot.pause(0.05)
        await pilot.pause()
        return app.export_screenshot(title="kata practice", simplify=True)


if __name__ == "__main__":
    main()
