"""The full screen, driven by Textual's pilot."""

import asyncio
import html
import re
from contextlib import asynccontextmanager
from functools import wraps

import pytest

from dojo.results import Measured
from dojo.session.events import Graded
from dojo.views.live.app import LiveApp
from tools.picture import render_screenshot

from . import scripted
from .learner import TIMEOUT
from .scripted import build_failure, build_pass


def run_in_event_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def wait_until(condition):
    async with asyncio.timeout(TIMEOUT):
        while not condition():
            await asyncio.sleep(0.05)


class ScreenDriver:
    def __init__(self, pilot):
        self.pilot, self.press = pilot, pilot.press

    @property
    def text(self):
        svg = self.pilot.app.export_screenshot(title=" ", simplify=True)
        pieces = re.findall(r"<text[^>]*>([^<]*)</text>", svg)
        return html.unescape("".join(pieces)).replace("\xa0", " ")

    async def wait_for_text(self, expected):
        await wait_until(lambda: expected in self.text)
        return self.text

    def get_region(self, name):
        return self.pilot.app.query_one(name).region


@asynccontextmanager
async def open_screen(session, size=(80, 24)):
    async with LiveApp(session).run_test(size=size) as pilot:
        yield ScreenDriver(pilot)
        assert pilot.app.error is None


@pytest.fixture
def practice(workspace, journal):
    return scripted.build_practice(workspace, journal, "dijkstra")


@run_in_event_loop
async def test_a_long_statement_a_long_verdict_and_the_clock_share_80_by_24(practice):
    notes = [f"[bold]\x1b[2J note {number}" for number in range(40)]
    async with open_screen(practice) as screen:
        practice.feed.post_event(Graded(practice.kata, build_failure(practice, notes=notes)))
        shown = await screen.wait_for_text("wrong answer")
        assert "dijkstra · graphs" in shown and "/25:00" in shown and "q quit" in shown
        assert r"[bold]\x1b[2J note 0" in shown and "def shortest_path" not in shown
        await screen.press("end")
        await wait_until(lambda: "dijkstra · graphs" not in screen.text)
        await screen.press("tab", "end")
        await screen.wait_for_text("note 39")


@run_in_event_loop
async def test_the_panes_are_side_by_side_when_wide_and_survive_any_size(practice):
    async with open_screen(practice, (140, 40)) as screen:
        await wait_until(
            lambda: screen.get_region("#verdict").x >= screen.get_region("#reading").right >= 80
        )
        for size in [(2, 1), (80, 24)]:
            await screen.pilot.resize_terminal(*size)
        await wait_until(
            lambda: screen.get_region("#verdict").y >= screen.get_region("#reading").bottom > 12
        )
        await screen.wait_for_text("Write your answer")


@run_in_event_loop
async def test_keys_open_hints_and_notes_and_giving_up_needs_confirmation(practice):
    async with open_screen(practice) as screen:
        await screen.press("h")
        await screen.wait_for_text("Hint 1 of 3")
        await screen.press("n")
        await screen.wait_for_text("Idea.")
        await screen.press("escape")
        await screen.wait_for_text("dijkstra · graphs")
        await screen.press("g", "x", "backspace", "y")
        await screen.wait_for_text("Give up on dijkstra? Type y and Enter, or Esc: y")
        await screen.press("escape")
        await screen.wait_for_text("g give up")


@run_in_event_loop
async def test_a_mock_hides_the_topic_and_the_measured_complexity(workspace, journal):
    session = scripted.build_mock(workspace, journal)
    async with open_screen(session) as screen:
        verdict = build_pass(session, measured=[Measured(session.kata.name, "n^3", "1")])
        session.feed.post_event(Graded(session.kata, verdict))
        shown = await screen.wait_for_text("solved")
        assert f"· {session.kata.topic}" not in shown and "hint" not in shown
        assert "n^3" not in shown and "n³" not in shown


@run_in_event_loop
async def test_the_clock_says_when_time_is_up(workspace, journal):
    async with open_screen(scripted.build_practice(workspace, journal, minutes=1e-9)) as screen:
        assert " over " in await screen.wait_for_text("Time is up")


def test_the_picture_for_the_readme_shows_a_real_failure():
    assert "max_subarray([-1])" in render_screenshot()
