"""Detect data races by happens-before order. Only the accesses that race are scheduling points."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from dojo.scheduling.scheduler import Resource, Scheduler, VirtualThread

type Site = int  # identifies one access in the source

CONTENTS = ""  # the key of a container's items, as opposed to an attribute's name
_CONTAINER_TYPES = (list, dict, set, deque)


@dataclass(eq=False, slots=True)
class _Location(Resource):
    owner: object = None  # a reference, so that its id is not reused
    read_epochs: int = 0
    write_epochs: int = 0
    sites: set[Site] = field(default_factory=set)


class RaceDetector:
    """The hooks of one execution. It adds to `racy_sites`, which outlives it."""

    def __init__(self, scheduler: Scheduler, racy_sites: set[Site]) -> None:
        self._scheduler = scheduler
        self._racy_sites = racy_sites
        self._points = frozenset(racy_sites)
        self._locations: dict[tuple[int, str], _Location] = {}
        self._last_accesses: dict[tuple[VirtualThread, Site], tuple[_Location, bool]] = {}

    def access(self, owner: Any, key: str, is_write: bool, site: Site) -> Any:
        """The hook before an access to `key` of `owner`, which it returns."""
        thread = self._scheduler.current
        thread.is_preemptible = True
        if key or is_write or isinstance(owner, _CONTAINER_TYPES):
            if not (location := self._locations.get((id(owner), key))):
                location = self._locations[id(owner), key] = _Location(owner=owner)
            location.sites.add(site)
            if site in self._points:
                self._last_accesses[thread, site] = location, is_write
                self._wait_for_turn(location, is_write)
            self._record_access(thread, location, is_write)
        return owner

    def repeat_accesses(self, value: Any, *sites: Site) -> Any:
        """The hook for an access that takes effect after more code has run. It returns `value`."""
        thread = self._scheduler.current
        thread.is_preemptible = True
        for site in sites:
            if site in self._points and (access := self._last_accesses.get((thread, site))):
                self._wait_for_turn(*access)
                self._record_access(thread, *access)
        return value

    def _wait_for_turn(self, location: _Location, is_write: bool) -> None:
        self._scheduler.wait(location)
        if is_write:
            location.history_hash = self._scheduler.current.history_hash

    def _record_access(self, thread: VirtualThread, location: _Location, is_write: bool) -> None:
        if is_write:
            location.write_epochs |= thread.epoch
            conflicts = location.write_epochs | location.read_epochs
        else:
            location.read_epochs |= thread.epoch
            conflicts = location.write_epochs
        if conflicts | thread.known_epochs != thread.known_epochs:
            self._racy_sites |= location.sites
