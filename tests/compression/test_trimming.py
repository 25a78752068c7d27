import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.compression.faithfulness import violations
from ebmsum.compression.trimming import versions


def test_openers_and_statistics_go_apart_and_together():
    assert versions("However, we found that zinc eased cough (p < 0.01), as did honey.") == [
        "However, we found that zinc eased cough, as did honey.",
        "Zinc eased cough (p < 0.01), as did honey.",
        "Zinc eased cough, as did honey.",
    ]


@pytest.mark.parametrize(
    ("sentence", "shortest"),
    [
        ("(2) Our results show that zinc eases cough.", "Zinc eases cough."),
        ("The results of this study suggest that zinc helps.", "Results suggest that zinc helps."),
        ("In conclusion, mRNA vaccines prevent disease.", "mRNA vaccines prevent disease."),
        ("Thus, β-blockers were tolerated.", "β-blockers were tolerated."),
        ("Zinc was, however, poorly tolerated.", "Zinc was poorly tolerated."),
        ("Zinc eased pain (p=0.01) and cough (p=0.4).", "Zinc eased pain and cough (p=0.4)."),
    ],
)
def test_the_shortest_version_is_a_proper_sentence(sentence, shortest):
    assert versions(sentence)[-1] == shortest


@pytest.mark.parametrize(
    "sentence",
    [
        "Zinc eased cough.",
        "However small the dose, zinc caused nausea.",
        "Thus far, zinc has shown no effect.",
        "In addition to rest, zinc eased cough.",
        "In general, zinc eased cough.",
        "We found no evidence that zinc eases cough.",
        "We conclude that zinc helps and that honey does not.",
        "Overall, zinc helped, but only a little in men.",
        "",
    ],
)
def test_a_sentence_with_nothing_to_spare_has_no_versions(sentence):
    assert versions(sentence) == []


PIECES = "However, |we found that |1. |zinc |not |(p<0.01)|(NS)|, however, |(|)|.|, |5| |İ|the "


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=12).map("".join))
def test_every_version_is_shorter_and_faithful(sentence):
    for version in versions(f"{sentence} zinc eased cough {sentence}"):
        assert len(version) < 2 * len(sentence) + 18
        assert violations(version, [f"{sentence} zinc eased cough {sentence}"]) == []
