"""What a question names, and where a text mentions it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from ebmsum.bundle import LISTS
from ebmsum.text.stems import stem
from ebmsum.text.stop_words import STOP_WORDS

_WORD = re.compile(r"[^\W_]+")
_GREEK = {"α": " alpha ", "β": " beta "}
_LONGEST_NAME = 4
# A name this short is matched as a whole word, and one this long also inside a word ("statin").
_WHOLE, _INSIDE = 4, 6
# The stems that the WHO gives to classes of drug (International Nonproprietary Names).
_DRUG = re.compile(
    r"[a-z]{2,}(?:pril|sartan|olol|ilol|alol|dipine|statin|fibrate|parin|xaban|gatran|grel|azole"
    r"|cillin|mycin|micin|cycline|floxacin|vir|mab|nib|[ar]cept|gliptin|gliflozin|glitazone|formin"
    r"|glutide|triptan|oxetine|faxine|opram|traline|triptyline|pramine|azepam|zolam|apine|idone"
    r"|peridol|caine|profen|fenac|coxib|oxicam|olone|asone|isone|onide|(?<!s)terol|lukast|tidine"
    r"|tadine|setron|dronate|afil|[lz]osin|steride|thiazide|semide|pentin|gabalin|codone|adol"
    r"|pressin|cromil|phenidate|nicline|propion|trexate|purinol|iramate|exone|pidem|tropium|mectin"
    r"|afine|[ainp]tide|oxacin|vudine|afinil|relin|prost|platin|taxel|rubicin|oxifene?|azine"
    r"|orphine|barbital|fungin|penem)s?|aspirin|warfarin|insulin|lithium|digoxin|morphine|naproxen"
    r"|melatonin|colchicine|statins?|acetaminophen|paracetamol|zinc|magnesium"
)
# A word that ends so, and that no training record has, is taken for a new drug.
_COINED = re.compile(r"[a-z]{4,}(?:ide|ine?|ol|one|ate|[ai]b|an|il|[eoa]x|am)")
# The subject of "Does X reduce...", "Is X safe..." or "How effective is X for...".
_SUBJECT = re.compile(
    r" (?:(?:does|do|can|will) (?P<acts>.+?) (?:help|improve|reduce|prevent|relieve|cause|work"
    r"|treat|decrease|increase|lower|raise|shorten|worsen|affect|cure|slow|delay|speed|protect"
    r"|benefit)|(?:is|are) (?P<is>.+?) (?:an? )?(?:effective|safe|useful|helpful|beneficial|harmful"
    r"|good)|how (?:effective|safe|useful|beneficial) (?:is|are) (?P<how>.+?) (?:for|in|at|as)"
    r"|(?:effect|effects|efficacy|effectiveness|safety) of (?P<of>.+?) (?:for|in|on)) "
)


@dataclass(frozen=True)
class Term:
    """A word or a name of the question, from its word `start` to just before its word `end`.

    A plain text mentions it if it holds one of `forms`, or matches `initials`. A `listed` term
    is among the synonyms, and an `intervention` is the drug or other thing that is asked about.
    """

    text: str
    start: int
    end: int
    forms: tuple[str, ...]
    initials: str
    listed: bool
    drug: bool
    intervention: bool = False

    def mentions(self, text: str) -> int:
        """How often a text from `plain` names it."""
        found = sum(map(text.count, self.forms))
        return len(re.findall(self.initials, text)) if self.initials and not found else found


def plain(text: str) -> str:
    """Lower-case words in American spelling, with a space on either side of each."""
    text = text.lower()
    for letter, name in _GREEK.items():
        text = text.replace(letter, name)
    return f" {' '.join(_WORD.findall(text))} ".replace("ae", "e").replace("oe", "e")


def terms_of(question: str, unseen: Callable[[str], bool] = lambda _: False) -> list[Term]:
    """The question's terms in order, without the words that only frame it.

    `unseen` tells the words that no training record has.
    """
    for letter, name in _GREEK.items():
        question = question.replace(letter, name)
    written = _WORD.findall(question)
    words = [plain(word).strip() for word in written]
    subject = _subject(written)
    shouted = question.isupper() and len(words) > 2
    terms: dict[tuple[str, ...], Term] = {}
    for start, end, names in _names(words, written):
        text = " ".join(written[start:end])
        acronym = text.removesuffix("s")
        spelt = acronym.isupper() and acronym.isalpha() and 2 < len(acronym) < 7 and not shouted
        initials = "".join(rf" {letter}\w+" for letter in acronym.lower()) if spelt else ""
        forms = tuple(dict.fromkeys(form for name in names for form in _forms(name)))
        listed = bool(_synonyms_of(names[0]))
        coined = not listed and _COINED.fullmatch(text.lower()) and unseen(text)
        drug = bool(coined or _DRUG.fullmatch(text.lower()))
        terms.setdefault(forms, Term(text, start, end, forms, initials, listed, drug))
    found = list(terms.values())
    drugs = [term for term in found if term.drug]
    # "Nondrug" and the like name no one thing.
    acting = [term for term in found if term.start in subject and term.text[:3].lower() != "non"]
    named = acting if acting and not any(term in drugs for term in acting) else drugs
    return [replace(term, intervention=term in named) for term in found]


def phrases(terms: Sequence[Term]) -> list[str]:
    """The terms as the question wrote them, with neighbours joined."""
    joined: list[str] = []
    for index, term in enumerate(terms):
        if index and terms[index - 1].end == term.start:
            joined[-1] += f" {term.text}"
        else:
            joined.append(term.text)
    return joined


def names_its_class(drug: Term, title: str, text: str) -> bool:
    """Whether a plain text is about the drug's class, and its title about no one drug."""
    name = plain(drug.text).strip()
    classes = [wide for wide, names in _synonyms().items() if name in names]
    return any(form in text for wide in classes for form in _forms(wide)) and not any(
        map(_DRUG.fullmatch, title.split())
    )


