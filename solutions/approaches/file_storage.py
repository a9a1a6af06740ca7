from typing import NamedTuple


class _File(NamedTuple):
    name: str
    size: int
    owner: str | None


class ListStorage:
    """Keep one list of files in rank order, and scan it on every call."""

    def __init__(self) -> None:
        self._files: list[_File] = []
        self._quotas: dict[str, int] = {}
        self._backups: list[tuple[str, list[_File]]] = []

    def add_file(self, name: str, size: int) -> bool:
        return self._insert_file(_File(name, size, None))

    def get_size(self, name: str) -> int | None:
        return next((file.size for file in self._files if file.name == name), None)

    def copy_file(self, source: str, target: str) -> bool:
        for file in self._files:
            if file.name == source:
                return self._insert_file(file._replace(name=target))
        return False

    def delete_file(self, name: str) -> int | None:
        size = self.get_size(name)
        self._files = [file for file in self._files if file.name != name]
        return size

    def find_largest(self, prefix: str, k: int) -> list[tuple[str, int]]:
        return [(name, size) for name, size, _ in self._files if name.startswith(prefix)][:k]

    def add_user(self, user: str, quota: int) -> bool:
        is_new = user not in self._quotas
        self._quotas.setdefault(user, quota)
        return is_new

    def get_free_space(self, user: str) -> int | None:
        return self._quotas[user] - self._sum_sizes(user) if user in self._quotas else None

    def upload_file(self, user: str, name: str, size: int) -> int | None:
        if user in self._quotas and self._insert_file(_File(name, size, user)):
            return self.get_free_space(user)
        return None

    def set_quota(self, user: str, quota: int) -> list[str] | None:
        if user not in self._quotas:
            return None
        self._quotas[user] = quota
        deleted = []
        while self._sum_sizes(user) > quota:
            deleted.append(self._list_files(user)[0].name)
            self.delete_file(deleted[-1])
        return deleted

    def backup(self, user: str) -> int | None:
        if user not in self._quotas:
            return None
        self._backups.append((user, self._list_files(user)))
        return len(self._backups)

    def restore(self, backup_id: int) -> int | None:
        if backup_id > len(self._backups):
            return None
        user, saved = self._backups[backup_id - 1]
        self._files = [file for file in self._files if file.owner != user]
        return sum(self._insert_file(file) for file in saved)

    def _list_files(self, user: str) -> list[_File]:
        return [file for file in self._files if file.owner == user]

    def _sum_sizes(self, user: str) -> int:
        return sum(file.size for file in self._list_files(user))

    def _insert_file(self, file: _File) -> bool:
        if self.get_size(file.name) is not None:
            return False
        if file.owner and self._sum_sizes(file.owner) + file.size > self._quotas[file.owner]:
            return False
        self._files = sorted([*self._files, file], key=lambda each: (-each.size, each.name))
        return True
