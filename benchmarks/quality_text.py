"""Abbreviations against Ab3P; sentence boundaries and Penn tags against CRAFT's dev articles."""

import lzma
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path

from ebmsum.text.abbreviations import definitions
from ebmsum.text.sentences import sentence_spans
from ebmsum.text.tagging import Tagger, open_tagger

Sentence = tuple[str, list[tuple[str, str]]]
"""A sentence's text, and its gold words with their tags."""

_TAGGED_EVERY = 4  # sentences; tagging them all takes longer and says the same


def abbreviation_figures(path: Path) -> dict[str, float]:
    """Precision and recall of (short form, long form) pairs, case aside."""
    right = found = wanted = 0
    for record in path.read_text("utf-8", errors="replace").strip().split("\n\n"):
        lines = record.strip("\n").split("\n")[1:]
        text = "\n".join(line for line in lines if not line.startswith(("  ", "//")))
        pairs = (line.lower().split("|") for line in lines if line.startswith("  ") and "|" in line)
        gold = {(short.strip(), long.strip()) for short, long, *_ in pairs}
        ours = {(short.lower(), long.lower()) for short, long in definitions(text).items()}
        right, found, wanted = right + len(ours & gold), found + len(ours), wanted + len(gold)
    return {"ab3p_precision": right / found, "ab3p_recall": right / wanted}


def paragraphs(path: Path) -> Iterator[list[Sentence]]:
    """The paragraphs of a CoNLL-U file."""
    for paragraph in lzma.decompress(path.read_bytes()).decode().split("# newpar")[1:]:
        sentences = []
        for block in paragraph.split("# text = ")[1:]:
            text, *lines = block.split("\n")
            rows = (line.split("\t") for line in lines if line[:1].isdigit())
            sentences.append((text.strip(), [(row[1], row[4]) for row in rows]))
        yield sentences


def boundary_figures(gold: list[list[Sentence]]) -> dict[str, float]:
    """Boundaries inside paragraphs; the end of a paragraph would be a free point.

    CRAFT also ends a sentence after a heading, which has no mark once the layout is gone.
    """
    right = found = wanted = marked = 0
    for paragraph in gold:
        texts = [text for text, _ in paragraph]
        theirs = {end - 1 for end in accumulate(len(text) + 1 for text in texts[:-1])}
        ours = {end for _, end in list(sentence_spans(" ".join(texts)))[:-1]}
        right, found, wanted = right + len(ours & theirs), found + len(ours), wanted + len(theirs)
        marked += sum(text.rstrip("\"')]")[-1:] in ".?!" for text in texts[:-1])
    return {
        "craft_boundary_precision": right / found,
        "craft_boundary_recall": right / wanted,
        "craft_boundary_f1": 2 * right / (found + wanted),
        "craft_marked_boundary_f1": 2 * right / (found + marked),
    }


def tag_figures(gold: list[Sentence], tagger: Tagger) -> dict[str, float]:
    """Accuracy on the gold tokens that our tokeniser also finds, and their share of all."""
    pairs, tokens = [], 0
    for (_, words), ours in zip(gold, tagger.tag(text for text, _ in gold), strict=True):
        tags = _by_place([(token.text, token.tag) for token in ours])
        pairs += [(tag, tags[place]) for place, tag in _by_place(words).items() if place in tags]
        tokens += len(words)
    # CRAFT tags the names of genes and strains as common nouns.
    merged = sum(a.replace("NNP", "NN") == b.replace("NNP", "NN") for a, b in pairs)
    return {
        "craft_tokens_aligned": len(pairs) / tokens,
        "craft_tag_accuracy": sum(a == b for a, b in pairs) / len(pairs),
        "craft_tag_accuracy_nouns_merged": merged / len(pairs),
    }


def _by_place(words: list[tuple[str, str]]) -> dict[tuple[int, str], str]:
    ends = accumulate(len(word) for word, _ in words)
    return {(end, word): tag for end, (word, tag) in zip(ends, words, strict=True)}


def measure(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    craft = list(paragraphs(data / "tagging" / "dev.conllu.xz"))
    sample = [sentence for paragraph in craft for sentence in paragraph][::_TAGGED_EVERY]
    return (
        abbreviation_figures(data / "abbreviations" / "MED1250_labeled")
        | boundary_figures(craft)
        | tag_figures(sample, open_tagger(files["tagger"]))
    )
