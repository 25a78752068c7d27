import pytest

from ebmsum.findings.repetition import repeats

CLAIM = "Zinc lozenges are effective for colds."


def test_other_framing_words_make_no_new_point():
    assert repeats(CLAIM, "Zinc lozenges are an effective treatment in patients with colds.")


@pytest.mark.parametrize(
    "other",
    [
        "Zinc lozenges are not effective for colds.",
        "Honey lozenges are effective for colds.",
        "Honey is more effective than zinc lozenges for colds.",
    ],
)
def test_another_sign_subject_or_comparison_is_a_new_point(other):
    assert not repeats(CLAIM, other)
