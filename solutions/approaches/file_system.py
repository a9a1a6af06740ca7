import re

type _Key = tuple[str, ...]  # the names from the root


class FlatFileSystem:
    """Keep one hash map from a full path to its entry, and scan it for a subtree."""

    def __init__(self) -> None:
        self._entries: dict[_Key, tuple[str, str]] = {(): ("directory", "")}  # (kind, text)
        self._working: _Key = ()

    def make_directory(self, path: str) -> bool:
        return self._create(path, "directory", "")

    def make_link(self, path: str, target: str) -> bool:
        return self._create(path, "link", target)

    def write_file(self, path: str, content: str) -> bool:
        key = self._resolve(path, self._working, [])
        if key is None or self._get_kind(key) == "directory":
            return False
        self._entries[key] = "file", content
        return True

    def read_file(self, path: str) -> str | None:
        key = self._find(path, "file")
        return None if key is None else self._entries[key][1]

    def list_directory(self, path: str) -> list[str] | None:
        key = self._find(path, "directory")
        return None if key is None else sorted(k[-1] for k in self._entries if k and k[:-1] == key)

    def remove(self, path: str) -> bool:
        key = self._resolve(path, self._working, [], follow_last=False)
        if key is None or key not in self._entries or self._working[: len(key)] == key:
            return False
        self._entries = {k: entry for k, entry in self._entries.items() if k[: len(key)] != key}
        return True

    def change_directory(self, path: str) -> bool:
        key = self._find(path, "directory")
        if key is not None:
            self._working = key
        return key is not None

    def get_working_directory(self) -> str:
        return "/" + "/".join(self._working)

    def move(self, source: str, destination: str) -> bool:
        old = self._resolve(source, self._working, [], follow_last=False)
        new = self._resolve(destination, self._working, [], follow_last=False)
        if old is None or new is None:
            return False
        if old not in self._entries or new in self._entries or new[: len(old)] == old:
            return False

        def rename_key(key: _Key) -> _Key:
            return new + key[len(old) :] if key[: len(old)] == old else key

        self._entries = {rename_key(key): entry for key, entry in self._entries.items()}
        self._working = rename_key(self._working)
        return True

    def glob(self, pattern: str) -> list[str]:
        regex = "".join(
            "(/[a-z]+)*"
            if part == "**"
            else "/" + part.replace("?", "[a-z]").replace("*", "[a-z]*")
            for part in pattern.split("/")[1:]
        )
        paths = ["/" + "/".join(key) for key in self._entries if key]
        return sorted(path for path in paths if re.fullmatch(regex, path))

    def _create(self, path: str, kind: str, text: str) -> bool:
        key = self._resolve(path, self._working, [], follow_last=False)
        if key is None or key in self._entries:
            return False
        self._entries[key] = kind, text
        return True

    def _get_kind(self, key: _Key | None) -> str | None:
        return self._entries[key][0] if key in self._entries else None

    def _find(self, path: str, kind: str) -> _Key | None:
        key = self._resolve(path, self._working, [])
        return key if self._get_kind(key) == kind else None

    def _resolve(
        self, path: str, start: _Key, followed: list[_Key], follow_last: bool = True
    ) -> _Key | None:
        key = () if path.startswith("/") else start
        names = [name for name in path.split("/") if name]
        for position, name in enumerate(names, 1):
            if self._get_kind(key) != "directory":
                return None
            key = key if name == "." else key[:-1] if name == ".." else (*key, name)
            if self._get_kind(key) == "link" and (follow_last or position < len(names)):
                followed.append(key)
                if len(followed) > 8:
                    return None
                target = self._resolve(self._entries[key][1], key[:-1], followed)
                if target is None or target not in self._entries:
                    return None
                key = target
        return key
