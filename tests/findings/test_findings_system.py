"""`findings` with its shipped model, on invented abstracts."""

import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ebmsum
from ebmsum.bundle import EXAMPLE, MODELS
from ebmsum.compression.faithfulness import violations
from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError
from ebmsum.systems import findings
from ebmsum.systems.model_file import write_arrays
from ebmsum.systems.summariser import Example, Item

FILES = {"model": MODELS / "findings.npz", "piboso": MODELS / "piboso.npz"}
QUESTION = "Does velotriptan prevent migraine in adults?"


def trial(id, results, conclusion, drug="velotriptan", **fields):
    abstract = (
        f"BACKGROUND: Migraine is a common cause of disability in adults.\n"
        f"OBJECTIVE: To determine whether {drug} prevents migraine in adults.\n"
        f"METHODS: We randomly assigned {100 + len(conclusion)} adults to {drug} or placebo.\n"
        f"RESULTS: {results}\nCONCLUSIONS: {conclusion}"
    )
    return Document(id, abstract, **{"title": f"{drug.title()} for migraine: trial {id}", **fields})


GOOD = trial(
    "good",
    "Velotriptan reduced monthly migraine days by 2.1 more than placebo. "
    "Sick leave for migraine fell by a third with velotriptan.",
    "Velotriptan is effective in preventing migraine in adults. Further research is needed.",
)
SECOND = trial(
    "second",
    "Adults who took velotriptan needed fewer rescue tablets for migraine than controls.",
    "Low-dose velotriptan improves sleep in adults with migraine.",
)
NEGATIVE = trial(
    "negative",
    "Attendance at the clinic averaged four visits.",
    "Velotriptan is not effective in preventing migraine in adults.",
)
ECZEMA = Document(
    "eczema",
    "OBJECTIVE: To test an oat cream for eczema.\nRESULTS: The oat cream reduced itching in "
    "toddlers with eczema.\nCONCLUSIONS: Oat cream is effective for eczema.",
    "Oat cream for eczema",
)
_SYSTEM = findings.load(default_config(), FILES)


def ask(*documents, question=QUESTION, task="question", **budget):
    settings = {**default_config()["budget"], "extra": 0, **budget}
    return replace(_SYSTEM, budget=settings)(Item("1", question, documents, task))


def cited(answer):
    return {source.id for sentence in answer.sentences for source in sentence.sources}


@pytest.mark.parametrize("sentences", [2, 3, 4])
def test_a_step_for_one_group_of_patients_never_follows_advice_for_another(sentences):
    mild = "Adults with migraine without aura should be given aspirin."
    step = "If migraine persists, velotriptan should be added to prevent attacks."
    steps = (
        "CONCLUSIONS: Adults with migraine with aura should be given topiramate to prevent "
        f"attacks. Velotriptan should not be used. {mild} {step}"
    )
    answer = ask(Document("guide", steps, "Preventing migraine"), sentences=sentences)
    texts = ["", *(sentence.text for sentence in answer.sentences)]
    assert len(texts) > 1
    for before, text in pairwise(texts):
        assert text != step or before == mild
        assert text != "Velotriptan should not be used." or "with aura" in before


def test_a_side_of_a_conflict_that_the_answer_already_states_is_not_added_again():
    question = "Does velotriptan prevent migraine attacks in adults?"
    answer = ask(*ebmsum.read(EXAMPLE.with_name("search.ris")), question=question, extra=3)
    assert sum("the frequency of migraine attacks" in one.text for one in answer.sentences) == 1
    assert [one.role for one in answer.sentences].count("conflict") == 1


def test_only_results_and_conclusions_are_stated_and_the_direct_answer_leads():
    answer = ask(GOOD, sentences=6)
    assert answer.sentences[0].text == "Velotriptan is effective in preventing migraine in adults."
    assert len(answer.sentences) == 3
    assert {sentence.kind for sentence in answer.sentences} == {"finding"}
    assert [study.id for study in answer.studies] == ["good"]


def test_advice_is_marked_as_a_recommendation():
    advice = "Velotriptan should be offered to adults with frequent migraine."
    answer = ask(trial("a", "Velotriptan halved migraine attacks.", advice))
    assert {one.text: one.kind for one in answer.sentences}[advice] == "recommendation"


@pytest.mark.parametrize("sentences", [1, 2, 3])
def test_the_sentence_budget_is_a_hard_limit(sentences):
    assert len(ask(GOOD, SECOND, NEGATIVE, sentences=sentences).sentences) == sentences


def test_a_word_budget_is_kept_but_never_cuts_a_sentence():
    assert 0 < len(ask(GOOD, SECOND, words=20).text.split()) <= 20
    assert len(ask(GOOD, SECOND, words=2).sentences) == 1


