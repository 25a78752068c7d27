import subprocess
import sys
from dataclasses import replace

import pytest

import ebmsum
from ebmsum import Document, EbmsumError
from ebmsum.asking.offer import OFFERED, summariser
from ebmsum.bundle import EXAMPLE

QUESTION = "Does velotriptan prevent migraine attacks in adults?"
DOCUMENTS = ebmsum.read(EXAMPLE.with_name("search.ris"))
TRIAL = DOCUMENTS[0]


def cited(answer):
    return {source.id for sentence in answer.sentences for source in sentence.sources}


def reasons(answer):
    return {record.id: record.reason for record in answer.skipped}


def test_importing_the_package_imports_nothing_else_of_it():
    code = "import sys, ebmsum; print([m for m in sys.modules if m.startswith('ebmsum.')])"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"[]"


def test_every_public_name_resolves():
    assert all(getattr(ebmsum, name).__name__ == name for name in ebmsum.__all__)
    assert set(ebmsum.__all__) <= set(dir(ebmsum))
    assert not hasattr(ebmsum, "summarise")


@pytest.mark.parametrize("system", OFFERED)
def test_every_system_quotes_verbatim_describes_its_studies_and_skips_retractions(system):
    retracted = Document(
        "gone",
        "CONCLUSIONS: Velotriptan prevents all migraine attacks in adults.",
        publication_types=("Retracted Publication",),
    )
    answer = ebmsum.answer(QUESTION, [retracted, *DOCUMENTS], system, sentences=2, explain=True)
    abstracts = {document.id: document.abstract for document in DOCUMENTS}
    sources = [source for sentence in answer.sentences for source in sentence.sources]
    assert answer.answered and 1 <= len(answer.sentences) <= 2
    assert all(source.quote in abstracts[source.id] for source in sources)
    assert {study.id for study in answer.studies} == cited(answer)
    assert [record.reason for record in answer.skipped if record.id == "gone"] == ["retracted"]
    assert {candidate.kept for candidate in answer.candidates} == {True, False}


def test_candidates_are_given_only_on_request():
    assert ebmsum.answer(QUESTION, DOCUMENTS).candidates == ()


@pytest.mark.parametrize("system", ["findings", "lexrank"])
@pytest.mark.parametrize(("sentences", "words"), [(1, None), (None, 30), (2, 200), (5, 40)])
def test_limits_are_hard(system, sentences, words):
    answer = ebmsum.answer(QUESTION, DOCUMENTS, system, sentences=sentences, words=words)
    assert 1 <= len(answer.sentences) <= (sentences or 99)
    assert len(answer.text.split()) <= (words or 999)
    assert {study.id for study in answer.studies} == cited(answer)


@pytest.mark.parametrize("system", ["findings", "lexrank"])
def test_a_limit_that_no_sentence_meets_is_declined_and_nothing_is_cut(system):
    answer = ebmsum.answer(QUESTION, DOCUMENTS, system, words=2, explain=True)
    assert (answer.answered, answer.sentences, answer.studies) == (False, (), ())
    assert "raise the limit" in answer.notes[0]
    assert not any(candidate.kept for candidate in answer.candidates)


def test_a_system_is_loaded_once():
    assert summariser("findings", {}, None) is summariser("findings", {}, None)


def test_repeated_numeric_and_missing_ids_each_cite_their_own_abstract():
    texts = ("Rest eased pain.", "Ice cut swelling.", "Tape helped runners.")
    documents = [Document(7, texts[0]), Document("7", texts[1], None), {"abstract": texts[2]}]
    answer = ebmsum.answer("What helps a sprain?", iter(documents), "lexrank")
    assert [(one.sources[0].id, one.text) for one in answer.sentences] == [
        *zip(("7", "7#2", "document#3"), texts, strict=True)
    ]


@pytest.mark.parametrize("system", ["findings", "lexrank"])
@pytest.mark.parametrize("documents", [[], [Document("1", title="A guideline")]])
def test_nothing_to_read_is_declined_with_a_note(system, documents):
    answer = ebmsum.answer(QUESTION, documents, system)
    assert not answer.answered
    assert "documents" in answer.notes[0]
    assert len(answer.skipped) == len(documents)


@pytest.mark.parametrize("name", [TRIAL.id, "copy", "10.1000/COPY"])
def test_excluding_any_copy_excludes_the_study(name):
    copy = replace(TRIAL, id="copy", doi="10.1000/copy")
    answer = ebmsum.answer(QUESTION, [TRIAL, copy], "lexrank", exclude=name)
    assert not answer.answered
    assert reasons(answer)[TRIAL.id] == "excluded on request"


def test_excluding_a_retraction_notice_does_not_bring_its_paper_back():
    notice = Document("notice", title=f"Retraction notice to {TRIAL.title}")
    answer = ebmsum.answer(QUESTION, [TRIAL, notice], exclude=["notice"])
    assert reasons(answer)[TRIAL.id] == "retracted"


def test_a_release_that_the_system_does_not_read_is_noted(files):
    assert "was not read" in ebmsum.answer(QUESTION, DOCUMENTS, umls=files["rrf"]).notes[-1]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"question": " ? "}, "question is empty"),
        ({"question": None}, "expected text"),
        ({"question": "why " * 1000}, "longer than the limit"),
        ({"documents": "search.ris"}, "ebmsum.read"),
        ({"documents": TRIAL}, "expected a list"),
        ({"documents": ["An abstract."]}, "document 1: expected a Document"),
        ({"documents": [TRIAL, Document("2", float("nan"))]}, "document 2: .*abstract"),
        ({"documents": [Document("1", "Half a pair \ud800.")]}, "document 1"),
        ({"system": "lexrnak"}, "no system 'lexrnak'. Choose from findings"),
        ({"system": "wordgraph-paper"}, "no faithfulness check"),
        ({"system": "oracle"}, "workflow only"),
        ({"sentences": 0}, "sentences: expected a whole number"),
        ({"words": 2.5}, "words: expected a whole number"),
        ({"exclude": ["nobody"]}, "no record has the id"),
        ({"exclude": [""]}, "no record has the id"),
        ({"umls": "no-such-release"}, "no-such-release: not found"),
    ],
)
def test_bad_arguments_are_named(changes, message):
    with pytest.raises(EbmsumError, match=message):
        ebmsum.answer(**{"question": QUESTION, "documents": DOCUMENTS, **changes})
