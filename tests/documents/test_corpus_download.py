import io
import shutil
import tarfile
from pathlib import Path

import pytest

from ebmsum.documents.corpus_download import download_corpus
from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.errors import EbmsumError


def tar_with(name):
    with tarfile.open(fileobj=(saved := io.BytesIO()), mode="w") as archive:
        archive.addfile(tarfile.TarInfo(name))
    return saved.getvalue()


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_the_corpus_is_found_at_any_depth_behind_a_redirect(server, corpus, tmp_path, kind):
    shutil.copytree(corpus, tmp_path / "packed" / "release" / "data")
    archive = Path(shutil.make_archive(tmp_path / "archive", kind, tmp_path / "packed"))
    server.replies = [(302, b"", {"Location": "/mirror"}), (200, archive.read_bytes())]
    download_corpus(server.url, tmp_path / "resources" / "ebm")
    assert list(read_corpus(tmp_path / "resources" / "ebm")) == list(read_corpus(corpus))


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((404, b""), "HTTP 404"),
        ((200, b"PK", {"Content-Length": 99}), "download failed"),
        ((200, b"<html>Your download will start shortly</html>"), "not a whole and safe"),
        ((200, tar_with("../../escaped")), "not a whole and safe"),
        ((200, tar_with("README")), "holds no ClinicalInquiries"),
    ],
)
def test_a_failed_download_leaves_nothing_behind(server, tmp_path, reply, cause):
    server.replies = [reply]
    with pytest.raises(EbmsumError, match=cause):
        download_corpus(server.url, tmp_path / "resources" / "ebm")
    assert not list((tmp_path / "resources").iterdir())


def test_a_folder_with_files_is_not_replaced(server, corpus):
    with pytest.raises(EbmsumError, match="not empty"):
        download_corpus(server.url, corpus)
