"""Where the files of a UMLS release lie: loose, zipped, gzipped or split into parts."""

import gzip
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from io import BufferedIOBase
from pathlib import Path, PurePosixPath
from typing import Any

from ebmsum.errors import EbmsumError

# MRCONSO.RRF, MRCONSO.RRF.gz, MRCONSO.RRF.aa, MRCONSO.RRF.aa.gz, release.dat
_NAME = re.compile(r"(MR[A-Z]+\.RRF|release\.dat)(?:\.(?!gz$)([a-z]{2}))?(\.gz)?")
# NLM's full release is a zip of further zips, which it names *.nlm.
_NESTED = ".nlm"
# Enough for downloads/2024AA-full/2024AA/META; a wrong path must not start a walk of the disk.
_DEPTH = 3

DAMAGE = (OSError, EOFError, zlib.error, zipfile.BadZipFile)
"""What reading a cut or corrupt file raises."""


@dataclass(frozen=True)
class Part:
    """A file on disk or, through `members`, a file in a zip or in a zip within a zip."""

    path: Path
    members: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "/".join((str(self.path), *self.members))

    @property
    def inner(self) -> PurePosixPath:
        return PurePosixPath(self.members[-1] if self.members else self.path)

    @contextmanager
    def open(self) -> Iterator[BufferedIOBase]:
        """The part's bytes, decompressed."""
        with ExitStack() as stack:
            file: Any = stack.enter_context(self.path.open("rb"))
            for member in self.members:
                file = stack.enter_context(stack.enter_context(zipfile.ZipFile(file)).open(member))
            yield gzip.GzipFile(fileobj=file) if self.inner.suffix == ".gz" else file


def find_files(path: Path) -> dict[str, list[Part]]:
    """The parts of each file of the release at `path`, in order, by the whole file's name."""
    if not path.exists():
        raise EbmsumError(f"{path}: not found. Point umls at a META folder or a release zip.")
    if path.is_dir():
        loose = list(_walk(path))
        # A release unpacked beside its archives is read from the unpacked files.
        parts = [part for part in loose if _NAME.fullmatch(part.inner.name)]
        if not _homes(parts):
            archives = (part for part in loose if part.inner.suffix in (_NESTED, ".zip"))
            parts += [member for archive in archives for member in _members(archive)]
    else:
        parts = list(_members(Part(path)))
    homes = _homes(parts)
    if len(homes) != 1:
        found = f"several releases ({', '.join(map(str, homes))})" if homes else "no MRCONSO.RRF"
        raise EbmsumError(f"{path}: {found} here. Point umls at one META folder or release zip.")
    forms: dict[str, dict[tuple[bool, bool], list[Part]]] = {}
    for part in sorted(parts, key=lambda part: part.inner.name):
        match = _NAME.fullmatch(part.inner.name)
        # release.dat lies in META or beside it.
        if match and part.inner.parent in (homes[0], homes[0].parent):
            name, piece, zipped = match.groups()
            if part.inner.parent == homes[0] or name == "release.dat":
                forms.setdefault(name, {}).setdefault((bool(piece), bool(zipped)), []).append(part)
    # Joining or unzipping leaves the same rows twice; whole and plain is the quickest to read.
    return {
        name: _in_order(found[min(found)], split=min(found)[0]) for name, found in forms.items()
    }


def _walk(folder: Path, depth: int = _DEPTH) -> Iterator[Part]:
    entries = sorted(folder.iterdir()) if os.access(folder, os.R_OK | os.X_OK) else []
    yield from (Part(entry) for entry in entries if entry.is_file())
    if depth and not any(entry.name.startswith("MRCONSO.RRF") for entry in entries):
        for entry in filter(Path.is_dir, entries):
            yield from _walk(entry, depth - 1)


def _members(archive: Part) -> Iterator[Part]:
    try:
        with archive.open() as file, zipfile.ZipFile(file) as zipped:
            names = sorted(zipped.namelist())
    except DAMAGE as error:
        raise EbmsumError(
            f"{archive}: not a whole zip file ({error}). Download it again, or point umls at a "
            "META folder."
        ) from error
    for name in names:
        member = Part(archive.path, (*archive.members, name))
        if name.endswith(_NESTED) and not archive.members:
            yield from _members(member)
        elif _NAME.fullmatch(member.inner.name):
            yield member


def _homes(parts: list[Part]) -> list[PurePosixPath]:
    return sorted({part.inner.parent for part in parts if part.inner.name.startswith("MRCONSO.")})


def _in_order(parts: list[Part], split: bool) -> list[Part]:
    if not split:
        return parts[:1]
    for index, part in enumerate(parts):
        suffix = "".join(chr(ord("a") + digit) for digit in divmod(index, 26))
        if not part.inner.name.removesuffix(".gz").endswith(suffix):
            raise EbmsumError(
                f"{part}: part .{suffix} should come here. Keep one copy of every part of this "
                "file in the folder."
            )
    return parts
