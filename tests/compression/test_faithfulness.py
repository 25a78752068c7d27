import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.compression.faithfulness import backers, violations

# kind | source | the edit, as the words to replace and their replacement
EDITS = """\
negation | Zinc did not shorten colds. | did not shorten>shortened
negation | There was no evidence that zinc shortens colds. | There was no evidence that >
negation | Zinc shortened colds. | shortened>never shortened
hedge | Zinc may shorten colds. | may shorten>shortens
hedge | Our results suggest that zinc shortens colds. | Our results suggest that >
hedge | Zinc slightly shortened colds. | slightly >
exception | Zinc shortened colds, except in winter. | , except in winter>
exception | Zinc shortened colds only when started early. | only >
assumption | It is assumed that zinc shortens colds. | It is assumed that >
number | Zinc shortened colds by 1.5 days. | 1.5>15
number | Zinc changed the score by -2 points. | -2>2
unit | Folate 400 µg prevented anaemia. | µg>mg
frequency | Methotrexate 15 mg weekly relieved pain. | weekly>daily
frequency | Cream twice daily cleared the rash. | twice >
route | Topical diclofenac relieved pain. | Topical >
route | Oral iron corrected anaemia. | Oral>Intravenous
comparison | Zinc was better than honey. | Zinc was better than honey>Honey was better than zinc
comparison | Zinc was more effective than placebo. |  than placebo>
respectively | Zinc and honey cured 40% and 60%, respectively. | 40% and 60%>60% and 40%
respectively | Zinc and honey eased cough and pain, respectively. | Zinc and honey>Honey and zinc
population | Zinc shortened colds in children. |  in children>
population | Among smokers, zinc shortened colds. | Among smokers, >
population | In this trial of older men, zinc shortened colds. | In this trial of older men, >
threshold | Surgery prevented rupture of aneurysms above 5 cm. |  above 5 cm>
threshold | Statins helped those at high risk (>20%). |  (>20%)>
co-therapy | Zinc plus honey shortened colds. |  plus honey>
co-therapy | Added to metformin, the drug lowered glucose. | Added to metformin, >
harm | Aspirin prevented clots but increased bleeding. |  but increased bleeding>
harm | Zinc shortened colds and caused nausea. |  and caused nausea>
significance | Zinc shortened colds (p = 0.21). |  (p = 0.21)>
significance | Zinc lowered pain scores (NS). |  (NS)>
significance | Zinc lowered nausea scores (NS). |  (NS)>
significance | Zinc reduced relapse (RR 0.8; 95% CI 0.6-1.1). |  (RR 0.8; 95% CI 0.6-1.1)>
wording | Zinc shortened colds and dulled taste. |  and dulled taste>
wording | Does zinc shorten colds? | ?>."""


@pytest.mark.parametrize("row", EDITS.splitlines())
def test_an_unfaithful_edit_is_rejected_and_named(row):
    kind, source, edit = row.split(" | ")
    text = source.replace(*edit.rsplit(">", 1))
    assert text != source
    assert kind in [found.partition(":")[0] for found in violations(text, [source])]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Zinc shortened colds (by 2 days).", "zinc  shortened colds ( by 2 days )"),
        ("In conclusion, we found that zinc did not help.", "Zinc did not help."),
        ("Zinc, however, significantly shortened colds (P<.01).", "Zinc shortened colds."),
        ("Zinc shortened colds and was well tolerated.", "Zinc shortened colds."),
        ("Zinc helped compared to the placebo.", "Zinc helped compared with placebo."),
        ("Diuretics relieved HF.", "Diuretics relieved heart failure (HF)."),
        ("Diuretics relieved heart failure (HF).", "Diuretics relieved heart failure."),
    ],
)
def test_a_harmless_edit_passes(source, text):
    assert violations(text, [source]) == []


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Zinc did not significantly reduce pain.", "Zinc did not reduce pain."),
        ("Zinc almost significantly reduced pain.", "Zinc almost reduced pain."),
        ("Those who also received zinc improved.", "Those who received zinc improved."),
        ("Rest eased mitral insufficiency (MI).", "Rest eased myocardial infarction (MI)."),
        ("Diuretics relieved HF.", "Diuretics relieved severe heart failure (HF)."),
        ("Tea was linked to stroke (OR 0.5, 95% CI 0.3-0.8).", "Tea was linked to stroke."),
        ("Vitamin A prevented measles.", "Vitamin prevented measles."),
        ("Zinc helped.", ""),
    ],
)
def test_an_edit_that_only_looks_harmless_is_rejected(source, text):
    assert violations(text, [source])


def test_one_studys_subject_cannot_take_anothers_result():
    sources = ["Zinc reduced cough in adults.", "Honey reduced cough in children."]
    found = violations("Zinc reduced cough in children.", sources)
    assert found[-1].startswith("splice")


def test_two_results_of_one_subject_may_be_joined():
    sources = ["Yoga reduced pain in adults.", "Rest did not.", "Yoga improved mood in adults."]
    assert backers("Yoga reduced pain and improved mood in adults.", sources) == [0, 2]


@pytest.mark.parametrize(
    ("text", "sources"),
    [
        (
            "Yoga reduced pain and improved mood in men",
            ["Yoga reduced pain", "Yoga improved mood in men"],
        ),
        ("Zinc and honey reduced cough", ["Zinc reduced cough", "Honey reduced cough"]),
    ],
)
def test_joining_may_not_invent_a_population_or_a_co_therapy(text, sources):
    assert violations(text, sources)


def test_only_the_sources_that_make_the_claim_back_it():
    assert backers("Zinc helped.", ["Zinc never helped.", "However, zinc helped."]) == [1]


VOCABULARY = "zinc not may men 5 mg daily oral than pain"
WORDS = st.lists(st.sampled_from(VOCABULARY.split()), min_size=2)


@given(st.text().filter(lambda text: "x" not in text))
def test_a_sentence_is_faithful_to_itself(text):
    assert violations(f"x {text}", ["Another source.", f"x {text}"]) == []


@given(WORDS, st.data())
def test_no_word_of_a_claim_can_be_dropped_or_added(words, data):
    place = data.draw(st.integers(0, len(words) - 1))
    whole, cut = " ".join(words), " ".join(words[:place] + words[place + 1 :])
    assert violations(cut, [whole])
    assert violations(whole, [cut])
