import gzip
import json
import lzma

import pytest

from ebmsum.compression.corpus_text import corpus_files, paragraphs
from ebmsum.compression.pos_training import SHIPPED_TAGS
from ebmsum.compression.tag_corpus import SHIPPED_PARTS, tag_corpus
from ebmsum.errors import EbmsumError

PARAGRAPHS = ["The drug worked. Patients were happy.", "The trial ended."]
TAGS = ["DT NN VBD .", "NNS VBD JJ .", "DT NN VBD ."]
JATS = """<!DOCTYPE article SYSTEM "absent.dtd"><article><front><p>Front matter.</p></front><body>
<sec><title>Results</title><p>The <italic>drug</italic> worked [<xref ref-type="bibr">1</xref>,<xref
ref-type="bibr">2</xref>]. Patients were happy.<table-wrap><p>A cell.</p></table-wrap></p>
<p>The trial ended.</p></sec></body><back><p>Thanks.</p></back></article>"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.nxml", JATS.encode()),
        ("a.xml.gz", gzip.compress(JATS.encode(), mtime=0)),
        ("a.jsonl.xz", lzma.compress(json.dumps({"abstract": "No.", "body": PARAGRAPHS}).encode())),
        ("a.jsonl", "\n\n".join(json.dumps({"abstract": text}) for text in PARAGRAPHS).encode()),
        ("a.txt", b"\xef\xbb\xbfThe drug worked. Patients\r\nwere happy.\r\n\r\nThe trial ended."),
    ],
    ids=range(5),
)
def test_every_format_gives_its_body_paragraphs(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert list(paragraphs(tmp_path / name)) == PARAGRAPHS


def test_parts_divide_the_corpus_and_a_limit_ends_it(tmp_path, tagger):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.txt").write_text("\n\n".join(PARAGRAPHS))

    def tagged(**options):
        count = tag_corpus([tmp_path / "in"], tagger, tmp_path / "out.xz", **options)
        text = lzma.decompress((tmp_path / "out.xz").read_bytes()).decode()
        assert count == len(text.split())
        return text.splitlines()

    assert tagged() == TAGS
    assert [tagged(part=part, parts=2) for part in (0, 1)] == [TAGS[:2], TAGS[2:]]
    assert tagged(limit=3) == TAGS[:1]


def test_a_folder_is_searched_for_text_files_in_order(tmp_path):
    (tmp_path / "b").mkdir()
    for name in ("c.txt.gz", "b/a.nxml", "credits.tsv"):
        (tmp_path / name).touch()
    assert corpus_files([tmp_path]) == [tmp_path / "b/a.nxml", tmp_path / "c.txt.gz"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", b'{"text": "Fine."}\n{"text": 3}', "line 2"),
        ("a.jsonl", b'{"title": "Fine."}', "line 1"),
        ("a.jsonl", b"{", "line 1"),
        ("a.xml", b"<article><body>", "malformed"),
        ("a.txt", b"\xff\xfe", "not UTF-8"),
        ("a.txt.xz", b"plain text", "cannot be read"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(EbmsumError, match=f"{name}.*{message}"):
        list(paragraphs(tmp_path / name))


def test_a_missing_path_and_an_empty_folder_are_named(tmp_path):
    with pytest.raises(EbmsumError, match="absent: no such file"):
        corpus_files([tmp_path / "absent"])
    with pytest.raises(EbmsumError, match="holds no"):
        corpus_files([tmp_path])


def test_the_shipped_tags_come_from_the_trial_reports(data, tagger, tmp_path):
    corpus = [data / "lm-text" / "trials.jsonl.xz"]
    tag_corpus(corpus, tagger, tmp_path / "tags", limit=3000, parts=SHIPPED_PARTS)
    assert lzma.decompress(SHIPPED_TAGS.read_bytes()).startswith((tmp_path / "tags").read_bytes())
