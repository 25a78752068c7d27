"""Abbreviations that a text defines in brackets (Schwartz and Hearst 2003), and their expansion."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ebmsum.text.word_sets import word_set

# A bracket may hold tight ones of its own, as in "(PGE(2))"; spaced ones are matched on their own.
_BRACKET = re.compile(r"(?<=\s)[(\[](?=((?:[^()\[\];,]|,\S|(?<=\S)\(\S{1,6}?\)){1,90})[)\];,])")
_MAY_DEFINE = re.compile(r"[^=<>%±A-Za-z]*[A-Za-z][^=<>%±]*")
_CLAUSE_BREAK = re.compile(r"[.;:?!](?<!\b[A-Z]\.)\s|\s[(\[](?![^()\[\]]*[)\]])|\n")
_WORD = re.compile(r"[^\W_]+")
_NOT_SHORT = re.compile(r"^(?:[IVX]+|i+|[a-z]{6,}|[\d.]+ ?[a-z/]+|[A-Z]?[a-z]+ \S+)$")
_FUNCTION_WORDS = word_set(
    """a an and as at by for from in of on or than that the to was were with is are"""
)
_CLAUSE_WORDS = word_set("was were is are that than which had has have versus vs")
_EPONYM = re.compile(r"\w+(?:['’]|-[A-Z]| (?:disease|syndrome|test|scale|score|pylori|coli)\b)")
_ARTICLE = re.compile(r"(?:(?<![^\s(])a|^A)(n?) $")
_VOWEL = re.compile(r"[aeio]|u(?![nrst][aeio])|un[^i]", re.IGNORECASE)
_REACH = 200  # characters before a bracket that a long form may span


def definitions(text: str) -> dict[str, str]:
    """Each short form that `text` defines, with its long form; the first definition counts."""
    found: dict[str, str] = {}
    for bracket in _BRACKET.finditer(text):
        inside = bracket[1].strip()
        if not _MAY_DEFINE.fullmatch(inside):
            continue
        before = text[max(0, bracket.start() - _REACH) : bracket.start()]
        clause = _CLAUSE_BREAK.split(before)[-1].strip()
        if _is_short(inside) and (long := _long_form(inside, clause)):
            found.setdefault(inside, _uncapitalised(long, text) if long == clause else long)
        elif clause and _is_spelt_out(short := clause.split()[-1], inside):
            found.setdefault(short, inside)
    return found


def agreed(documents: Iterable[Mapping[str, str]]) -> dict[str, str]:
    """The definitions on which no two documents differ, case and hyphens aside."""
    spellings: dict[str, dict[str, str]] = defaultdict(dict)
    for defined in documents:
        for short, long in defined.items():
            spellings[short].setdefault("".join(_WORD.findall(long.lower())).rstrip("s"), long)
    return {short: long for short, s in spellings.items() if len(s) == 1 for long in s.values()}


def with_plurals(definitions: Mapping[str, str]) -> dict[str, str]:
    """The definitions, with "RCTs" added for "RCT" and the other way round."""
    others = {}
    for short, long in definitions.items():
        if not short.endswith("s"):
            others[short + "s"] = _plural(long)
        elif len(short) > 2 and not short[-2].islower():
            others[short[:-1]] = re.sub(r"(?<![siu])s$", "", re.sub(r"ies$", "y", long))
    return {**others, **definitions}


class Edit(NamedTuple):
    """A stretch of text and what takes its place: a long form, or nothing for a definition."""

    start: int
    end: int
    text: str


def edits(text: str, definitions: Mapping[str, str]) -> list[Edit]:
    """The changes that spell out short forms, left to right.

    Single letters stay: "P" for placebo is also the P of "P < 0.05".
    """
    if not any(short.removesuffix("s") in text for short in definitions):
        return []
    forms = with_plurals(definitions).items()
    found = [edit for short, long in forms if short[1:] for edit in _edits(text, short, long)]
    kept: list[Edit] = []
    for edit in sorted(found, key=lambda edit: (edit.start, -edit.end)):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
    return kept


def expand(text: str, definitions: Mapping[str, str]) -> str:
    """`text` with long forms in place of short ones, and without the brackets that define them.

    An "a" or "an" before a short form is made to agree with the long form.
    """
    pieces, done = [], 0
    for start, end, long in edits(text, definitions):
        before = text[done:start]
        if start == 0 and long.partition(" ")[0].islower():
            long = long[0].upper() + long[1:]
        if long[:1].isalpha() and (article := _ARTICLE.search(before[-5:])):
            before = before[: -len(article[1]) - 1] + ("n " if _VOWEL.match(long) else " ")
        pieces += [before, long]
        done = end
    return "".join(pieces) + text[done:]


def _edits(text: str, short: str, long: str) -> Iterator[Edit]:
    end = 0
    while (start := text.find(short, end)) >= 0:
        end = start + len(short)
        if text[start - 1 : start].isalnum() or text[end : end + 1].isalnum():
            continue
        before = text[max(0, start - _REACH) : start]
        # "two drugs (ASA, warfarin)" uses a short form and does not define it.
        defines = before.endswith((" (", " [")) and _ends_with(before[:-2], short, long)
        if defines and text.startswith((")", "]"), end):
            yield Edit(start - 2, end + 1, "")
        elif defines and text.startswith(("; ", ", "), end):
            yield Edit(start, end + 2, "")
        elif text.startswith((f" ({long})", f" [{long}]"), end):
            yield Edit(start, end + len(long) + 3, long)
        else:
            yield Edit(start, end, long)


def _ends_with(text: str, short: str, long: str) -> bool:
    """Whether `text` ends in the long form, perhaps spelt a little differently."""
    ending = long.lower().rstrip("s")
    written = text.lower().rstrip("s")
    return written.endswith(ending) or (
        written.endswith(ending[-3:]) and bool(_long_form(short, text))
    )


def _plural(long: str) -> str:
    if long.endswith("s") or re.search(r" (?:of|for|to|in) ", long):
        return long
    return re.sub(r"(?<=[^aeiou])y$", "ie", long) + "s"


def _is_short(form: str) -> bool:
    return (
        0 < len(form) <= 12
        and form.count(" ") < 2
        and form[0].isalnum()
        and (len(form) > 1 or form.isupper())
        and (not _NOT_SHORT.search(form) or form in ("IV", "VI"))
    )


def _is_spelt_out(short: str, inside: str) -> bool:
    """Whether `inside` is the long form in "SF (long form)"."""
    return (
        sum(map(str.isupper, short)) > 1
        and len(inside) > 2 * len(short)
        and _is_short(short)
        and _long_form(short, inside) == inside
    )


def _long_form(short: str, clause: str) -> str:
    """The end of `clause` that `short` abbreviates, or nothing."""
    letters = [letter for letter in short.lower() if letter.isalnum()]
    window = " ".join(clause.split()[-min(len(letters) + 5, 2 * len(letters)) :])
    lowered = window.lower()
    if len(lowered) != len(window) or not window:
        return ""
    start = _by_initials(letters[:-1] if re.search(r"[A-Z]s$", short) else letters, lowered)
    if start < 0 and len(letters) > 1:
        start = _by_letters(letters, lowered)
    if start < 0:
        return ""
    # In "serum sicknesslike reaction (SSLR)" the first word may seem to hold both letters.
    if letters[:1] == letters[1:2] and start and not _starts_twice(letters[0], lowered[start:]):
        before = lowered.rfind(" ", 0, start - 1) + 1
        start = before if lowered[before] == letters[0] else start
    # A long form starts with a whole chemical name: "5-hydroxytryptamine (HT)".
    while start > 1 and window[start - 1] == "-" and not window[start - 2].isalpha():
        start = window.rfind(" ", 0, start) + 1
    long = window[start:]
    words = long.lower().split()
    unfit = (
        len(long) < len(short) + 2
        or short in long.split()
        or words[0] in _FUNCTION_WORDS
        or (words[0].endswith("ed") and words[1:2] == ["to"])
        or words[-1] in _FUNCTION_WORDS - {"a"}
        or not _CLAUSE_WORDS.isdisjoint(words)
        or long.count("(") != long.count(")")
        or _skipped_words(letters, words) > 2
    )
    return "" if unfit else long


def _starts_twice(letter: str, long: str) -> bool:
    return [word[0] for word in _WORD.findall(long)].count(letter) > 1


def _by_initials(letters: list[str], window: str) -> int:
    """Where the words start whose initials are `letters`, passing over function words.

    Tried first, since `_by_letters` stops short in "American Academy of Pediatrics (AAP)".
    """
    wanted = len(letters)
    for word in reversed(list(_WORD.finditer(window))):
        if word[0][0] == letters[wanted - 1] and (wanted > 1 or word[0] not in _FUNCTION_WORDS):
            wanted -= 1
            if not wanted:
                return word.start()
        elif word[0] not in _FUNCTION_WORDS and word[0] != "s":
            break
    return -1


def _by_letters(letters: list[str], window: str) -> int:
    """Schwartz and Hearst's match: the letters in order, the first at the start of a word."""
    place = len(window)
    for letter in reversed(letters[1:]):
        place = window.rfind(letter, 0, place)
        if place < 0:
            return -1
    for word in reversed(list(_WORD.finditer(window))):
        if word.start() < place and word[0][0] == letters[0] and word[0] not in _FUNCTION_WORDS:
            return word.start()
    return -1


def _skipped_words(letters: list[str], words: list[str]) -> int:
    return sum(word[0] not in letters and word not in _FUNCTION_WORDS for word in words)


def _uncapitalised(long: str, text: str) -> str:
    """A long form that opens a sentence, as it would be written inside one."""
    first = long.split()[0]
    named = not long[1:].islower() or _EPONYM.match(long)
    if named or re.search(rf"[a-z,] {re.escape(first)}", text):
        return long
    return long[0].lower() + long[1:]
