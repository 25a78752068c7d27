import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.evidence.stance import conflict, same_point, states_harm

QUESTION = "Do zinc or honey help adults with the common cold?"


def pairs(table):
    return pytest.mark.parametrize(
        ("first", "second"), [r.split(" | ") for r in table.splitlines()]
    )


CONFLICTS = """\
Zinc shortened colds. | Zinc did not shorten colds.
Zinc reduced cough compared with placebo. | Zinc had no effect on cough.
Zinc increased mortality. | Zinc reduced the risk of death.
Zinc is effective for the common cold. | Zinc is ineffective.
Zinc was better than honey for cough. | Honey was better than zinc for cough.
Zinc doubled the risk of stroke. | The risk of stroke with zinc was similar to that with placebo.
Zinc reduced the duration of colds. | Cold duration did not differ between zinc and placebo.
Zinc lozenges reduced cough in adults (p<0.01). | There was no difference in cough with zinc.
Zinc reduced the duration of colds by two days. | Zinc did not alter duration or severity of colds.
Zinc improved sleep. | Zinc was no better than placebo for sleep.
Zinc was associated with a lower risk of falls. | Zinc was not associated with falls."""
AGREEMENTS = """\
Zinc reduced cough. | Honey did not reduce cough.
Zinc reduced cough. | Zinc did not reduce fever.
Zinc reduced cough in children. | Zinc did not reduce cough in adults.
Zinc reduced cough. | Zinc did not increase cough.
Zinc is effective for treating colds. | Zinc is not effective for preventing colds.
Zinc reduced cough more than placebo. | Zinc did not reduce cough more than honey.
Zinc plus honey reduced cough. | Zinc did not reduce cough.
Vitamin C reduced cough. | Vitamin A did not reduce cough.
High-dose zinc reduced cough. | Low-dose zinc did not reduce cough.
Zinc reduced cough. | There is insufficient evidence that zinc reduces cough.
Zinc reduced cough (p = 0.4). | Zinc did not reduce cough.
Zinc did not reduce cough. | Zinc had no effect on cough."""
REPEATS = """\
Zinc reduced cough. | In conclusion, zinc significantly decreases cough (p<0.01).
Zinc reduced cough. | Cough was reduced by zinc.
Zinc is effective for colds. | Zinc is an effective treatment for colds."""
DIFFERENCES = """\
Zinc reduced cough. | Zinc did not reduce cough.
Zinc reduced cough. | Zinc increased cough.
Zinc reduced cough. | Honey reduced cough.
Zinc reduced cough. | Zinc and honey reduced cough.
Zinc or honey reduced cough. | Zinc with honey reduced cough.
Zinc 10 mg reduced cough. | Zinc 20 mg reduced cough.
Zinc reduced cough for two days. | Zinc reduced cough for three days.
Zinc reduced cough (RR 0.5). | Zinc reduced cough (RR 0.9).
Zinc reduced cough (p=0.01). | Zinc reduced cough (p=0.4).
Zinc was better than honey. | Honey was better than zinc.
Zinc is effective. | Zinc is ineffective.
Zinc is more effective. | Zinc is less effective.
Zinc was more effective. | Zinc was effective.
Zinc reduced cough and increased pain. | Zinc increased cough and reduced pain.
Zinc reduced cough, not pain. | Zinc reduced not cough, pain.
Vitamin A reduced cough. | Vitamin D reduced cough."""


@pairs(CONFLICTS)
def test_opposed_findings_conflict(first, second):
    assert conflict(first, second, QUESTION)
    assert conflict(second, first, QUESTION)


@pairs(AGREEMENTS)
def test_findings_that_can_both_be_true_do_not_conflict(first, second):
    assert not conflict(first, second, QUESTION)
    assert not conflict(second, first, QUESTION)


@pairs(REPEATS)
def test_a_reworded_finding_is_the_same_point(first, second):
    assert same_point(first, second)


@pairs(DIFFERENCES)
def test_a_change_of_negation_direction_drug_or_number_is_another_point(first, second):
    assert not same_point(first, second)


HARMS = """\
Glaucoma is a contraindication to the drug.
The drug is contraindicated in pregnancy.
The drug should not be used in children.
Aspirin prevented clots but increased major bleeding.
Aspirin reduced clots and increased bleeding.
Nausea was more common with zinc than with placebo.
Zinc caused nausea.
Zinc was associated with an increased risk of anosmia.
Common side effects included a bad taste."""
NO_HARMS = """\
The drug is not contraindicated in pregnancy.
No serious adverse events occurred.
Zinc relieved cough without increasing bleeding.
Adverse events were similar in both groups.
Zinc caused fewer side effects.
Zinc led to a greater reduction in mortality.
Nausea was more common with placebo than with zinc.
Bleeding was more frequent with zinc (p = 0.6).
No link was found between zinc and increased risk of stroke.
We asked whether zinc increases bleeding.
These results should be read with caution."""


@pytest.mark.parametrize("text", HARMS.splitlines())
def test_an_asserted_harm_is_seen(text):
    assert states_harm(text)


@pytest.mark.parametrize("text", NO_HARMS.splitlines())
def test_a_denied_harm_is_no_harm(text):
    assert not states_harm(text)


WORDS = "zinc honey not reduced increased effective cough than in men and similar , (p=0.3)"
SENTENCES = st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join)


@given(SENTENCES, SENTENCES)
def test_both_relations_are_symmetric(first, second):
    assert conflict(first, second, QUESTION) == conflict(second, first, QUESTION)
    assert same_point(first, second) == same_point(second, first)
