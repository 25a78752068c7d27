import pytest

from ebmsum.compression.words import is_balanced, words_of, written


@pytest.mark.parametrize(
    "text",
    [
        "Double-blind use of 2.5 mg/kg cut the child's pain by 12% (95% CI [3, 20]; p < .05).",
        "mRNA levels of 25(OH)D rose, but HbA1c didn't; see the U.S. report.",
        'So-called "rescue therapy" cost $1,200 vs. $900: a ratio of 4:3.',
        "X-ray findings fell by -3.2 +/- 0.4 points.",
        "Does it work?",
        "Two aims were met: 1) relief and 2) sleep.",
    ],
)
def test_a_sentence_is_written_as_it_was_read(tagger, text):
    assert written(words_of(*tagger.tag([text]))) == text


def test_compounds_numbers_and_brackets_are_single_words(tagger):
    words = words_of(*tagger.tag(["Low-dose use fell by 12% (3 of 25, p = 0.2), as before."]))
    expected = ["low-dose", "use", "fell", "by", "12%", "(3 of 25, p = 0.2)", ",", "as", "before"]
    assert [word.text for word in words] == expected


@pytest.mark.parametrize(
    ("text", "balanced"),
    [("a (b [c]) “d”", True), ("a (b", False), ("a) (b", False), ("(a]", False), ('"a', False)],
)
def test_brackets_and_quotation_marks_must_close_in_order(text, balanced):
    assert is_balanced(text) == balanced
