import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.compression.faithfulness_statistics import only_significant, shows_null
from ebmsum.evidence.cues import folded

SIGNIFICANT = """\
(P<.05)
(p = 0·003)
(P less than 0.01)
(P < or = 0.001)
(12% vs 20%; p = 0.01)
(RR 0.62, 95% CI 0.45–0.86)
(odds ratio [OR], 2.1; 95% confidence interval [CI], 1.2 to 3.7)
(HR 0.7 [0.5, 0.9], p=0.01)
(WMD -0.5, 95% CI -0.8 to -0.2)
(MD 1.1; 95% CI 0.4 to 1.8)"""
NULL = """\
(p = 0.05)
(p ≥ 0.05)
(P > .05)
(p<0.1)
(P = NS)
(n.s.)
(p = 0.01 and 0.30, respectively)
(RR 0.8, 95% CI 0.6 to 1.00)
(RR 0.8, 0.6-1.1)
(OR 1.4; 95% CI 0.9, 2.2)
(95% CI, −2% to 14%)
(SMD -0.2, 95% CI -0.5-0.1)
(HR 0.7 [0.4, 1.2], p=0.01)
(RR 0.5, 95% CI 0.3-0.8; RR 0.9, 95% CI 0.7-1.2)"""
OTHER = """\
(20 mg; p<0.01)
(in men, p<0.01)
(6 weeks; p<0.01)
(>65; p<0.01)
(5%)
(RR 0.8, 90% CI 0.7-0.9)
(p = 0.01 for noninferiority)
(NNT 9, 95% CI 5 to infinity; p<0.05)
(p 0.01)"""


@pytest.mark.parametrize("bracket", SIGNIFICANT.splitlines())
def test_significant_statistics_may_go(bracket):
    assert only_significant(folded(bracket))
    assert not shows_null(folded(bracket))


@pytest.mark.parametrize("bracket", NULL.splitlines())
def test_a_null_result_is_seen_and_stays(bracket):
    assert shows_null(folded(bracket))
    assert not only_significant(folded(bracket))


@pytest.mark.parametrize("bracket", OTHER.splitlines())
def test_a_bracket_with_anything_else_stays(bracket):
    assert not only_significant(folded(bracket))


@given(st.integers(1, 300), st.integers(1, 300), st.sampled_from(["-", " to ", ", "]))
def test_a_ratio_is_significant_exactly_when_its_interval_excludes_one(low, width, joint):
    high = low + width
    bracket = f"(rr {(low + high) / 200:.2f}; 95% ci {low / 100}{joint}{high / 100})"
    assert only_significant(bracket) == (not low <= 100 <= high)
