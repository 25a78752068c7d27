"""Training data for the POS language model: one sentence a line, tags only, no words."""

import lzma
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from ebmsum.compression.corpus_text import corpus_files, paragraphs
from ebmsum.text.sentences import split_text
from ebmsum.text.tagging import Tagger

SHIPPED_PARTS = 5
"""The shipped tags are part 0 of this many, from the trial reports in docs/method.md."""

# Anything longer is a table or a list, and would take the tagger's memory with it.
_LONGEST_SENTENCE = 2_000


def tag_corpus(
    paths: Iterable[Path],
    tagger: Tagger,
    out: Path,
    limit: int | None = None,
    part: int = 0,
    parts: int = 1,
) -> int:
    """Write the tags of every `parts`-th paragraph, from number `part` on, and count them.

    `out` is compressed if it ends in `.xz`. Writing stops with the sentence that reaches `limit`.
    """
    texts = (text for file in corpus_files(paths) for text in paragraphs(file) if text)
    sentences = (
        sentence
        for text in islice(texts, part, None, parts)
        for sentence in split_text(text)
        if len(sentence) <= _LONGEST_SENTENCE
    )
    written = 0
    with (lzma.open if Path(out).suffix == ".xz" else open)(out, "wb") as file:
        for tokens in tagger.tag(sentences):
            file.write(" ".join(token.tag for token in tokens).encode() + b"\n")
            written += len(tokens)
            if limit is not None and written >= limit:
                break
    return written
