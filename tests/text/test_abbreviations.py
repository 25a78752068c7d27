import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.text.abbreviations import agreed, definitions, expand

AF = {"AF": "atrial fibrillation"}


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("We saw adults with atrial fibrillation (AF).", "AF", "atrial fibrillation"),
        ("Atrial fibrillation (AF) is common.", "AF", "atrial fibrillation"),
        ("Parkinson's disease (PD) is common.", "PD", "Parkinson's disease"),
        ("It fell (odds ratio [OR], 0.5).", "OR", "odds ratio"),
        ("We gave methotrexate (MTX; n = 9).", "MTX", "methotrexate"),
        ("We met the Academy of Allergy (AA).", "AA", "Academy of Allergy"),
        ("We measured BMI (body mass index).", "BMI", "body mass index"),
        ("We read ten controlled trials (CTs).", "CTs", "controlled trials"),
        ("Two had serum sicknesslike reaction (SSLR).", "SSLR", "serum sicknesslike reaction"),
        ("We gave 5-fluorouracil (5-FU).", "5-FU", "5-fluorouracil"),
    ],
)
def test_a_bracket_defines_a_short_form(text, short, long):
    assert definitions(text) == {short: long}


@pytest.mark.parametrize(
    "text",
    [
        "Pain fell with placebo (P < 0.05).",
        "Ten adults (40%) left.",
        "We chose the trials (n=12).",
        "It was rare in adults (see below).",
        "Ten were assigned to a chlorhexidine acetate/xylitol gum (ACHX).",
        "A drug was given. It worked (AD).",
    ],
)
def test_other_brackets_define_nothing(text):
    assert definitions(text) == {}


@pytest.mark.parametrize(
    ("text", "expanded"),
    [
        ("Most had atrial fibrillation (AF) then.", "Most had atrial fibrillation then."),
        ("AF recurred; AFP and PAF did not.", "Atrial fibrillation recurred; AFP and PAF did not."),
        ("Ten had atrial fibrillation (AF; 9%).", "Ten had atrial fibrillation (9%)."),
        ("Ten had AF (atrial fibrillation).", "Ten had atrial fibrillation."),
        ("One rhythm (AF) recurred.", "One rhythm (atrial fibrillation) recurred."),
        ("Two AFs recurred.", "Two atrial fibrillations recurred."),
    ],
)
def test_expansion_replaces_uses_and_removes_the_definition(text, expanded):
    assert expand(text, AF) == expanded


def test_a_plural_definition_serves_the_singular_and_the_article_agrees():
    assert expand("It was an RCT.", {"RCTs": "randomised controlled trials"}) == (
        "It was a randomised controlled trial."
    )


def test_a_single_letter_is_never_expanded():
    assert expand("It fell (P < .05).", {"P": "placebo"}) == "It fell (P < .05)."


def test_documents_must_agree_on_a_long_form():
    first = {"MS": "multiple sclerosis", "LBP": "low back pain"}
    second = {"MS": "mitral stenosis", "LBP": "Low-back pain"}
    assert agreed([first, second]) == {"LBP": "low back pain"}


@given(st.lists(st.sampled_from(["a", "AB", "ab c", "Big", " ", " (", ")", "; ", "İ", "s", "."])))
def test_any_text_expands_with_its_own_definitions(pieces):
    text = "".join(pieces)
    assert expand(text, {}) == text
    assert all(long.lower() in text.lower() for long in definitions(text).values())
    expand(text, definitions(text))
