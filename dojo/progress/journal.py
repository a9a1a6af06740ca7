"""The SQLite journal of timed attempts, events, card reviews and the goal, with its migrations."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from datetime import date
from pathlib import Path
from typing import Any, Literal, NamedTuple

from dojo.errors import DojoError
from dojo.results import Verdict
from dojo.workspace.files import Workspace

type SkillLevel = Literal["beginner", "intermediate", "advanced"]

# Migration n turns format n into format n + 1. These are released: append one, never edit one.
_MIGRATIONS = [
    [
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, kata TEXT NOT NULL, started REAL NOT NULL, par REAL NOT NULL,
            mock INTEGER, seconds REAL NOT NULL, outcome TEXT NOT NULL, hints INTEGER NOT NULL,
            peeked INTEGER NOT NULL, finished REAL, rating INTEGER, due REAL, archived INTEGER,
            remark TEXT NOT NULL)""",
        "CREATE TABLE mocks (id INTEGER PRIMARY KEY, allowed REAL NOT NULL)",
        """CREATE TABLE events (
            id INTEGER PRIMARY KEY, kata TEXT NOT NULL, at REAL NOT NULL, what TEXT)""",
    ],
    [
        """CREATE TABLE goals (
            id INTEGER PRIMARY KEY, track TEXT NOT NULL, interview TEXT NOT NULL,
            minutes INTEGER NOT NULL, started TEXT NOT NULL)""",
        """CREATE TABLE card_reviews (
            id INTEGER PRIMARY KEY, card TEXT NOT NULL, at REAL NOT NULL, rating INTEGER NOT NULL,
            due REAL NOT NULL)""",
        "CREATE TABLE submissions (attempt INTEGER PRIMARY KEY, verdict TEXT NOT NULL)",
    ],
    [
        """CREATE TABLE level_times (
            attempt INTEGER, level INTEGER, seconds REAL NOT NULL, PRIMARY KEY (attempt, level))""",
        "CREATE TABLE goal_levels (goal INTEGER PRIMARY KEY, level TEXT)",
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY, attempt INTEGER NOT NULL, question TEXT NOT NULL,
            text TEXT NOT NULL, grade TEXT NOT NULL)""",
    ],
]
LATEST_VERSION = len(_MIGRATIONS)


def read_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate_journal(connection: sqlite3.Connection, path: Path) -> None:
    """Migrate the journal at `path` to the latest format. Call it in a transaction."""
    stored_version = read_version(connection)
    if stored_version >= LATEST_VERSION:  # another process migrated it first
        return
    if stored_version:
        _back_up_database(path, path.with_suffix(f".format-{stored_version}.sqlite3"))
    for migration in _MIGRATIONS[stored_version:]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {LATEST_VERSION}")


def _back_up_database(path: Path, backup_path: Path) -> None:
    # Use SQLite: closing any other descriptor of the file would release this process's lock.
    with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(backup_path)) as new:
        old.backup(new)


class JournalError(DojoError):
    """The journal is unusable. Grading continues without it."""


@dataclass
class Record:
    """One row of `attempts`, in column order. Durations are seconds; timestamps are Unix time."""

    id: int | None
    kata: str
    started: float
    par: float
    mock: int | None = None
    seconds: float = 0
    outcome: Literal["open", "solved", "unsolved", "dropped"] = "open"
    hints: int = 0
    peeked: bool = False
    finished: float | None = None
    rating: int | None = None  # FSRS: 1 is Again, 4 is Easy
    due: float | None = None
    archived: int | None = None  # its number in the archive
    remark: str = ""  # why it is unsolved, or why its pass is untimed

    @property
    def finished_date(self) -> date:
        return date.fromtimestamp(self.finished or 0)

    @property
    def resume_arguments(self) -> list[str]:
        """The `kata` command that resumes it while it is open."""
        return ["mock"] if self.mock else ["practice", self.kata]

    @property
    def is_untimed_pass(self) -> bool:
        return self.outcome == "solved" and bool(self.remark)

    @property
    def is_eligible_for_best(self) -> bool:
        return self.outcome == "solved" and not self.peeked and not self.is_untimed_pass


class Answer(NamedTuple):
    """What the learner said after a submission in a mock."""

    question: str  # `time`, `space` or `follow-up`
    text: str
    grade: str


class Goal(NamedTuple):
    track: str  # the names of groups, separated by commas
    interview: date
    minutes: int  # per day
    started: date
    level: SkillLevel | None = None  # by default, it follows from the learner's record

    @property
    def groups(self) -> list[str]:
        return self.track.split(",")


class Journal:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    @classmethod
    @contextmanager
    def open(cls, workspace: Workspace, *, create: bool = True) -> Iterator[Journal]:
        """Without `create`, a missing journal reads as empty and stays missing."""
        path = workspace.state_directory / "journal.sqlite3"
        try:
            if create:
                workspace.ensure_state_directory()
            database = path if create or path.exists() else ":memory:"
        except OSError as error:
            raise JournalError(f"The journal {path} cannot be written: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(database, isolation_level=None)) as connection:
                journal = cls(connection)
                journal._validate_and_migrate(path)
                yield journal
        except sqlite3.DatabaseError as error:
            # A corrupt file raises the base class; a missing table or column gives SQLITE_ERROR.
            code = getattr(error, "sqlite_errorcode", None)
            if type(error) is sqlite3.DatabaseError or code == sqlite3.SQLITE_ERROR:
                raise _build_corruption_error(path, error) from None
            raise JournalError(
                f"The journal {path} is temporarily unavailable: {error}. Your code is safe."
            ) from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Run the block atomically, holding the write lock against other processes."""
        self._execute("BEGIN IMMEDIATE")
        with self._connection:
            yield

    # Timed attempts

    def list_records(self, kata: str | None = None) -> list[Record]:
        """Oldest first."""
        return self._select_records("?1 IS NULL OR kata = ?1", kata)

    def list_open_records(self, kata: str | None = None) -> list[Record]:
        return self._select_records("outcome = 'open' AND (?1 IS NULL OR kata = ?1)", kata)

    def reload_record(self, record: Record) -> Record:
        return self._select_records("id = ?", record.id)[0]

    def save_record(self, record: Record) -> None:
        values = astuple(record)
        placeholders = ", ".join("?" * len(values))
        record.id = self._execute(
            f"REPLACE INTO attempts VALUES ({placeholders})", *values
        ).lastrowid

    def save_clock(self, record: Record) -> None:
        """Update only `seconds`: another process may have added a hint to the row."""
        self._execute("UPDATE attempts SET seconds = ? WHERE id = ?", record.seconds, record.id)

    def add_level_time(self, record: Record, level: int, seconds: float) -> None:
        """Store the attempt's clock at the first pass of `level`."""
        self._execute(
            "INSERT OR IGNORE INTO level_times VALUES (?, ?, ?)", record.id, level, seconds
        )

    def list_level_times(self, record: Record) -> list[float]:
        query = "SELECT seconds FROM level_times WHERE attempt = ? ORDER BY level"
        return [seconds for (seconds,) in self._execute(query, record.id)]

    # Mocks

    def add_mock(self, time_limit: float) -> int | None:
        return self._execute("INSERT INTO mocks VALUES (NULL, ?)", time_limit).lastrowid

    def get_mock_time_limit(self, mock: int | None) -> float:
        return float(self._execute("SELECT allowed FROM mocks WHERE id = ?", mock).fetchone()[0])

    def save_submission(self, record: Record, verdict: Verdict) -> None:
        text = json.dumps(verdict.to_json())
        self._execute("REPLACE INTO submissions VALUES (?, ?)", record.id, text)

    def get_submission(self, record: Record) -> Verdict | None:
        row = self._execute(
            "SELECT verdict FROM submissions WHERE attempt = ?", record.id
        ).fetchone()
        return Verdict.from_json(json.loads(row[0])) if row else None

    def add_answers(self, record: Record, answers: list[Answer]) -> None:
        for answer in answers:
            self._execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?)", record.id, *answer)

    def list_answers(self, record: Record) -> list[Answer]:
        query = "SELECT question, text, grade FROM answers WHERE attempt = ? ORDER BY id"
        return [Answer(*row) for row in self._execute(query, record.id)]

    # Events

    def add_event(self, kata: str, kind: str) -> None:
        """`kind` is `fresh` (a reset), `hint` (`hint 2` at level 2), `peek`, `skip`, `solved`, or a
        kind of failure."""
        self._execute("INSERT INTO events VALUES (NULL, ?, ?, ?)", kata, time.time(), kind)

    def list_events(self, kata: str) -> list[str]:
        return [
            kind
            for (kind,) in self._execute("SELECT what FROM events WHERE kata = ? ORDER BY id", kata)
        ]

    def list_reset_times(self, kata: str, since: float) -> list[float]:
        query = "SELECT at FROM events WHERE what = 'fresh' AND kata = ? AND at >= ? ORDER BY id"
        return [timestamp for (timestamp,) in self._execute(query, kata, since)]

    def count_reset_katas(self, timestamp: float, tolerance: float) -> int:
        query = "SELECT count(DISTINCT kata) FROM events WHERE what = 'fresh' AND abs(at - ?) <= ?"
        return int(self._execute(query, timestamp, tolerance).fetchone()[0])

    def delete_resets(self, kata: str, since: float) -> None:
        self._execute(
            "DELETE FROM events WHERE what = 'fresh' AND kata = ? AND at >= ?", kata, since
        )

    def count_events(self) -> dict[str, int]:
        return dict(self._execute("SELECT what, count(*) FROM events GROUP BY what"))

    def get_solved_katas(self) -> set[str]:
        """Return the names of the katas that have ever passed, timed or untimed."""
        return self._select_katas_with_event("solved")

    def get_skipped_katas(self) -> set[str]:
        return self._select_katas_with_event("skip")

    def set_skipped(self, kata: str, is_skipped: bool) -> None:
        self._execute("DELETE FROM events WHERE what = 'skip' AND kata = ?", kata)
        if is_skipped:
            self.add_event(kata, "skip")

    def list_active_days(self, since: float) -> list[date]:
        query = """SELECT DISTINCT date(at, 'unixepoch', 'localtime')
            FROM (SELECT at FROM events WHERE what != 'skip' UNION ALL SELECT at FROM card_reviews)
            WHERE at >= ?"""
        return [date.fromisoformat(day) for (day,) in self._execute(query, since)]

    # Cards

    def add_card_review(self, card: str, timestamp: float, rating: int, due: float) -> None:
        self._execute(
            "INSERT INTO card_reviews VALUES (NULL, ?, ?, ?, ?)", card, timestamp, rating, due
        )

    def list_card_ratings(self, card: str) -> list[tuple[float, int]]:
        """Return the timestamp and rating of each review, oldest first."""
        query = "SELECT at, rating FROM card_reviews WHERE card = ? ORDER BY id"
        return list(self._execute(query, card))

    def get_card_due_times(self) -> dict[str, float]:
        """Return the due timestamp of each card that has been reviewed."""
        return dict(self._execute("SELECT card, due FROM card_reviews ORDER BY id"))

    # The goal

    def set_goal(self, goal: Goal) -> None:
        values = goal.track, goal.interview.isoformat(), goal.minutes, goal.started.isoformat()
        with self.transaction():
            cursor = self._execute("INSERT INTO goals VALUES (NULL, ?, ?, ?, ?)", *values)
            self._execute("REPLACE INTO goal_levels VALUES (?, ?)", cursor.lastrowid, goal.level)

    def clear_goal(self) -> None:
        self._execute("DELETE FROM goals")

    def get_goal(self) -> Goal | None:
        query = """SELECT track, interview, minutes, started, level
            FROM goals LEFT JOIN goal_levels ON goal = id ORDER BY id DESC"""
        for track, interview, minutes, started, level in self._execute(query):
            interview, started = map(date.fromisoformat, (interview, started))
            return Goal(track, interview, minutes, started, level)
        return None

    def _select_katas_with_event(self, kind: str) -> set[str]:
        query = "SELECT DISTINCT kata FROM events WHERE what = ?"
        return {kata for (kata,) in self._execute(query, kind)}

    def _select_records(self, condition: str, parameter: object) -> list[Record]:
        rows = self._execute(f"SELECT * FROM attempts WHERE {condition} ORDER BY id", parameter)
        return [Record(*row) for row in rows]

    def _execute(self, query: str, *parameters: Any) -> sqlite3.Cursor:
        return self._connection.execute(query, parameters)

    def _validate_and_migrate(self, path: Path) -> None:
        query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        version, table_count = self._execute(query).fetchone()
        if version > LATEST_VERSION:
            raise JournalError(
                f"The journal {path} was written by a newer version of kata (format "
                f"{version}; this one reads {LATEST_VERSION}). Please update kata."
            )
        if version < 1 and table_count:
            raise _build_corruption_error(path, "it is not a kata journal")
        if (check_result := self._execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise _build_corruption_error(path, check_result.splitlines()[-1])
        if version < LATEST_VERSION:
            with self.transaction():
                _migrate_journal(self._connection, path)


def _build_corruption_error(path: Path, cause: object) -> JournalError:
    return JournalError(
        f"The journal {path} is damaged ({cause}). It is untouched: move it away to start a new "
        "one. Your code is not in it, and `kata history` still has every past attempt."
    )
