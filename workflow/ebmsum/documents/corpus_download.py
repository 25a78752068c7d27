"""The EBM corpus, fetched from its SourceForge project."""

import tarfile
import tempfile
import zipfile
import zlib
from pathlib import Path

import requests

from ebmsum.documents.content import MAX_TEXT_BYTES, check_size, naming
from ebmsum.documents.ebm_corpus import INDEX, sources
from ebmsum.errors import EbmsumError

PROJECT_URL = "https://sourceforge.net/projects/ebmsumcorpus"
# SourceForge redirects this address to a project's newest file.
CORPUS_URL = f"{PROJECT_URL}/files/latest/download"
_TIMEOUT_SECONDS = 60


def download_corpus(url: str, folder: Path) -> None:
    """Fill `folder` from a zip or tar archive of the corpus. It appears whole or not at all."""
    with naming(folder):
        if folder.exists() and any(folder.iterdir()):
            raise EbmsumError("the folder is not empty. Remove it to download the corpus again.")
        folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".download-") as scratch:
        archive, unpacked = Path(scratch) / "archive", Path(scratch) / "unpacked"
        try:
            _download(url, archive)
            _unpack(archive, unpacked)
            corpus = _find_corpus(unpacked)
        except EbmsumError as error:
            raise EbmsumError(
                f"{url}: {error} Get the corpus from {PROJECT_URL} and put {INDEX} and Abstracts/ "
                f"in {folder}."
            ) from None
        corpus.replace(folder)


def _download(url: str, archive: Path) -> None:
    try:
        with requests.get(url, stream=True, timeout=_TIMEOUT_SECONDS) as reply:
            if not reply.ok:
                raise EbmsumError(f"the server answered HTTP {reply.status_code}.")
            with archive.open("wb") as file:
                for chunk in reply.iter_content(1 << 20):
                    file.write(chunk)
                    check_size(file.tell(), MAX_TEXT_BYTES)
    except requests.RequestException as error:
        raise EbmsumError(f"the download failed ({type(error).__name__}).") from None


def _unpack(archive: Path, folder: Path) -> None:
    """Both unpackers keep every member inside the folder."""
    try:
        if zipfile.is_zipfile(archive):
            with zipfile.ZipFile(archive) as zipped:
                check_size(sum(member.file_size for member in zipped.infolist()), MAX_TEXT_BYTES)
                zipped.extractall(folder)
        else:
            with tarfile.open(archive) as tarred:
                check_size(sum(member.size for member in tarred), MAX_TEXT_BYTES)
                tarred.extractall(folder, filter="data")
    except tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError:
        raise EbmsumError("this is not a whole and safe zip or tar archive.") from None


def _find_corpus(unpacked: Path) -> Path:
    for index in sorted(unpacked.rglob(INDEX), key=lambda path: (len(path.parts), path)):
        if any(files for _, _, files in list(sources(index.parent))):
            return index.parent
    raise EbmsumError(f"the archive holds no {INDEX} with its abstracts.")
