import pytest

from ebmsum.findings.wording import defined, meaning

FORMS = {"UTI": "urinary tract infection", "MRI": "magnetic resonance imaging"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("UTI recurred after UTI.", "Urinary tract infection (UTI) recurred after UTI."),
        ("She had an MRI scan.", "She had a magnetic resonance imaging (MRI) scan."),
        ("A urinary tract infection (UTI) recurred.", "A urinary tract infection (UTI) recurred."),
        ("ROUTINE care helped.", "ROUTINE care helped."),
    ],
)
def test_a_short_form_is_defined_once(text, expected):
    assert defined(text, FORMS) == expected


def test_a_short_form_is_defined_again_only_when_it_means_something_else():
    known = {meaning("MI", "myocardial infarction")}
    assert defined("MI fell.", {"MI": "myocardial infarction"}, known) == "MI fell."
    again = defined("MI helped.", {"MI": "motivational interviewing"}, known)
    assert again == "Motivational interviewing (MI) helped."
