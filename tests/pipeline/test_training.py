import json
import sys
import types

import pytest

from ebmsum.documents.document import Document
from ebmsum.documents.question import Question
from ebmsum.evaluation.splits import split_of
from ebmsum.pipeline.items import Asked
from ebmsum.pipeline.training import FULL, answers, train_models
from ebmsum.records import write_records
from ebmsum.systems.registry import System
from ebmsum.systems.summariser import Answer, Item

RECORDS = [str(number) for number in range(60)]
TRAINING = {record for record in RECORDS if split_of(record) != "test"}


@pytest.fixture
def parrot(monkeypatch):
    """A learned system that answers with the ids of the questions that it was trained on."""

    def load(config, files):
        seen = tuple(json.loads(files["model"].read_text()))
        return lambda item: Answer(item.id, item.question, True, (), notes=seen)

    trainer = types.SimpleNamespace(
        prepare=lambda example: example.record,
        fit=lambda prepared, model: model.write_text(json.dumps(prepared)),
    )
    module = types.SimpleNamespace(load=load, trainer=lambda config, files: trainer)
    monkeypatch.setitem(sys.modules, "parrot", module)
    return System("parrot", sections=(), model="fastsum.npz", trained_on=("question",))


@pytest.fixture
def shard(tmp_path):
    documents = (Document("d", "Rest helped."),)
    write_records(tmp_path / "shard", (Question(id, "Rest?", documents, "Yes.") for id in RECORDS))
    return tmp_path / "shard"


def test_no_answer_comes_from_a_model_that_saw_its_question_or_the_test_split(parrot, shard):
    folder = shard.with_name("models")
    train_models(parrot, {"training": {"min_questions": 20}}, {}, [shard], folder)
    items = [Asked(id, Item(id, "Rest?", ())) for id in RECORDS]
    for answer in answers(parrot, {}, {"models": folder}, items):
        assert answer.id not in answer.notes
        assert len(TRAINING) / 2 < len(answer.notes)
        assert set(answer.notes) <= TRAINING
        assert (set(answer.notes) == TRAINING) == (answer.id not in TRAINING)


def test_a_dataset_too_small_to_train_on_gets_the_shipped_model(parrot, shard):
    folder = shard.with_name("models")
    train_models(parrot, {"training": {"min_questions": 100}}, {}, [shard], folder)
    assert [path.name for path in folder.iterdir()] == [FULL]
    assert (folder / FULL).read_bytes() == parrot.shipped_model.read_bytes()