def test_both_sides_of_a_conflict_fit_in_the_budget_with_a_note():
    answer = ask(GOOD, SECOND, NEGATIVE, sentences=2)
    assert cited(answer) == {"good", "negative"}
    assert answer.sentences[1].role == "conflict"
    assert any("disagree" in note for note in answer.notes)


def test_a_conflict_that_does_not_fit_is_added_as_an_extra():
    answer = ask(GOOD, NEGATIVE, sentences=1, extra=1)
    assert [sentence.role for sentence in answer.sentences] == ["", "conflict"]


def test_a_plain_yes_and_a_plain_no_conflict_in_whatever_words():
    no = trial(
        "no", "Visits averaged four.", "In adults, velotriptan did not lower migraine burden."
    )
    yes = trial("yes", "Visits averaged six.", "Velotriptan reduced migraine attacks in adults.")
    assert any("disagree" in note for note in ask(yes, no).notes)


def test_studies_that_agree_get_no_note():
    assert ask(GOOD, SECOND).notes == ()


def test_a_hidden_harm_is_added():
    harm = "Velotriptan is contraindicated in liver disease."
    answer = ask(GOOD, trial("harm", "Visits averaged four.", harm), sentences=1, extra=2)
    assert (harm, "harm") in [(one.text, one.role) for one in answer.sentences]


def test_another_option_is_added_to_an_open_question():
    other = trial("b", "Visits averaged four.", "Yoga reduced attacks of migraine.", drug="yoga")
    answer = ask(GOOD, other, question="What best prevents migraine?", sentences=1, extra=3)
    assert cited(answer) == {"good", "b"}
    assert answer.sentences[-1].role == "option"


def test_a_retracted_paper_is_never_cited_and_is_listed():
    answer = ask(replace(GOOD, publication_types=("Retracted Publication",)), SECOND)
    assert cited(answer) == {"second"}
    assert [(one.id, one.reason) for one in answer.skipped] == [("good", "retracted")]


def test_a_duplicate_record_is_read_once():
    answer = ask(GOOD, replace(GOOD, id="copy"), sentences=6)
    assert len(cited(answer)) == len(answer.skipped) == 1


def test_one_point_from_two_papers_is_stated_once_and_cites_both():
    claim = "Velotriptan is effective in preventing migraine in adults."
    answer = ask(GOOD, trial("echo", "Visits averaged four.", claim), sentences=6)
    (stated,) = [one for one in answer.sentences if one.text == claim]
    assert {source.id for source in stated.sources} == {"good", "echo"}


def test_the_stronger_design_is_preferred():
    def study(id, drug, kind):
        text = f"CONCLUSIONS: {drug} is effective in preventing migraine."
        return Document(id, text, publication_types=(kind,))

    for weak, strong in (("Alvoxan", "Brenitol"), ("Brenitol", "Alvoxan")):
        documents = study("weak", weak, "Case Reports"), study("strong", strong, "Meta-Analysis")
        assert cited(ask(*documents, question="What prevents migraine?", sentences=1)) == {"strong"}


def test_an_animal_study_is_not_quoted_beside_a_trial():
    rats = Document(
        "rats", "CONCLUSIONS: Velotriptan prevents migraine in adult rats.", "Velotriptan in rats"
    )
    assert cited(ask(rats, SECOND)) == {"second"}


def test_another_topic_is_declined():
    answer = ask(ECZEMA)
    assert not answer.answered and not answer.sentences
    assert answer.notes[0] == "None of these documents addresses the question."


def test_an_off_topic_document_is_ignored_and_listed():
    answer = ask(ECZEMA, GOOD, sentences=6)
    assert cited(answer) == {"good"}
    assert [(one.id, one.reason) for one in answer.skipped] == [("eczema", "off topic")]


@pytest.mark.parametrize("drug", ["propranolol", "quexamib"])
def test_the_same_disease_with_another_drug_is_declined_and_the_drug_named(drug):
    answer = ask(GOOD, SECOND, question=f"Does {drug} prevent migraine?")
    assert not answer.answered
    assert f'None of these documents mentions "{drug}".' in answer.notes


def test_a_population_that_no_document_has_is_named():
    answer = ask(GOOD, SECOND, question="Does velotriptan prevent migraine in children?")
    assert answer.answered
    assert answer.notes == ('None of these documents mentions "children".',)


@pytest.mark.parametrize("question", ["Does aspirin prevent heart attacks?", "heart attack"])
def test_a_lay_term_finds_the_medical_one(question):
    text = "CONCLUSIONS: Aspirin reduced the risk of myocardial infarction in older men."
    answer = ask(Document("mi", text), question=question)
    assert answer.answered and not answer.notes


