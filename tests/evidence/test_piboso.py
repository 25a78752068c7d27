import json

import pytest
from benchmarks.quality_piboso import measure

from ebmsum.bundle import MODELS
from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError
from ebmsum.evidence.piboso import LABELS, OUTCOME, Piboso, train
from ebmsum.text.sentences import Sentence, split_document

SHIPPED = MODELS / "piboso.npz"
TRIAL = {
    "Night cramps are a common and distressing problem in later life.": "background",
    "Randomized, double-blind, placebo-controlled trial.": "study design",
    "A total of 84 women aged 60 to 75 years with night cramps were recruited.": "population",
    "Patients received either 300 mg of zorbamide daily or placebo for 8 weeks.": "intervention",
    "Data were analysed by logistic regression.": "other",
    "Cramps were significantly less frequent with zorbamide (12% vs 31%, p < 0.01).": "outcome",
    "These results suggest that zorbamide is effective.": "outcome",
}


def sentences(abstract):
    return split_document(Document("d", abstract))


def test_a_trial_without_headings_gets_all_six_labels():
    found = Piboso(SHIPPED).labels(sentences(" ".join(TRIAL)))
    assert all(row[LABELS.index(label)] for row, label in zip(found, TRIAL.values(), strict=True))


def test_a_sentence_can_have_two_labels():
    texts = list(TRIAL)
    texts[2:4] = ["Eighty women with cramps were randomized to receive zorbamide or placebo daily."]
    assert Piboso(SHIPPED).labels(sentences(" ".join(texts)))[2].sum() >= 2


def test_a_heading_shifts_the_verdict():
    plain, result, background = (
        Piboso(SHIPPED).probabilities(sentences(f"{heading}Cramps were rare."))[0, OUTCOME]
        for heading in ("", "RESULTS: ", "BACKGROUND: ")
    )
    assert background < plain < result


@pytest.mark.parametrize("texts", [[], ["。"], ["α β", "", "x " * 5000]])
def test_any_text_gets_probabilities(texts):
    found = Piboso(SHIPPED).probabilities([Sentence("d", 0, 0, text) for text in texts])
    assert found.shape == (len(texts), 6)
    assert ((found >= 0) & (found <= 1)).all()


def test_training_is_repeatable_and_blind_to_the_test_split(tmp_path):
    rows = [{"text": text, "labels": [label]} for text, label in TRIAL.items()]
    lines = [json.dumps({"split": "train", "sentences": rows})] * 20
    held_out = json.dumps({"split": "test", "sentences": rows[::-1]})
    for name, content in (("a", lines), ("b", [*lines, held_out])):
        (tmp_path / "sentences.jsonl").write_text("\n".join(content))
        train(tmp_path, tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    found = Piboso(tmp_path / "a").probabilities(sentences(" ".join(TRIAL))).argmax(axis=1)
    assert [LABELS[index] for index in found] == list(TRIAL.values())


@pytest.mark.parametrize("content", [None, "", "{", '{"split": "train"}'])
def test_bad_training_data_is_named(content, tmp_path):
    if content is not None:
        (tmp_path / "sentences.jsonl").write_text(content)
    with pytest.raises(EbmsumError, match=r"sentences\.jsonl: cannot train"):
        train(tmp_path, tmp_path / "model")


def test_a_damaged_model_is_named(tmp_path):
    (tmp_path / "cut.npz").write_bytes(SHIPPED.read_bytes()[:1000])
    with pytest.raises(EbmsumError, match=r"cut\.npz: not a model file"):
        Piboso(tmp_path / "cut.npz")


def test_the_shipped_model_keeps_its_quality(data):
    for name, value in measure(data, {"piboso": SHIPPED}).items():
        assert value >= (0.88 if name.startswith("outcome") else 0.80), name
