from hypothesis import given
from hypothesis import strategies as st

from ebmsum.documents.document import Document
from ebmsum.documents.question import Explanation, Question, Snip
from ebmsum.evaluation.splits import FOLDS, fold_of, shard_of, split_of
from ebmsum.pipeline.counts import count

# sha256 of "0", "1" and "2", as numbers, end in 5, 5 and 1.
TRAIN, DEV = "0", "2"


def test_splits_follow_the_last_digit_of_the_hash():
    assert [split_of(record) for record in ("0", "1", "2")] == ["train", "train", "dev"]


@given(st.text(), st.integers(1, 20))
def test_a_shard_holds_one_split(record, shards):
    split, number = shard_of(record, shards).split("-")
    assert split == split_of(record)
    assert 0 <= int(number) < shards
    assert 0 <= fold_of(record) < FOLDS


def test_missing_and_shared_abstracts_are_counted_once():
    full, empty = Document("a", "Rest helped."), Document("b")
    snip = Snip("1", "Yes.", "A", (Explanation("1_1", "It helped.", ("a", "b", "gone")),))
    counts = count(
        [
            Question(TRAIN, "Rest?", (full, empty), "Yes.", (snip,), ("gone",)),
            Question(DEV, "Sleep?", (full,), "Yes."),
        ]
    )
    assert (counts.documents, counts.without_abstract, counts.without_file) == (2, 1, 1)
    assert (counts.shared_across_splits, counts.shared_with_test) == (1, 0)
    assert counts.items == {"question": 2, "snip": 1, "abstract": 1}
    assert counts.left_out == {"question": 0, "snip": 0, "abstract": 2}
