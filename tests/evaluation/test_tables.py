import numpy as np
import pytest
from scipy import stats

from ebmsum.evaluation.scoring import ItemScore
from ebmsum.evaluation.tables import comparison_rows, deviation_rows, score_rows

SETTINGS = {"resamples": 4000, "seed": 0}
VALUES = np.random.default_rng(1).uniform(0.1, 0.5, 200)


def items(values, copies=1):
    return [
        ItemScore(f"{record}/{copy}", str(record), {"rouge1": float(value)}, 10)
        for record, value in enumerate(values)
        for copy in range(copies)
    ]


def row(rows, metric="rouge1"):
    (found,) = (one for one in rows if (one.split, one.metric) == ("all", metric))
    return found


def means(scores):
    return list(score_rows({("snip", "x"): scores}, SETTINGS))


def compared(ours, theirs):
    scores = {("snip", "x"): items(ours), ("snip", "base"): items(theirs)}
    return row(comparison_rows(scores, "base", SETTINGS))


def test_the_interval_agrees_with_scipy():
    found = row(means(items(VALUES)))
    expected = stats.bootstrap((VALUES,), np.mean, method="percentile").confidence_interval
    assert found.mean == pytest.approx(VALUES.mean(), abs=1e-6)
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=0.003)


def test_copies_within_a_record_do_not_narrow_the_interval():
    once, often = row(means(items(VALUES))), row(means(items(VALUES, copies=5)))
    assert (often.low, often.high, often.n) == pytest.approx((once.low, once.high, 1000))


def test_the_order_of_items_changes_nothing():
    assert means(items(VALUES, 2)) == means(items(VALUES, 2)[::-1])


def test_the_splits_add_up():
    n = {one.split: one.n for one in means(items(VALUES)) if one.metric == "words"}
    assert n["dev"] + n["train"] == n["dev+train"] == n["all"] - n["test"]


def test_findings_share_is_pooled_over_sentences_and_absent_without_labels():
    scores = [ItemScore("1", "1", {}, 9, 3, 3), ItemScore("2", "2", {}, 9, 1, 0)]
    found = row(means([*scores, ItemScore("3", "3", {}, 9)]), "findings_share")
    assert (found.mean, found.n) == (0.75, 4)
    assert "findings_share" not in {one.metric for one in means(items(VALUES))}


def test_pairing_detects_a_gain_far_below_the_spread():
    found = compared(VALUES * 1.01, VALUES)
    assert (found.ratio_low, found.ratio, found.ratio_high) == (1.01, 1.01, 1.01)
    assert found.difference_low > 0
    assert found.p < 0.001


def test_the_p_value_is_near_that_of_a_paired_t_test():
    ours = VALUES + np.random.default_rng(2).normal(0.005, 0.05, len(VALUES))
    assert compared(ours, VALUES).p == pytest.approx(stats.ttest_rel(ours, VALUES).pvalue, abs=0.03)


def test_equal_systems_and_single_records_show_no_difference():
    assert compared(VALUES, VALUES).p == compared([0.9], [0.1]).p == 1


def test_there_is_no_ratio_to_zero():
    assert compared(VALUES, 0 * VALUES).ratio is None


def test_the_deviation_is_the_samples():
    assert row(deviation_rows({("snip", "x"): items([0.1, 0.2, 0.3])})).deviation == 0.1
