import csv
import gzip
import io
import json
from dataclasses import asdict, replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.documents.document import Document
from ebmsum.documents.reading import read, read_all, read_bytes, require_abstracts
from ebmsum.errors import EbmsumError

SAMPLES = Path(__file__).parent / "samples"
# Every sample holds the same two invented records.
NAMES = sorted(path.name for path in SAMPLES.iterdir())
TEXTS = [name for name in NAMES if not name.endswith(".xml")]
TITLE = "Velotriptan for migraine in Ménière disease."
ABSTRACT = (
    "METHODS: We gave 5 µg to 60 adults.\n"
    "RESULTS: Attacks fell by 40% (p < 0.01), and nausea did not rise."
)


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_every_format_gives_the_same_records_whatever_the_extension(name):
    trial, guideline = read_bytes((SAMPLES / name).read_bytes(), "export.dat")
    assert (trial.title, trial.abstract) == (TITLE, ABSTRACT)
    assert (trial.pmid, trial.doi, trial.year) == ("90000001", "10.5555/one", 2019)
    assert trial.journal == "Invented Journal"
    assert [author.replace(",", "") for author in trial.authors] == ["Müller A", "Roy B"]
    assert replace(guideline, id="") == Document(
        "", title="A guideline on headache.", pmid="90000002", year=2020, journal=trial.journal
    )


@pytest.mark.parametrize("name", ["pubmed.xml", "medline.nbib", "abstract.txt", "records.ris"])
def test_a_retraction_notice_is_kept_and_a_comment_is_not(name):
    trial, guideline = read(SAMPLES / name)
    assert (trial.notices, guideline.notices) == (("Retraction in: Invented J. 2021;3:9.",), ())


@pytest.mark.parametrize("name", ["pubmed.xml", "medline.nbib"])
def test_publication_types_and_mesh_descriptors_are_kept(name):
    trial, _ = read(SAMPLES / name)
    assert trial.publication_types == ("Randomized Controlled Trial",)
    assert trial.mesh_headings == ("Migraine Disorders",)


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: text.replace("\n", " \n").encode(),
        lambda text: f"\n\n{text.rstrip()}".encode(),
        lambda text: f"```\n{text}```\n".encode(),
        lambda text: gzip.compress(text.encode()),
    ],
    ids=["bom", "windows", "utf-16", "trailing spaces", "blank lines", "fenced", "gzip"],
)
def test_the_way_a_file_was_saved_changes_nothing(name, save):
    assert read_bytes(save(sample(name)), name) == read(SAMPLES / name)


@pytest.mark.parametrize("name", TEXTS)
def test_two_exports_joined_into_one_file_give_all_their_records(name):
    joined = read_bytes(sample(name).encode("utf-8-sig") * 2, name)
    assert [document.pmid for document in joined] == ["90000001", "90000002"] * 2
    assert joined[2].abstract == ABSTRACT


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=5))
def test_utf_8_is_never_taken_for_another_encoding(word):
    content = json.dumps({"title": f"Levels of TNF-{word} fell."}, ensure_ascii=False).encode()
    assert word in read_bytes(content, "export")[0].title


def test_xml_may_be_gzipped_or_in_utf_16():
    text = sample("pubmed.xml")
    for content in (gzip.compress(text.encode()), text.replace("UTF-8", "UTF-16").encode("utf-16")):
        assert read_bytes(content, "export") == read(SAMPLES / "pubmed.xml")


def test_a_workbook_reads_like_its_csv_with_notes_above_and_beside_the_table():
    workbook = openpyxl.Workbook()
    workbook.active.append(["Search strategy"])
    sheet = workbook.create_sheet("Results")
    for row in [["Exported today"], [], *csv.reader(io.StringIO(sample("records.csv")))]:
        sheet.append([int(cell) if cell.isdigit() else cell for cell in row])
    workbook.save(saved := io.BytesIO())
    assert read_bytes(saved.getvalue(), "export") == read(SAMPLES / "records.csv")


def test_json_lines_round_trip_every_field_and_keep_text_as_it_is():
    document = replace(read(SAMPLES / "pubmed.xml")[0], abstract="Results: <b>x</b>  &amp; © y")
    for content in (asdict(document), [asdict(document)], {"records": [asdict(document)]}):
        assert read_bytes(json.dumps(content, indent=1).encode(), "export") == [document]


def test_an_id_is_the_records_own_else_its_pmid_else_its_doi_else_its_place():
    table = (
        "id,pmid,doi,title\nx,1,10.5555/a,A\n,2,10.5555/b,B\n,,10.5555/c,C\n,,,D\nx,,,E\nx#2,,,F\n"
    )
    ids = [document.id for document in read_bytes(table.encode(), "in/t.csv")]
    assert ids == ["x", "2", "10.5555/c", "t.csv#4", "x#3", "x#2"]


def test_folders_files_and_standard_input_are_read_in_order_with_unique_ids(tmp_path, monkeypatch):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "b.ris").write_bytes((SAMPLES / "records.ris").read_bytes())
    (tmp_path / "a.jsonl").write_text('{"id": 7, "title": "T"}')
    (tmp_path / ".DS_Store").write_bytes(bytes(50))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'{"id": 7, "title": "U"}')))
    ids = [document.id for document in read_all([tmp_path, "-"])]
    assert ids == ["7", "90000001", "90000002", "7#2"]


@pytest.mark.parametrize(
    "text",
    [
        'PMID,Title,Authors\n"90000001","A trial","Roy B."\n',
        "90000001\n",
        "1: Roy B. A trial. Invented J. 2020;1:1. doi: 10.5555/a.\nPMID: 90000001; PMCID: PMC1.\n",
    ],
    ids=["CSV", "PMID", "Summary"],
)
def test_pubmed_files_without_abstracts_are_read_and_say_how_to_get_them(text):
    documents = read_bytes(text.encode(), "saved")
    with pytest.raises(EbmsumError, match=r"^saved: no abstracts in 1 record\..*--pmids 90000001"):
        require_abstracts(documents, ["saved"])


def test_one_abstract_is_enough_to_go_on():
    require_abstracts(read(SAMPLES / "records.csv"), ["records.csv"])


def test_real_exports_have_the_listed_counts_and_no_copyright_lines(data):
    with (data / "exports" / "expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        documents = read(data / "exports" / row["file"])
        abstracts = [document.abstract for document in documents if document.abstract]
        assert len(documents) == int(row["records"]), row["file"]
        assert row["with_abstract"] in ("", str(len(abstracts))), row["file"]
        assert all(document.title and document.year for document in documents), row["file"]
        assert not any("©" in text or "Author information" in text for text in abstracts)
