"""What holds for every system that answers with whole sentences, and the simple baselines."""

from dataclasses import replace

import pytest

from ebmsum.bundle import MODELS
from ebmsum.documents.document import Document
from ebmsum.evaluation import peer
from ebmsum.systems.registry import SYSTEMS
from ebmsum.systems.summariser import Item

NAMES = ("head", "random", "tail", "l3", "o3", "lexrank", "sumy", "fastsum", "sarker", "sarker-pi")
TRIAL = Document(
    "trial",
    "BACKGROUND: Cramps are common.\nMETHODS: We enrolled adults. They took zinc.\n"
    "RESULTS: Cramps fell by 20%. Sleep improved. Nausea was more frequent.\n"
    "CONCLUSIONS: Zinc is effective.\nTRIAL REGISTRATION: Registry number 12345.",
)
COUNTED = tuple(Document(id, " ".join(f"Line {id}{n} ends." for n in range(9))) for id in "ab")


@pytest.fixture
def answer(config, files):
    def run(name, documents, id="1", **budget):
        settings = {**config, "budget": config["budget"] | budget}
        if name == "sumy":
            summarise = peer.load(settings, {})
        else:
            own = {"model": SYSTEMS[name].shipped_model, "piboso": MODELS / "piboso.npz"}
            summarise = SYSTEMS[name].load(settings, {**files, **own})
        return summarise(Item(id, "Does zinc ease cramps?", tuple(documents)))

    return run


@pytest.mark.parametrize("name", NAMES)
class TestEverySystem:
    def test_quotes_three_different_sentences_verbatim(self, name, answer):
        abstracts = {document.id: document.abstract for document in (TRIAL, *COUNTED)}
        found = answer(name, (TRIAL, Document("empty"), *COUNTED))
        assert len(set(found.sentences)) == 3
        for sentence in found.sentences:
            (source,) = sentence.sources
            assert sentence.text == source.quote
            assert source.quote in abstracts[source.id]

    def test_keeps_to_each_kind_of_budget(self, name, answer):
        assert len(answer(name, COUNTED, sentences=5).sentences) == 5
        assert len(answer(name, COUNTED, words=13).text.split()) == 12
        assert len(answer(name, COUNTED, share=0.12).text.split()) == 6

    def test_declines_without_text(self, name, answer):
        assert not answer(name, ()).answered
        assert not answer(name, (Document("empty"),)).answered

    @pytest.mark.parametrize("text", ["It is.", "亜鉛は有効。", "12."])
    def test_answers_with_a_lone_sentence_without_content_words(self, name, text, answer):
        assert answer(name, (Document("d", text),)).text == text


@pytest.mark.parametrize(
    ("name", "part"), [("head", "012"), ("tail", "678"), ("random", "012345678")]
)
def test_a_baseline_draws_from_its_part_of_every_abstract(name, part, answer):
    drawn = {s.text[5:7] for n in range(60) for s in answer(name, COUNTED, str(n)).sentences}
    assert drawn == {id + number for id in "ab" for number in part}


def test_a_draw_depends_on_the_item_id_alone(answer):
    assert answer("random", COUNTED).text == answer("random", COUNTED).text
    assert answer("random", COUNTED).text != answer("random", COUNTED, "2").text


def test_l3_takes_the_last_sentences_of_each_abstract_in_turn(answer):
    assert answer("l3", COUNTED[:1]).text.split()[1::3] == ["a6", "a7", "a8"]
    assert answer("l3", COUNTED).text.split()[1::3] == ["a7", "a8", "b8"]


def test_o_takes_every_outcome_and_o3_the_last_three(answer):
    outcomes = ["Cramps fell by 20%.", "Sleep improved.", "Nausea was more frequent."]
    outcomes.append("Zinc is effective.")
    assert answer("outcomes", [TRIAL]).text.splitlines() == outcomes
    assert answer("o3", [TRIAL]).text.splitlines() == outcomes[1:]


def test_o_still_answers_without_an_outcome(answer):
    aims = replace(TRIAL, abstract="BACKGROUND: Cramps are common. Their cause is unknown.")
    assert answer("outcomes", [aims]).text == "Their cause is unknown."
