"""File storage, level 3: users and quotas.

The total size of a user's files may not exceed their quota. All files share
one namespace. A file from `add_file` has no owner and no limit. A copy has
the owner of its source, and `copy_file` returns False if it would exceed
their quota. Deleting a file frees its space.

User names have 1 to 20 lowercase letters; 0 <= quota <= 10**9.

    >>> storage = FileStorage()
    >>> storage.add_user("ann", 10), storage.upload_file("ann", "a", 4)
    (True, 6)
    >>> storage.copy_file("a", "b"), storage.copy_file("a", "c")
    (True, False)
    >>> storage.set_quota("ann", 5), storage.get_free_space("ann")
    (['a'], 1)

Budget: O(1) time per call. `find_largest` keeps its own budget, and
`set_quota` has none.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class _User:
    quota: int
    used: int = 0
    names: set[str] = field(default_factory=set)


class FileStorage:
    """Files by name, each with a size."""

    def __init__(self) -> None:
        """Initialize an empty storage."""
        self._sizes: dict[str, int] = {}
        self._users: dict[str, _User] = {}
        self._owners: dict[str, _User] = {}  # by file name

    def add_file(self, name: str, size: int) -> bool:
        """Add a file. Return False if `name` exists."""
        return self._create_file(name, size, None)

    def get_size(self, name: str) -> int | None:
        """Return the file's size, or None if it does not exist."""
        return self._sizes.get(name)

    def copy_file(self, source: str, target: str) -> bool:
        """Copy a file. Return False if `source` does not exist, or if
        `target` does.
        """
        if source not in self._sizes:
            return False
        return self._create_file(target, self._sizes[source], self._owners.get(source))

    def delete_file(self, name: str) -> int | None:
        """Delete the file. Return its size, or None if it does not exist."""
        if owner := self._owners.pop(name, None):
            owner.names.remove(name)
            owner.used -= self._sizes[name]
        return self._sizes.pop(name, None)

    def find_largest(self, prefix: str, k: int) -> list[tuple[str, int]]:
        """Return (name, size) for the top `k` files whose names start with
        `prefix`, or for all of them if there are fewer, in rank order.

        `prefix` may be empty; 1 <= k <= 100,000.
        """
        names = self._rank_files(name for name in self._sizes if name.startswith(prefix))
        return [(name, self._sizes[name]) for name in names[:k]]

    def add_user(self, user: str, quota: int) -> bool:
        """Add a user with no files. Return False if the user exists."""
        if user in self._users:
            return False
        self._users[user] = _User(quota)
        return True

    def get_free_space(self, user: str) -> int | None:
        """Return the user's unused quota, or None for an unknown user."""
        owner = self._users.get(user)
        return owner.quota - owner.used if owner else None

    def upload_file(self, user: str, name: str, size: int) -> int | None:
        """Add a file that `user` owns, and return their free space. Return
        None if the user is unknown, `name` exists or the file does not fit.
        """
        if user in self._users and self._create_file(name, size, self._users[user]):
            return self.get_free_space(user)
        return None

    def set_quota(self, user: str, quota: int) -> list[str] | None:
        """Change the quota, and delete the user's files in rank order
        (largest first, ties by name) until the rest fit. Return the deleted
        names in that order, or None for an unknown user.
        """
        owner = self._users.get(user)
        if owner is None:
            return None
        owner.quota = quota
        deleted = []
        for name in self._rank_files(owner.names):
            if owner.used > quota:
                self.delete_file(name)
                deleted.append(name)
        return deleted

    def _create_file(self, name: str, size: int, owner: _User | None) -> bool:
        if name in self._sizes or (owner and owner.used + size > owner.quota):
            return False
        self._sizes[name] = size
        if owner:
            self._owners[name] = owner
            owner.names.add(name)
            owner.used += size
        return True

    def _rank_files(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda name: (-self._sizes[name], name))
