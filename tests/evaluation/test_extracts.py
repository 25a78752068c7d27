from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from ebmsum.evaluation.extracts import Extracts


def lines(least, most):
    return st.lists(st.sampled_from("abcdef"), min_size=least, max_size=most).map(" ".join)


@settings(max_examples=25)
@given(lines(0, 5) | lines(60, 140), st.lists(lines(0, 9), min_size=1, max_size=6))
def test_every_extract_scores_as_in_rouge_score(reference, sentences):
    scorer, extracts = RougeScorer(["rougeLsum"]), Extracts(reference, sentences)
    expected = [
        scorer.score(reference, "\n".join(extract))["rougeLsum"].fmeasure
        for extract in combinations(sentences, min(3, len(sentences)))
    ]
    (block,) = extracts.every()
    assert extracts.scores(block).tolist() == pytest.approx(expected)


def test_the_best_extract_is_found_beyond_the_first_block():
    assert Extracts("a b c", ["x"] * 97 + ["a", "b", "c"]).best() == [97, 98, 99]


def test_an_empty_abstract_has_an_empty_extract():
    assert Extracts("a", []).best() == []
