import contextlib
import gzip
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ebmsum.documents.reading import read, read_bytes
from ebmsum.errors import EbmsumError

SAMPLES = {path.name: path.read_bytes() for path in sorted(Path(__file__).parent.glob("samples/*"))}
ARTICLE = "<PubmedArticleSet><PubmedArticle><ArticleTitle>{}</ArticleTitle></PubmedArticle>"
ARTICLE += "</PubmedArticleSet>"


def zipped(name, content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


def refusal(content):
    with pytest.raises(EbmsumError) as error:
        read_bytes(content.encode() if isinstance(content, str) else content, "export.txt")
    assert str(error.value).startswith("export.txt: ")
    assert str(error.value).isprintable()
    return str(error.value)


BAD = {
    "nothing": (b"", "empty"),
    "spaces": (b"\xef\xbb\xbf \r\n", "empty"),
    "noise": (random.Random(0).randbytes(4000), "binary"),
    "zeros": (bytes(4000), "binary"),
    "pdf": (b"%PDF-1.7 and so on.", "PDF"),
    "word": (zipped("word/document.xml", "text"), "not an xlsx"),
    "cut zip": (zipped("xl/workbook.xml", "text")[:40], "cut short"),
    "cut gzip": (gzip.compress(SAMPLES["pubmed.xml"])[:-30], "cut short"),
    "web page": ("<!DOCTYPE html><html><p>Sign in to see this.</p></html>", "web page"),
    "other xml": ("<?xml version='1.0'?><svg/>", "<svg>"),
    "no records": ("<PubmedArticleSet/>", "no records"),
    "header only": ("Title,Abstract\n", "no records"),
    "other table": ("name,note\nAda,She was in the room.\n", "unknown"),
    "code": ("def f(x):\n    return {x: x_y == 1}\n", "unknown"),
    "extra cell": ("title,abstract\nA,One, two\n", "line 2: 3 cells"),
    "open quote": ('title,abstract\nA,"One\nB,"Two"\n', "line 2"),
    "broken json": ('{"title": "A"}\n{"title": \n', "line 2"),
    "other json": ('{"name": "A"}', 'no "title"'),
    "wrong type": ('{"abstract": {"a": 1}}', '"abstract" must be a string'),
    "half a character": ('{"abstract": "\\ud800"}', "Unicode"),
    "dataset": ('{"question": "Q", "documents": []}', "datasets"),
    "closed early": ("@article{a,\ntitle={A}},\nabstract={B}}\n", "braces"),
    "lost pmid": (SAMPLES["medline.nbib"].replace(b"PMID- 90000002", b""), "record 2 has no PMID"),
    "lost end": (SAMPLES["abstract.txt"].replace(b"PMID: 90000001", b""), "record 1"),
    "deep json": ("[" * 100_000, "nested"),
    "deep xml": (ARTICLE.format("<i>" * 300 + "</i>" * 300), "256 levels"),
    "long abstract": (f"TY  - JOUR\nAB  - {'word ' * 30_000}\nER  -", "100,000 characters"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_input_gets_one_line_with_the_file_and_the_cause(name):
    content, cause = BAD[name]
    assert cause in refusal(content)


def test_a_missing_file_and_an_empty_folder_are_named(tmp_path):
    with pytest.raises(EbmsumError, match=r"gone\.ris: no such file"):
        read(tmp_path / "gone.ris")
    with pytest.raises(EbmsumError, match="folder is empty"):
        read(tmp_path)


def test_decompression_bombs_are_refused():
    filler = b" " * 20_000_000
    assert "limit of 500 times" in refusal(gzip.compress(filler))
    assert "limit of 500 times" in refusal(zipped("xl/workbook.xml", filler))


def test_limits_on_size_and_number_are_stated(tmp_path, monkeypatch):
    with (tmp_path / "huge.xml").open("wb") as file:
        file.truncate(2_000_000_001)
    with pytest.raises(EbmsumError, match="limit of 2,000 MB"):
        read(tmp_path / "huge.xml")
    assert "limit of 16 MB" in refusal(ARTICLE.format(f"<i>{'x' * 1000}</i>" * 17_000))
    monkeypatch.setattr("ebmsum.documents.reading.MAX_RECORDS", 1)
    assert "limit of 1 records" in refusal(SAMPLES["records.ris"])


def test_xml_loads_no_dtd(tmp_path):
    (tmp_path / "broken.dtd").write_text("Loading this would be a syntax error.")
    doctype = f'<!DOCTYPE PubmedArticleSet SYSTEM "{(tmp_path / "broken.dtd").as_uri()}">'
    assert read_bytes((doctype + ARTICLE.format("T")).encode(), "export")[0].title == "T"


def test_xml_expands_no_entity(tmp_path):
    (tmp_path / "private").write_text("private words")
    outside = f'<!ENTITY e9 SYSTEM "{(tmp_path / "private").as_uri()}">'
    growing = '<!ENTITY e0 "ha">' + "".join(
        f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9)
    )
    for entities in (outside, growing):
        message = refusal(f"<!DOCTYPE PubmedArticleSet [{entities}]>{ARTICLE.format('&e9;')}")
        assert "entit" in message
        assert "private words" not in message


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("pubmed.xml", b"<?xml", b"</PubmedArticleSet"),
        ("jats.xml", b"<?xml", b"</pmc-articleset"),
        ("medline.nbib", b"PMID- 90000002", b"SO  - Invented J. 2020"),
        ("abstract.txt", b"2. Invented", b"PMID: 90000002"),
        ("records.ris", b"TY  - JOUR\nTI", b"ER  -\n"),
        ("records.bib", b'@article{one,\n  title = "', b"}\n"),
        ("records.csv", b"A guideline", b",90000002"),
        ("records.jsonl", b'{"id": "two"', b"}\n"),
        ("web_of_science.txt", b"J\nTI A guideline", b"ER\n"),
    ],
)
def test_a_file_cut_anywhere_in_its_last_record_is_refused(name, start, end):
    content = SAMPLES[name]
    for length in range(content.index(start) + 1, content.rindex(end)):
        refusal(content[:length])


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["title", "abstract"])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


PIECES = [*'\n\t"{}[]<>\\$@,:-', "\n\n", "TY  - ", "ER  -", "PMID- 1", "PMID: 1", "1. ", "\\frac"]
EDITS = st.tuples(
    st.integers(0, 3000),
    st.integers(0, 200),
    st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=4),
)


@settings(max_examples=600)
@given(st.sampled_from([*SAMPLES.values(), workbook(), b""]), st.lists(EDITS, max_size=6))
def test_a_damaged_file_gives_records_with_unique_ids_or_a_refusal(content, edits):
    for place, removed, inserted in edits:
        place %= len(content) + 1
        content = content[:place] + inserted + content[place + removed :]
    with contextlib.suppress(EbmsumError):
        ids = [document.id for document in read_bytes(content, "export")]
        assert ids
        assert all(ids)
        assert len(set(ids)) == len(ids)


@given(
    st.lists(st.sampled_from([*PIECES, "It is so.", "Results", "Title: "]) | st.text(max_size=9))
)
def test_any_text_gives_records_or_a_refusal(pieces):
    with contextlib.suppress(EbmsumError):
        assert read_bytes("".join(["It is a trial. ", *pieces]).encode(), "export")
