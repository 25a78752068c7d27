import math

import numpy as np

from ebmsum.findings.expectation import REPEATS, Expectation
from ebmsum.findings.keys import gram_keys, text_keys
from ebmsum.findings.selection import Aim, Option, select

CHANCES = {"zinc": 0.9, "honey": 0.8, "steam": 0.3, "works": 0.1, "helps": 0.1}
TEXTS = ["zinc works", "zinc helps", "honey helps", "steam works"]


def chosen(room, clash=lambda *_: False, required=()):
    keys = text_keys(" ".join(CHANCES))
    chances = np.zeros((len(keys) + 1, REPEATS), np.float32)
    chances[:-1, 0] = np.array(list(CHANCES.values()))[keys.argsort()]
    expectation = Expectation(np.zeros(4, np.float32), np.sort(keys), chances)
    options = [Option("d", (n,), (t,), gram_keys(t), 2, 0) for n, t in enumerate(TEXTS)]
    found = select(
        options, expectation, Aim(5, 1, 0, 0), room, clash, [options[n] for n in required]
    )
    return sorted(option.texts[0] for option in found)


def test_a_word_counts_only_as_often_as_the_reference_is_likely_to_use_it():
    assert chosen((2, math.inf)) == ["honey helps", "zinc works"]


def test_options_that_clash_are_not_chosen_together():
    def clash(one, other):
        return {one.texts[0].split()[0], other.texts[0].split()[0]} == {"zinc", "honey"}

    assert chosen((2, math.inf), clash) == ["steam works", "zinc helps"]


def test_required_options_stay_unless_they_do_not_fit():
    assert chosen((math.inf, 5), required=[3]) == ["steam works", "zinc helps"]
    assert chosen((1, math.inf), required=[2, 3]) == []