def _subject(written: Sequence[str]) -> range:
    text = f" {' '.join(written).lower()} "
    if (found := _SUBJECT.search(text)) is None:
        return range(0)
    start, end = found.span(str(found.lastgroup))
    return range(text.count(" ", 1, start), text.count(" ", 1, end) + 1)


def _names(words: Sequence[str], written: Sequence[str]) -> Iterator[tuple[int, int, list[str]]]:
    """Each term's first word, the word after it, and all its names."""
    start = 0
    while start < len(words):
        word, lower = words[start], written[start].lower()
        for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
            if names := _synonyms_of(" ".join(words[start:end])):
                yield start, end, names
                break
        else:
            framing = lower in STOP_WORDS or stem(lower) in framing_stems()
            if word in ("vitamin", "hepatitis", "type") and len("".join(words[end : end + 1])) == 1:
                end += 1
                yield start, end, [" ".join(words[start:end]), *([word] if framing else [])]
            elif not framing and len(word) > 1 and not word.isdigit():
                yield start, end, [word, _root(word)]
        start = end


def _root(word: str) -> str:
    """What a word shares with its other forms: "diverticul" for "diverticulosis"."""
    root = stem(word)
    # A stem may end in a letter that the word lacks, as "therapi" does.
    while not word.startswith(root):
        root = root[:-1]
    if not _DRUG.fullmatch(word):
        root = root[: max(8, len(word) - 4)]
    return f"non {root[3:]}" if root.startswith("non") and len(root) > _INSIDE else root


def _forms(name: str) -> list[str]:
    if len(name) <= _WHOLE:
        endings = ("", "s", "ed", "ing", "e", "es") if len(name) == _WHOLE else ("", "s")
        return [f" {name}{ending} " for ending in endings]
    return [name if len(name) >= _INSIDE else f" {name}"]


def _synonyms_of(phrase: str) -> list[str]:
    """The other names of a phrase that is a listed name, give or take the end of its last word."""
    table, last = _synonyms(), phrase.rfind(" ") + 1
    for cut in range(len(phrase), max(last, len(phrase) - 7), -1):
        name = phrase[:cut]
        if name in table and (len(name) > _WHOLE or phrase[cut:] in ("", "s", "ing", "e", "ity")):
            return [phrase, *table[name]]
    return []


def _lines(name: str) -> list[str]:
    return [line for line in (LISTS / name).read_text("utf-8").splitlines() if line[:1] != "#"]


@cache
def framing_stems() -> frozenset[str]:
    """The stems of words that name no drug, population or outcome."""
    return frozenset(stem(word) for line in _lines("question-words.txt") for word in line.split())


@cache
def _synonyms() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for line in _lines("synonyms.txt"):
        same, _, narrower = (
            [plain(name).strip() for name in part.split(",")] for part in line.partition(" > ")
        )
        for name in same:
            table.setdefault(name, []).extend(filter(None, (*same, *narrower)))
    return table
