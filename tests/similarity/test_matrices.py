import numpy as np
import pytest

from ebmsum.similarity.matrices import Overlaps, mix

# The third text has no concept, and the fourth no signature at all.
OVERLAPS = Overlaps(
    wordnet=np.array([[1, 0.2, 0.3, 0], [0.2, 1, 0.1, 0], [0.3, 0.1, 1, 0], [0, 0, 0, 0]], "f"),
    umls=np.array([[1, 0.7, 0, 0], [0.7, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], "f"),
)


@pytest.mark.parametrize(("mu", "expected"), [(0.6, 0.6 * 0.7 + 0.4 * 0.2), (0, 0.2), (1, 0.7)])
def test_mu_weights_the_terminology(mu, expected):
    assert mix(OVERLAPS, {"mu": mu})[0, 1] == pytest.approx(expected)


def test_a_text_with_no_concept_is_compared_on_wordnet_unless_that_is_switched_off():
    assert mix(OVERLAPS, {"mu": 0.6})[0, 2] == pytest.approx(0.3)
    assert mix(OVERLAPS, {"mu": 1})[0, 2] == 0


def test_a_text_with_no_signature_resembles_only_itself():
    assert mix(OVERLAPS, {"mu": 0.6})[3].tolist() == [0, 0, 0, 1]
