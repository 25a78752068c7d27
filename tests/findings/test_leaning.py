import pytest

from ebmsum.findings.leaning import inherits_patients, leans, names_an_arm


@pytest.mark.parametrize(
    "text",
    [
        "In contrast, zinc did nothing.",
        "This was not seen in children.",
        "These patients recovered sooner.",
        "Both drugs were well tolerated.",
        "It has greater sensitivity to detect polyps.",
        "The latter caused more nausea.",
        "The test is quick, cheap, simple to read, and accurate in these patients.",
        "The drug was well tolerated.",
        "Of those 22, nine relapsed.",
        "Testing should follow the steps described above.",
        "If the cough persists, codeine should be added.",
        "When honey is ineffective, codeine is the next choice.",
    ],
)
def test_a_sentence_that_points_back_leans(text):
    assert leans(text)


@pytest.mark.parametrize(
    "text",
    [
        "This trial shows that zinc shortens colds.",
        "These results suggest that zinc shortens colds.",
        "It is unclear whether zinc shortens colds.",
        "Both zinc and honey shortened colds.",
        "In contrast to honey, zinc shortened colds.",
        "Zinc shortened colds, but this effect was small.",
        "Minerals such as zinc shorten colds.",
        "When taken within a day, zinc shortens colds.",
    ],
)
def test_a_sentence_that_holds_its_own_referents_stands_alone(text):
    assert not leans(text)


def test_lettered_groups_are_arms_but_a_bacterium_is_not():
    assert names_an_arm("Pain fell more in group A.")
    assert names_an_arm("Pain fell in both groups.")
    assert names_an_arm("Pain fell in the X group.")
    assert not names_an_arm("Penicillin cleared group A streptococci.")


def test_advice_inherits_the_patients_that_the_advice_before_it_names():
    scoped = ["Children with asthma should be given honey.", "Fluids should be offered."]
    assert inherits_patients("Codeine should not be used.", scoped)
    assert not inherits_patients("Codeine should not be used in adults.", scoped)
    assert not inherits_patients("Codeine should not be used.", ["Forty children took part."])
