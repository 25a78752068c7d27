"""The pinned data packages of `resources/downloads.yaml`: fetched once, checked and unpacked."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import yaml

from ebmsum.bundle import ROOT
from ebmsum.cache import cache_folder, cached
from ebmsum.digests import checksum, content_digest
from ebmsum.errors import EbmsumError


@dataclass(frozen=True)
class Download:
    """One entry of the register."""

    name: str
    title: str
    registry: str
    package: str
    version: str
    sha256: str
    folder: str
    keep: list[str]
    landmark: str

    @property
    def cache_name(self) -> str:
        return f"{self.name}-{self.sha256[:12]}"


@cache
def register() -> dict[str, Download]:
    """Every download, by name."""
    entries = yaml.safe_load((ROOT / "resources" / "downloads.yaml").read_bytes())
    return {name: Download(name, **entry) for name, entry in entries.items()}


def resource(name: str, own: str | Path | None = None) -> Path:
    """The folder of a resource: the user's `own`, or the cached download."""
    download = register()[name]
    if own is None:
        return cached(download.cache_name, partial(_fetch, download))
    if not (Path(own) / download.landmark).is_file():
        raise EbmsumError(
            f"{own}: no {download.landmark} here. Point resources.{name} at a folder that holds "
            f"{download.title}, or leave it empty to download that."
        )
    return Path(own)


def receipt(name: str, own: str | None) -> dict[str, str | None]:
    """Make sure of a resource, and say what it is; the workflow's rules pass this on."""
    download, folder = register()[name], resource(name, own)
    return {
        "name": name,
        "title": download.title,
        "own": own,
        "version": "the user's own" if own else f"{download.package} {download.version}",
        "checksum": content_digest([folder]) if own else download.sha256,
    }


def _fetch(download: Download, target: Path) -> None:
    print(f"Downloading {download.title}, once.", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=target) as scratch:
        try:
            archive = _REGISTRIES[download.registry](download, Path(scratch))
        except Exception as error:  # the two clients share no narrower class
            raise EbmsumError(
                f"Could not download {download.title} ({download.package} {download.version} from "
                f"{download.registry}): {' '.join(str(error).split())}. Try again, or copy the "
                f"folder {download.cache_name} from the ebmsum cache of a machine with a network "
                f"to {cache_folder() / download.cache_name}."
            ) from error
        if (found := checksum(archive)) != download.sha256:
            raise EbmsumError(
                f"{archive.name}: the download is corrupt (SHA-256 {found}, expected "
                f"{download.sha256}). Nothing was kept; run again."
            )
        unpacked = Path(scratch) / "unpacked"
        _unpack(archive, unpacked)
        for pattern in download.keep:
            for path in sorted((unpacked / download.folder).glob(pattern)):
                path.rename(target / path.name)


def _unpack(archive: Path, folder: Path) -> None:
    if archive.suffix == ".conda":
        from rattler.package_streaming import extract

        extract(archive, folder)
    elif archive.suffix == ".whl":
        shutil.unpack_archive(archive, folder, "zip")
    else:
        shutil.unpack_archive(archive, folder, filter="data")


def _from_pypi(download: Download, folder: Path) -> Path:
    import unearth

    index = os.environ.get("PIP_INDEX_URL")
    finder = unearth.PackageFinder(index_urls=[index] if index else [], ignore_compatibility=True)
    # A package may have both a wheel and a source archive; the checksum says which is meant.
    found = finder.find_matches(
        f"{download.package}=={download.version}", hashes={"sha256": [download.sha256]}
    )
    if not found:
        raise LookupError("the index is out of reach or does not list it")
    archive = folder / found[0].link.filename
    with finder.session.get_stream(found[0].link.normalized) as reply, archive.open("wb") as file:
        reply.raise_for_status()
        file.writelines(reply.iter_bytes())
    return archive


def _from_conda_forge(download: Download, folder: Path) -> Path:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    import rattler
    from rattler.package_streaming import download_to_path

    async def fetch() -> Path:
        found = await rattler.Gateway(cache_dir=folder / "index").query(
            [download.registry],
            ["noarch"],
            [f"{download.package}[sha256={download.sha256}]"],
            recursive=False,
        )
        record = found[0][0]
        await download_to_path(rattler.Client(), record.url, folder / record.file_name)
        return folder / record.file_name

    # A thread of its own, since a notebook already runs an event loop in the caller's.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, fetch()).result()


_REGISTRIES: dict[str, Callable[[Download, Path], Path]] = {
    "pypi": _from_pypi,
    "conda-forge": _from_conda_forge,
}
