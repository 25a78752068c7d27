import pytest

from ebmsum.compression.reranking import Candidate, choose, final_scores

RICH = Candidate("rich", (), (), key_score=0.1, lm_score=0.10)
FLUENT = Candidate("fluent", (), (), key_score=0.5, lm_score=0.30)
BETWEEN = Candidate("between", (), (), key_score=0.2, lm_score=0.25)
EMPTY = Candidate("empty", (), (), key_score=None, lm_score=0.20)
ALL = [RICH, FLUENT, BETWEEN, EMPTY]


def test_equation_10_mixes_scaled_scores_with_key_phrases_flipped():
    assert final_scores(ALL, 0.4) == pytest.approx([0.4, 0.6, 0.75, 0.3])


@pytest.mark.parametrize(("eta", "best"), [(1, RICH), (0, FLUENT), (0.4, BETWEEN)])
def test_eta_moves_the_choice_from_fluent_to_rich(eta, best):
    assert choose(ALL, eta) == best


def test_one_candidate_or_none_needs_no_scale():
    assert choose([EMPTY], 0.4) == EMPTY
    assert choose([], 0.4) is None
