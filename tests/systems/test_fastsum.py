import pytest

from ebmsum.documents.document import Document
from ebmsum.systems import fastsum
from ebmsum.systems.summariser import Example, Item


def test_features_match_a_hand_calculation():
    documents = (Document("a", "Zinc eased cramps. Sleep.", "Zinc"), Document("b", "Zinc failed."))
    _, values = fastsum.features(Item("1", "Is zinc safe?", documents))
    assert values[0] == pytest.approx([1 / 3, 1 / 2, 4 / 6, 4 / 6, 1 / 6, 0, 1, 1 / 2])


@pytest.mark.parametrize("wanted", ["Cramps abound.", "Sleep deepened."])
def test_it_learns_where_the_references_come_from(wanted, config, tmp_path):
    item = Item("1", "Why?", (Document("a", "Cramps abound. Nurses counted. Sleep deepened."),))
    trainer, model = fastsum.trainer(config, {}), tmp_path / "model"
    trainer.fit([trainer.prepare(Example(item, "1", wanted))] * 10, model)
    one = {"budget": config["budget"] | {"sentences": 1}}
    assert fastsum.load(one, {"model": model})(item).text == wanted
