import msgspec
import pytest

from ebmsum.evaluation.coverage import Coverage, coverage
from ebmsum.knowledge.mention import Mention
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.tagging import Token


@pytest.fixture
def found(files):
    text = "The/DT zorbamab/NN eased/VBD back/NN pain/NN in/IN 12/CD painters/NNS blorply/RB"
    tokens = tuple(Token(*word.split("/"), True) for word in text.split())
    mentions = [
        Mention(text, "C1", text, (), (), (), 1000, False)
        for text in ("zorbamab", "back pain", "pain")
    ]
    return coverage(TaggedItem("1", (), (tokens,)), [mentions], WordNet(files["wordnet"]))


def test_each_content_word_is_of_one_kind(found):
    assert found.counts == {
        "both": {"back": 1, "pain": 1},
        "terminology only": {"zorbamab": 1},
        "WordNet only": {"eased": 1, "painters": 1},
        "neither": {"blorply": 1},
    }


def test_stored_parts_add_up(found):
    total = Coverage()
    for _ in range(2):
        total += msgspec.json.decode(msgspec.json.encode(found), type=Coverage)
    rows = {row.covered_by: row for row in total.rows()}
    assert (rows["terminology"].words, rows["terminology"].share) == (6, 0.5)
    assert rows["WordNet only"].commonest == ("eased", "painters")
