"""Training the POS language model from tag files."""

from collections.abc import Sequence
from pathlib import Path

from ebmsum.bundle import MODELS
from ebmsum.compression.arpa import write_arpa, write_pair_arpa
from ebmsum.compression.kneser_ney import Model, estimate
from ebmsum.compression.ngram_counts import MAX_ORDER, count_ngrams
from ebmsum.compression.pos_lm import ARPA, PAIR_ARPA
from ebmsum.config import Settings
from ebmsum.errors import EbmsumError

SHIPPED_TAGS = MODELS / "pos-tags.xz"


def train(tag_files: Sequence[Path], out_folder: Path, settings: Settings) -> Model:
    """Write the model of `tag_files` to `out_folder`, for `pos_lm.LanguageModel` to open."""
    order = settings["order"]
    if not 2 <= order <= MAX_ORDER:
        raise EbmsumError(f"config: pos_lm.order is {order}; choose 2 to {MAX_ORDER}")
    tags, counts = count_ngrams(tag_files, order)
    if not len(counts.keys):
        names = ", ".join(map(str, tag_files))
        raise EbmsumError(f"{names}: no tags to train on; give pos_lm.corpus some running text")
    model = estimate(tags, counts, order)
    out_folder = Path(out_folder)
    out_folder.mkdir(parents=True, exist_ok=True)
    write_arpa(model, out_folder / ARPA)
    write_pair_arpa(model, out_folder / PAIR_ARPA)
    return model
