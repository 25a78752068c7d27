import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from ebmsum.bundle import ROOT
from ebmsum.documents.datasets import fingerprints, has_references, has_snips, read_dataset
from ebmsum.documents.merging import merge_duplicates
from ebmsum.documents.question import Explanation, Snip
from ebmsum.documents.reading import read, read_all
from ebmsum.errors import EbmsumError

EXAMPLE = ROOT / "resources" / "example"
ROWS = [
    ["ID", "Question", "Files", "PMIDs", "Reference answer"],
    ["a", "Does it work?", "in/records.ris; in/pubmed.xml", "", "Yes."],
    ["b", "Is it safe?", "", "5, 9999", ""],
]


def questions(path):
    return list(read_dataset(path, lambda id: True))


def save(folder, rows, name="questions.tsv"):
    shutil.copytree(Path(__file__).parent / "samples", folder / "in", dirs_exist_ok=True)
    if name.endswith("xlsx"):
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(folder / name)
    else:
        (folder / name).write_text("".join("\t".join(row) + "\n" for row in rows))
    return folder / name


def test_the_example_is_marked_as_invented_and_serves_every_task():
    example = questions(EXAMPLE / "questions.jsonl")
    assert len(example) == 6
    assert has_snips(EXAMPLE / "questions.jsonl")
    for question in example:
        (snip,) = question.snips
        assert snip.text == question.reference != ""
        assert [long.documents for long in snip.explanations] == [
            (document.id,) for document in question.documents
        ]
        for document in question.documents:
            assert document.title.startswith("[Invented example, not medical evidence]")


def test_the_example_export_holds_the_first_questions_records():
    assert (
        tuple(read(EXAMPLE / "search.ris")) == questions(EXAMPLE / "questions.jsonl")[0].documents
    )


@pytest.mark.parametrize("name", ["questions.tsv", "questions.xlsx"])
def test_a_sheet_gives_the_documents_that_the_command_line_would(server, tmp_path, name):
    first, second = questions(save(tmp_path, ROWS, name))
    files = [tmp_path / "in" / "records.ris", tmp_path / "in" / "pubmed.xml"]
    assert list(first.documents) == merge_duplicates(read_all(files))[0]
    assert (first.id, first.text, first.reference) == ("a", "Does it work?", "Yes.")
    assert ([document.id for document in second.documents], second.missing) == (["5"], ("9999",))


@pytest.mark.parametrize("cell", ["90,000,001; 5", "90 000 001, 5", "PMID: 90000001 5"])
def test_a_pmid_in_groups_of_digits_is_one_paper(server, tmp_path, cell):
    (question,) = questions(save(tmp_path, [["Question", "PMIDs"], ["Is it safe?", cell]]))
    assert [document.id for document in question.documents] == ["5"]
    assert question.missing == ("90000001",)


def test_only_wanted_questions_are_read_and_fingerprints_need_no_network(server, tmp_path):
    sheet = save(tmp_path, ROWS)
    assert [question.id for question in read_dataset(sheet, "a".__eq__)] == ["a"]
    assert list(fingerprints(sheet)) == ["a", "b"]
    assert not server.requests


def test_a_fingerprint_follows_its_own_row_and_files_alone(tmp_path):
    before = fingerprints(save(tmp_path, ROWS))
    after = fingerprints(save(tmp_path, [ROWS[0], ["b", "Is it?", "", "5"], ROWS[1]]))
    assert (after["a"] == before["a"], after["b"] == before["b"]) == (True, False)
    (tmp_path / "in" / "records.ris").write_text("changed")
    assert fingerprints(tmp_path / "questions.tsv")["a"] != before["a"]


def test_a_corpus_fingerprint_follows_the_cited_abstracts(corpus):
    before = fingerprints(corpus)
    (corpus / "Abstracts" / "22.xml").write_text("changed")
    after = fingerprints(corpus)
    assert (after["1"] == before["1"], after["2"] == before["2"]) == (True, False)
    assert [question.id for question in read_dataset(corpus, "1".__eq__)] == ["1"]


def test_ids_and_references_are_optional(tmp_path):
    header, row = ["question", "files"], ["Does it work?", "in/records.ris"]
    (id,) = fingerprints(save(tmp_path, [header, row]))
    assert list(fingerprints(save(tmp_path, [header, ["Why?", "in"], row])))[1] == id
    assert not has_references(tmp_path / "questions.tsv")
    assert has_references(save(tmp_path, ROWS))
    assert not has_snips(tmp_path / "questions.tsv")


def test_given_snips_follow_documents_that_were_merged(tmp_path):
    explanation = {"id": "1_1", "text": "A trial.", "documents": ["y", "z"]}
    record = {
        "id": 1,
        "question": "Q?",
        "documents": [{"id": id, "abstract": "It works.", "pmid": 5} for id in "xy"],
        "snips": [{"id": "1", "text": "Yes.", "grade": "A", "explanations": [explanation]}],
    }
    (tmp_path / "set.jsonl").write_text(json.dumps(record))
    (question,) = questions(tmp_path / "set.jsonl")
    assert question.snips == (
        Snip("1", "Yes.", "A", (Explanation("1_1", "A trial.", ("x", "z")),)),
    )
    assert (question.id, question.reference, question.missing) == ("1", "Yes.", ("z",))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([ROWS[0], ROWS[1], ROWS[1]], "line 3: the id a is already used at line 2"),
        ([ROWS[0], ["a", "", "in"]], 'line 2: no "question"'),
        ([ROWS[0], ["a", "Why?"]], "line 2: the question needs"),
        ([ROWS[0], ["a", "Why?", "gone.ris"]], r"line 2: .*gone\.ris: no such file"),
        ([ROWS[0], ["a", "Why?", "", "1.5E+07"]], "line 2: .* is not a PMID"),
        ([["topic", "files"]], "neither JSON Lines nor a sheet"),
        ([ROWS[0]], "the dataset has no questions"),
    ],
)
def test_a_faulty_sheet_is_refused_with_the_place(server, tmp_path, rows, message):
    with pytest.raises(EbmsumError, match=rf"questions\.tsv: {message}"):
        questions(save(tmp_path, rows))
