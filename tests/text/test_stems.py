import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.tokenizers import DefaultTokenizer

from ebmsum.text.stems import content_stems, stems, words

PEER = DefaultTokenizer(use_stemmer=True)
SUFFIXES = """s sses ies ied eed ed ing y e ll at bl iz ational tional enci izer bli alli entli eli
ousli ization ator alism iveness fulli logi biliti icate ative ical ful ness ance ement ment ent
sion tion ion ou ate iti ive ize"""


def test_words_are_runs_of_ascii_letters_and_digits():
    assert words("β-Blockers (2.5 mg/d)") == ["blockers", "2", "5", "mg", "d"]


def test_content_stems_leave_out_stop_words():
    assert content_stems("The fevers of the infants") == ["fever", "infant"]


def test_irregular_and_short_words_stem_as_in_rouge_score():
    text = "dying skies news proceed innings ties died was dies sses ally eyed owing yyyy"
    assert stems(text) == PEER.tokenize(text)


@settings(max_examples=1500)
@given(st.text("aeiybtlswx1", max_size=6), st.lists(st.sampled_from(SUFFIXES.split()), max_size=3))
def test_any_pile_of_suffixes_stems_as_in_rouge_score(root, suffixes):
    word = root + "".join(suffixes)
    assert stems(word) == PEER.tokenize(word)


def test_stemming_does_not_import_nltk():
    code = "import sys, ebmsum.text.stems; sys.exit('nltk' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
