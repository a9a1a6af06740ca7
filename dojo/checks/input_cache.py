"""Keep generated inputs between runs. A missing, stale or damaged entry is a cache miss."""

import hashlib
import pickle
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import platformdirs

from dojo.checks.spec import DrillSpec
from dojo.content.catalog import Kata, get_content_root
from dojo.workspace.writing import write_atomically

_PACKAGE = Path(__file__).parents[1]
_GENERATOR_FILES = (
    "generators/*.py",
    "checks/corpus.py",
    "checks/boundaries.py",
    "checks/cases.py",
    "checks/fast_calls.py",
    "drill/arrays.py",
    "values/nodes.py",
)
_DIGEST_SIZE = 16


def load_or_generate[T](spec: DrillSpec, name: str, generate: Callable[[], list[T]]) -> list[T]:
    """Return unpickled values on a cache miss too, so that object identities do not vary."""
    if (values := load_cached(spec, name)) is None:
        values = generate()
        with suppress(pickle.PicklingError, RecursionError, TypeError):  # a lambda, for example
            values = pickle.loads(pickle.dumps(values, pickle.HIGHEST_PROTOCOL))
            save_cached(spec, name, values)
    return values  # type: ignore[no-any-return]


def load_cached(spec: DrillSpec, name: str) -> Any:
    """Return the value that `save_cached` stored, or None."""
    with suppress(OSError, ImportError, AttributeError):  # a pickled class may have been renamed
        data = _get_path(spec, name).read_bytes()
        if data[:_DIGEST_SIZE] == _hash_bytes(_fingerprint_kata(spec.kata), data[_DIGEST_SIZE:]):
            return pickle.loads(data[_DIGEST_SIZE:])
    return None


def save_cached(spec: DrillSpec, name: str, value: Any) -> None:
    payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    with suppress(OSError):
        digest = _hash_bytes(_fingerprint_kata(spec.kata), payload)
        write_atomically(_get_path(spec, name), digest + payload, durable=False)


def get_cache_directory() -> Path:
    return platformdirs.user_cache_path("kata-dojo") / "inputs"


def _get_path(spec: DrillSpec, name: str) -> Path:
    return get_cache_directory() / f"{spec.kata.name}.{spec.name}.{name}"


@cache
def _fingerprint_kata(kata: Kata) -> bytes:
    """Hash everything that the inputs and their expected results depend on."""
    roots = dict.fromkeys([kata.root, get_content_root()])
    paths = [kata.solution_path, kata.approaches_path, kata.drill_path]
    paths += sorted(path for pattern in _GENERATOR_FILES for path in _PACKAGE.glob(pattern))
    paths += [path for root in roots for path in sorted(root.glob("tests/drills/support/*.py"))]
    sources = _read_existing_files(paths)
    imported = dict.fromkeys(re.findall(rb"solutions(?:\.| import )([\w.]+)", b"".join(sources)))
    sources += _read_existing_files(
        [root / f"solutions/{n.decode().replace('.', '/')}.py" for root in roots for n in imported]
    )
    libraries = [
        getattr(import_module(name), "__version__", "") for name in ("hypothesis", *kata.libraries)
    ]
    return _hash_bytes(f"{sys.version} {libraries} {kata.policy}".encode(), *sources)


def _read_existing_files(paths: list[Path]) -> list[bytes]:
    return [path.read_bytes() for path in paths if path.is_file()]


def _hash_bytes(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(parts)).digest()[:_DIGEST_SIZE]
