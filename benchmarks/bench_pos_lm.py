"""Training the 7-gram POS language model, beside `lmplz` with the same pruning.

`large` is ten million generated tags, or a hundred million with EBMSUM_BENCH_FULL=1. With no
`lmplz` on the PATH, the baseline is only counting the 7-grams, with `collections.Counter`.
"""

import lzma
import os
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.compression.pos_lm import ARPA
from ebmsum.compression.pos_training import SHIPPED_TAGS, train

ORDER = 7
_CHAINS = 10_000
# For its discounts, lmplz takes the raw count of each order's last n-gram, not the adjusted one.
# Among some 2,000 bigrams that one count can show in the third decimal place.
_TOLERANCE = 0.01


def run(setting: Setting) -> Iterator[Timing]:
    small, large = setting.scratch / "shipped-tags.txt", setting.scratch / "generated-tags.txt"
    small.write_bytes(lzma.decompress(SHIPPED_TAGS.read_bytes()))
    generate(small, large, 100_000_000 if os.environ.get("EBMSUM_BENCH_FULL") else 10_000_000)
    ours, theirs = setting.scratch / "pos_lm", setting.scratch / "lmplz.arpa"
    for size, tags in (("small", small), ("large", large)):
        training = partial(train, [tags], ours, {"order": ORDER})
        threshold = training().threshold
        ours_s = seconds(training, 1)
        if shutil.which("lmplz"):
            peer, peer_s = "lmplz", seconds(partial(lmplz, tags, theirs, threshold), 1)
            assert largest_difference(ours / ARPA, theirs) < _TOLERANCE
        else:
            peer, peer_s = "Counter (counting only)", seconds(partial(count, tags), 1)
        yield Timing("pos-lm", size, peer, ours_s, peer_s)
        tags.unlink()


def generate(sample: Path, out: Path, size: int) -> None:
    """Write about `size` tags from the sample's own trigram distribution, seeded."""
    names, tags = np.unique(sample.read_bytes().replace(b"\n", b" | ").split(), return_inverse=True)
    words = np.array([b"\n" if name == b"|" else name + b" " for name in names])
    end = int(np.flatnonzero(names == b"|")[0])
    # Each step goes on from a random place in the sample that has the same last two tags.
    contexts = np.roll(tags, 2) * len(names) + np.roll(tags, 1)
    followers = tags[np.argsort(contexts, kind="stable")]
    counts = np.bincount(contexts, minlength=len(names) ** 2)
    starts = np.cumsum(counts) - counts
    random = np.random.default_rng(0)
    state = np.full(_CHAINS, contexts[0])
    chains = np.empty((_CHAINS, size // _CHAINS), np.uint8)
    for step in range(chains.shape[1]):
        chains[:, step] = drawn = followers[starts[state] + random.integers(counts[state])]
        state = state % len(names) * len(names) + drawn
    with out.open("wb") as file:
        for chain in chains:
            file.write(b"".join(words[chain].tolist()) + (b"" if chain[-1] == end else b"\n"))


def lmplz(tags: Path, out: Path, threshold: int) -> None:
    command = f"lmplz --order {ORDER} --memory 3G --discount_fallback --prune 0 0 {threshold}"
    places = ["--temp_prefix", out.parent, "--text", tags, "--arpa", out]
    subprocess.run([*command.split(), *places], check=True, capture_output=True)


def count(tags: Path) -> None:
    counts = Counter()
    with tags.open() as lines:
        for line in lines:
            words = ["<s>"] * (ORDER - 1) + line.split() + ["</s>"]
            counts.update(map(" ".join, zip(*(words[at:] for at in range(ORDER)), strict=False)))


def largest_difference(first: Path, second: Path) -> float:
    """Between the log probabilities and back-off weights of two files with the same n-grams."""
    ours, theirs = _entries(first), _entries(second)
    assert ours.keys() == theirs.keys()
    return np.abs(np.array(list(ours.values())) - [theirs[ngram] for ngram in ours]).max()


def _entries(arpa: Path) -> dict[str, tuple[float, float]]:
    with arpa.open() as lines:
        rows = ([*line.rstrip().split("\t"), "0"] for line in lines if "\t" in line)
        return {row[1]: (float(row[0]), float(row[2])) for row in rows}
