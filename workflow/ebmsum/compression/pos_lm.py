"""Scoring tag sequences with the POS language model, through stock kenlm."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import kenlm

from ebmsum.errors import EbmsumError

ARPA = "tags.arpa"
PAIR_ARPA = "tag-pairs.arpa"


def pair(first: str, second: str) -> str:
    """The word that stands for two neighbouring tags."""
    return f"{first}|{second}"


class LanguageModel:
    """The model in a folder that `pos_training.train` wrote."""

    def __init__(self, folder: Path) -> None:
        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        path = Path(folder) / PAIR_ARPA
        try:
            self._model = kenlm.Model(str(path), config)
        except OSError:
            raise EbmsumError(
                f"{path}: missing or not an ARPA file; delete its folder to have it rebuilt"
            ) from None

    def log_probability(self, tags: Sequence[str]) -> float:
        """log10 P(tags, and then the sentence's end). Tags never seen in training are `<unk>`."""
        known = (tag if pair(tag, tag) in self._model else "<unk>" for tag in tags)
        pairs = " ".join(pair(*two) for two in pairwise(("<s>", *known, "</s>")))
        return self._model.score(pairs, bos=False, eos=False)

    def score(self, tags: Sequence[str]) -> float:
        """The geometric mean of the tags' probabilities (ShafieiBavani et al. 2016, Eq. 9)."""
        return 10 ** (self.log_probability(tags) / len(tags))