def test_a_sentence_that_leans_brings_the_one_before_or_stays_out():
    first = "Velotriptan reduced migraine attacks in women."
    leaning = "In contrast, velotriptan did not prevent migraine in adults over 70."
    document = trial("a", "Visits averaged four.", f"{first} {leaning}")
    assert [one.text for one in ask(document, sentences=1).sentences] == [first]
    assert [one.text for one in ask(document, sentences=2).sentences] == [first, leaning]


def test_an_abbreviation_is_defined_at_its_first_use_only():
    document = Document(
        "a",
        "OBJECTIVE: To test velotriptan in chronic daily headache (CDH).\n"
        "RESULTS: Velotriptan shortened sick leave for CDH.\n"
        "CONCLUSIONS: Velotriptan relieves CDH.",
    )
    first, second = ask(document, question="Does velotriptan relieve headache?").sentences
    assert first.text == "Velotriptan relieves chronic daily headache (CDH)."
    assert first.sources[0].quote == "Velotriptan relieves CDH."
    assert second.text == "Velotriptan shortened sick leave for CDH."


def test_a_document_with_only_aims_gives_no_answer():
    aims = Document("a", "We sought to determine whether velotriptan prevents migraine in adults.")
    assert not ask(aims).answered


def test_an_account_of_one_study_keeps_its_order_and_is_never_declined():
    answer = ask(GOOD, question="What cures eczema?", task="abstract")
    places = [GOOD.abstract.index(one.sources[0].quote) for one in answer.sentences]
    assert len(places) == 3 and places == sorted(places)
    assert any(one.kind == "finding" for one in answer.sentences)


def test_every_sentence_is_explained():
    reasons = {one.text: (one.kept, one.reason) for one in ask(GOOD).candidates}
    assert len(reasons) == 7
    assert reasons["Further research is needed."] == (
        False,
        "points elsewhere, or calls for research",
    )


def test_many_documents_are_shortlisted_and_the_rest_listed():
    many = [
        trial(str(n), f"Velotriptan cut migraine days by {n}.", f"Velotriptan helped {n} adults.")
        for n in range(60)
    ]
    answer = ask(*many)
    assert answer.answered and len(answer.skipped) == 20


_PIECES = [*GOOD.abstract.split(" "), "In contrast,", "(", ")", ".", "\n", "(CDH)", "CDH", "偏頭痛"]
_TEXTS = st.lists(st.sampled_from(_PIECES), max_size=40).map(" ".join) | st.text(max_size=20)


@given(_TEXTS, st.lists(_TEXTS, max_size=3), st.sampled_from(["question", "abstract"]))
def test_any_text_gives_verbatim_quotes_and_faithful_sentences(question, abstracts, task):
    documents = [Document(str(n), text) for n, text in enumerate(abstracts)]
    answer = ask(*documents, question=question, task=task, extra=3)
    assert answer.answered == bool(answer.sentences)
    for sentence in answer.sentences:
        quotes = [source.quote for source in sentence.sources]
        assert sentence.text in quotes or not violations(sentence.text, quotes)
        assert all(source.quote in abstracts[int(source.id)] for source in sentence.sources)


def test_answering_imports_no_heavy_library():
    code = (
        "import sys, ebmsum.systems.findings;"
        "print({'sklearn', 'spacy', 'scipy', 'numba', 'nltk'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("records", [1, 2])
def test_a_tiny_dataset_without_grades_trains_to_the_same_bytes(records, tmp_path):
    examples = [
        Example(Item("1", QUESTION, (GOOD, SECOND)), "1", "Velotriptan prevents migraine."),
        Example(Item("2", "Does oat cream help eczema?", (ECZEMA,)), "2", "Oat cream helps."),
    ][:records]
    trainer = findings.trainer({}, FILES)
    for name in "ab":
        trainer.fit([trainer.prepare(example) for example in examples], tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    system = findings.load(default_config(), {**FILES, "model": tmp_path / "a"})
    assert system(examples[0].item).answered


def test_training_without_references_and_a_foreign_model_are_refused(tmp_path):
    trainer = findings.trainer({}, FILES)
    with pytest.raises(EbmsumError, match="nothing to train"):
        trainer.fit(
            [trainer.prepare(Example(Item("1", QUESTION, (GOOD,)), "1", ""))], tmp_path / "m"
        )
    write_arrays(tmp_path / "m", {})
    with pytest.raises(EbmsumError, match="not a model of"):
        findings.load(default_config(), {**FILES, "model": tmp_path / "m"})
