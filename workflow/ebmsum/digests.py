"""Digests of code and of input files: the keys under which results are cached."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from ebmsum.bundle import LISTS

_LIBRARY = Path(__file__).resolve().parent

# Reading more than this at every start would be felt, so size and time stand in for the content.
_LARGEST_READ = 64 * 2**20


def combined(digests: Iterable[str]) -> str:
    """One short digest of several."""
    return hashlib.sha256("\n".join(digests).encode()).hexdigest()[:16]


def checksum(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_in(path: Path) -> list[Path]:
    """The file itself, or every file below the folder, in a fixed order."""
    return sorted(file for file in path.rglob("*") if file.is_file()) if path.is_dir() else [path]


def content_digest(paths: Iterable[Path]) -> str:
    """Changes with the content of these files and folders, and not with where they lie."""
    return combined(_stamp(file) for path in paths for file in files_in(path))


def code_digest(sources: Iterable[Path]) -> str:
    """Changes with these source files, the library modules they import and the lists those read."""
    return combined(sorted(map(_source_checksum, dependencies(sources))))


def dependencies(sources: Iterable[Path]) -> set[Path]:
    """These source files and all of the library that they reach, imports inside functions too."""
    found, waiting = set(), list(sources)
    while waiting:
        if (source := waiting.pop()) not in found:
            found.add(source)
            waiting += _used_by(source)
    return found


def module_file(module: str) -> Path:
    """The source file that a library module would have."""
    return _LIBRARY.joinpath(*module.split(".")[1:]).with_suffix(".py")


def _stamp(file: Path) -> str:
    status = file.stat()
    if status.st_size > _LARGEST_READ:
        return f"{file.name} {status.st_size} {status.st_mtime_ns}"
    return f"{file.name} {checksum(file)}"


_source_checksum = cache(checksum)


@cache
def _used_by(source: Path) -> tuple[Path, ...]:
    if source.suffix != ".py":
        return ()
    text = source.read_text("utf-8")
    modules = (module_file(name) for name in _imports(text) if name.startswith("ebmsum."))
    # A list, template or style sheet counts as read by the module that spells its name.
    data = [*LISTS.iterdir(), *(source.parent / "templates").glob("*")]
    named = (file for file in data if file.name in text)
    return (*(module for module in modules if module.is_file()), *named)


def _imports(text: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
