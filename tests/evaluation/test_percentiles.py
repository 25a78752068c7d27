import numpy as np
import pytest
from scipy import stats

from ebmsum.documents.document import Document
from ebmsum.evaluation.percentiles import Histogram, distribution, histogram
from ebmsum.systems.summariser import Example, Item


def histogram_of(abstract, reference):
    return histogram(Example(Item("1", "", (Document("d", abstract),), "abstract"), "1", reference))


def test_every_extract_falls_into_its_bin():
    # Three of the four extracts hold the one wanted word among their three: F1 is 1/2.
    found = histogram_of("Zinc. Iron. Salt. Soda.", "zinc")
    assert (found.first, found.counts) == (0, (1, *[0] * 499, 3))


def test_a_perfect_score_is_in_the_last_bin():
    assert histogram_of("Zinc helps.", "zinc helps").first == 999


def test_two_histograms_convolve_as_two_dice():
    found = distribution([Histogram("a", "a", 100, (1, 1)), Histogram("b", "b", 200, (3, 1))])
    assert found.mass == pytest.approx([3 / 8, 4 / 8, 1 / 8])
    assert found.scores == pytest.approx([0.1505, 0.151, 0.1515])
    assert [found.percentile(x) for x in (0, 0.151, 1)] == pytest.approx([0, 62.5, 100])


def test_thousands_of_coins_give_the_binomial():
    count = 3001
    found = distribution(Histogram(str(n), "r", 150, (3, 1)) for n in range(count))
    heads = np.round((found.scores - 0.1505) / found.step)
    assert found.mass == pytest.approx(stats.binom.pmf(heads, count, 0.25), abs=1e-9)
    expected = 0.1505 + np.array(stats.binom.interval(0.95, count, 0.25)) * found.step
    assert found.interval() == pytest.approx(expected, abs=found.step)
    assert np.trapezoid(*found.density()[::-1]) == pytest.approx(1, abs=1e-6)
