"""Insert finished attempts into a journal, without running sessions."""

from datetime import date, datetime, time

from dojo.content import catalog
from dojo.progress import schedule
from dojo.progress.journal import Record
from dojo.progress.schedule import Rating

TODAY = date(2030, 3, 4)


def get_noon_timestamp(day):
    return datetime.combine(day, time(12)).timestamp()


def record_attempt(journal, name, day=TODAY, rating=Rating.GOOD, mock=None):
    """Record a finished attempt, scheduled as a real one would be."""
    par = 60 * catalog.find_kata(name).par_minutes
    outcome = "unsolved" if rating == Rating.AGAIN else "solved"
    ratings = [(record.finished, record.rating) for record in journal.list_records(name)]
    due = schedule.compute_due_time([*ratings, (get_noon_timestamp(day), rating)])
    record = Record(None, name, get_noon_timestamp(day) - par, par, mock, 0.9 * par, outcome)
    record.finished, record.rating, record.due = get_noon_timestamp(day), int(rating), due
    journal.save_record(record)
    if outcome == "solved":
        journal.add_event(name, "solved")
