import pytest

from ebmsum.findings import claims


@pytest.mark.parametrize(
    ("test", "text", "expected"),
    [
        (claims.describes_study, "We sought to evaluate zinc for colds.", True),
        (claims.describes_study, "To compare zinc with placebo.", True),
        (claims.describes_study, "Nine trials met the inclusion criteria.", True),
        (claims.describes_study, "Children were randomized to zinc or placebo.", True),
        (claims.describes_study, "Those who were assigned zinc coughed less than controls.", False),
        (claims.describes_study, "To prevent relapse, zinc should be continued.", False),
        (claims.is_pointer, "Larger trials of zinc are needed.", True),
        (claims.is_pointer, "The role of zinc is discussed.", True),
        (claims.is_pointer, "This article reviews the uses of zinc.", True),
        (claims.is_pointer, "Zinc is effective, but larger trials are needed.", False),
        (claims.is_pointer, "This study provides evidence that zinc works.", False),
        (claims.is_pointer, "Our study suggests that zinc should be recommended.", False),
        (claims.is_pointer, "Zinc should not be provided on discharge.", False),
        (claims.is_pointer, "Particular emphasis was placed on safety.", True),
        (claims.describes_study, "Two trials (n = 71) evaluated zinc.", True),
        (claims.announces, "There was no significant effect of zinc.", True),
        (claims.announces, "Colds are a significant burden.", False),
        (claims.is_pointer, "This article provides an evidence-based review of zinc.", True),
        (claims.is_fragment, "Zinc lozenges.", True),
        (claims.is_fragment, "Zinc shortened colds in those who", True),
        (claims.is_fragment, "Does zinc shorten colds?", True),
        (claims.is_fragment, "Zinc shortens colds.", False),
        (claims.is_fragment, "mRNA levels fell with zinc.", False),
        (claims.advises, "Zinc is not recommended for infants.", True),
        (claims.advises, "Zinc at the recommended dose shortened colds.", False),
        (claims.advises, "It should be noted that zinc tastes bad.", False),
        (claims.asserts, "Zinc is the first-line treatment.", True),
        (claims.asserts, "Colds are the most common diagnosis in winter.", False),
    ],
)
def test_a_sentence_is_known_by_its_wording(test, text, expected):
    assert test(text) is expected
