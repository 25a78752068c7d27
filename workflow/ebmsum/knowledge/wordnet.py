"""WordNet as a graph of synsets and a lexicon, both mapped into memory."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.graph import Graph

_FILES = {"a": "adj", "n": "noun", "r": "adv", "v": "verb"}
_PART_OF_SPEECH = {"JJ": "a", "NN": "n", "RB": "r", "VB": "v"}
_INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"})
# Morphy's rules of detachment, as ending:replacement.
_DETACHMENTS = {
    "a": "er: est: er:e est:e",
    "n": "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
    "r": "",
    "v": "s: ies:y es:e es: ed:e ed: ing:e ing:",
}
_REMEMBERED_WORDS = 1 << 16


def build_wordnet(source: Path, out: Path) -> None:
    """Turn WordNet's database files into arrays.

    A node is a synset, labelled like `n02084071`. Every pointer is an edge, whether it joins two
    synsets or two of their words.
    """
    pointers: dict[str, list[str]] = {}
    senses: list[tuple[str, str]] = []
    exceptions: list[tuple[str, str]] = []
    for pos, name in _FILES.items():
        for place, fields in _rows(source / f"data.{name}"):
            pointers[pos + fields[0]] = _pointers(fields, place)
        for place, fields in _rows(source / f"index.{name}"):
            senses += [(pos + fields[0], pos + offset) for offset in _offsets(fields, place)]
        for _, (form, *bases) in _rows(source / f"{name}.exc"):
            exceptions += [(pos + form, base) for base in bases]

    labels = sorted(pointers)
    node = {label: number for number, label in enumerate(labels)}
    try:
        targets = np.array([node[target] for label in labels for target in pointers[label]])
        sense_nodes = np.array([node[label] for _, label in senses], np.int32)
    except KeyError as error:
        raise EbmsumError(
            f"{source}: synset {error.args[0]} is referred to but not defined; a data file is "
            "cut short. Replace the folder with a whole copy of WordNet."
        ) from error
    sources = np.repeat(np.arange(len(labels)), [len(pointers[label]) for label in labels])
    Graph.from_edges(_encoded(labels), sources, targets).save(out)
    _save_table(out, "senses", [key for key, _ in senses], sense_nodes)
    bases_array = _encoded([base for _, base in exceptions])
    _save_table(out, "exceptions", [key for key, _ in exceptions], bases_array)


def _rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The place and fields of each line, without the licence header and the glosses."""
    if not path.is_file():
        raise EbmsumError(f"{path}: no such file. The folder must hold WordNet's database files.")
    for number, line in enumerate(path.read_text("utf-8", "replace").splitlines(), 1):
        if not line.startswith(" ") and (fields := line.partition(" | ")[0].split()):
            yield f"{path}, line {number}", fields


def _pointers(fields: list[str], place: str) -> list[str]:
    try:
        first = 5 + 2 * int(fields[3], 16)
        starts = range(first, first + 4 * int(fields[first - 1]), 4)
        return [fields[at + 2].replace("s", "a") + fields[at + 1] for at in starts]
    except (IndexError, ValueError) as error:
        raise EbmsumError(f"{place}: not a synset. Use a whole copy of WordNet.") from error


def _offsets(fields: list[str], place: str) -> list[str]:
    try:
        return fields[6 + int(fields[3]) :]
    except (IndexError, ValueError) as error:
        raise EbmsumError(f"{place}: not an index entry. Use a whole copy of WordNet.") from error


def _encoded(texts: list[str]) -> NDArray[np.bytes_]:
    return np.array([text.encode() for text in texts], np.bytes_)


def _save_table(folder: Path, name: str, keys: list[str], values: NDArray) -> None:
    encoded = _encoded(keys)
    order = np.argsort(encoded, kind="stable")
    np.save(folder / f"{name}_keys.npy", encoded[order])
    np.save(folder / f"{name}_values.npy", values[order])


class _Table:
    """Sorted keys, each with one or more values in their original order."""

    def __init__(self, folder: Path, name: str) -> None:
        self._keys = np.asarray(np.load(folder / f"{name}_keys.npy", "r"))
        self._values = np.asarray(np.load(folder / f"{name}_values.npy", "r"))

    def __getitem__(self, key: str) -> list:
        encoded = key.encode(errors="replace")
        if len(encoded) > self._keys.itemsize:
            return []
        wanted = np.array(encoded, self._keys.dtype)  # any other width would copy all the keys
        first, last = self._keys.searchsorted(wanted), self._keys.searchsorted(wanted, "right")
        return self._values[first:last].tolist()


class WordNet:
    """What `build_wordnet` wrote. A sense is a node of `graph`."""

    def __init__(self, folder: Path) -> None:
        self.graph = Graph.open(folder)
        self._senses = _Table(folder, "senses")
        self._exceptions = _Table(folder, "exceptions")
        self._entry = lru_cache(_REMEMBERED_WORDS)(self._look_up)

    def senses(self, word: str, penn_tag: str) -> tuple[int, ...]:
        """The synsets of all the word's base forms, commonest first; none for a function word."""
        return self._entry(word.lower(), penn_tag)[1]

    def lemma(self, word: str, penn_tag: str) -> str:
        """The word's base form in lower case, or the word itself if WordNet lacks it."""
        return self._entry(word.lower(), penn_tag)[0]

    def _look_up(self, word: str, penn_tag: str) -> tuple[str, tuple[int, ...]]:
        pos = _PART_OF_SPEECH.get(penn_tag[:2])
        if pos is None:
            return word, ()
        form = word.replace(" ", "_")
        bases = [base.decode() for base in self._exceptions[pos + form]] or _detached(form, pos)
        # Morphy tries the form itself first, which makes "effects" a person's belongings.
        forms = [*bases, form] if penn_tag in _INFLECTED else [form, *bases]
        known = {base: senses for base in forms if (senses := self._senses[pos + base])}
        synsets = dict.fromkeys(sense for senses in known.values() for sense in senses)
        return (next(iter(known)).replace("_", " ") if known else word), tuple(synsets)


def _detached(form: str, pos: str) -> list[str]:
    rules = (rule.split(":") for rule in _DETACHMENTS[pos].split())
    return [form.removesuffix(old) + new for old, new in rules if form.endswith(old)]
