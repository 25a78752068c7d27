"""How many took part in a study, who they were, and what the treatment was compared with."""

import re

from ebmsum.documents.document import Document
from ebmsum.evidence.cues import any_word, folded
from ebmsum.text.sentences import Sentence, split_document

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split())
}
_NUMBER_WORD = "(?:" + "|".join([*sorted(_VALUES, key=len, reverse=True), "hundred|thousand"]) + ")"
_PEOPLE = (
    r"(?:(?:out|in)?patients|participants|subjects|(?:wo)?men|adults|children|infants|adolescents"
    r"|people|persons|individuals|volunteers|smokers|neonates|newborns|babies|girls|boys|mothers"
    r"|students|residents|athletes|veterans|workers|nurses|physicians|males|females|recruits"
    r"|runners|couples|teenagers|schoolchildren|soldiers|diabetics|asthmatics)"
)
_LINK = (
    r"(?:of|in|the|and|or|to|for|with|were|was|had|are|is|on|at|by|from|that|these|those|all|a|an"
    r"|among|years?|months?|weeks?|days?|percent|trials?|studies|groups?|more|fewer|per|million"
    r"|other|additional|remaining|than|involving|including|which|when|if|how|whether|treating)"
)
_ADJECTIVES = rf"(?:(?!{_LINK} )[a-z][a-z-]{{1,24}},? ){{0,4}}?"
_COUNT = re.compile(
    r"(?<![\w.,/<>=-])(?P<number>\d{1,3}(?:[, ]\d{3}){1,2}|\d{1,7}"
    rf"|{_NUMBER_WORD}(?:(?:[ -]| and ){_NUMBER_WORD}){{0,6}})"
    rf" (?P<who>{_ADJECTIVES}{_PEOPLE}(?: and (?:wo)?men)?)\b(?![-'])"
)
_GROUP = re.compile(
    rf"(?:^|\b(?:in|among|for|of) )(?P<who>{_ADJECTIVES}{_PEOPLE}(?: and {_PEOPLE})?)\b(?![-'])"
)
_NOT_A_COUNT = re.compile(
    r"(?:\b(?:per|every|type|stage|grade|phase|class|than|least|about|approximately|over|nearly"
    r"|to|only|aged?|and|or|first|last|remaining|another|these|versus|vs\.?)|[<>]) $"
)
_ENROLLED = any_word(
    r"randomi[sz]ed|randomly|enrolled|recruited|included|including|involving|participated|studied"
    r"|entered|total of|took part|followed|evaluated|examined|investigated|comprising|cohort|trials?"
    r"|study|studies"
)
_SUBSET = any_word(
    r"screened|excluded|withdrew|dropped|died|developed|completed|lost|invited|each|per group"
    r"|approached|mailed|contacted"
)
_CONTROLS = re.compile(r"\d (?:[a-z-]+ ){0,3}controls\b")
_QUALIFIER = re.compile(
    r",? (?:with|undergoing|aged|suffering from|presenting with|diagnosed with|at (?:high )?risk"
    r"|hospitali[sz]ed (?:with|for)|who (?:had|have|were)) "
)
_PHRASE_END = re.compile(
    r"[;:?]|\.(?!\d)|$|,? (?:were|was|are|is|participated|received|underwent|completed|entered|took"
    r"|enrolled|recruited|randomi[sz]ed|randomly|to (?:receive|determine|assess|evaluate|compare)"
    r"|in (?:an?|this|the|\d+)|from (?:an?|the|\d+))\b"
)
_UNFINISHED = re.compile(r"[,()\[\]]|\b(?:and|or|with|who|that|which|of|to|in|had|the|a)$")
_ASIDE = re.compile(r" \([^()]{0,80}\)")
_LONGEST_POPULATION = 14
_BARE = re.compile(
    r"(?:(?:consecutive|eligible|evaluable|total|study|adult|randomi[sz]ed) )*"
    r"(?:patients|participants|subjects|people|persons|individuals)"
)
_CONTROL = (
    r"placebo|sham(?: [a-z]+ure| treatment| surgery)?|(?:usual|standard|routine) care"
    r"|no (?:treatment|intervention)|wait(?:ing)?[- ]list|watchful waiting"
)
_COMPARATOR = re.compile(
    rf"\b(?:(?:or|versus|vs\.?|than|with|to|and|against) (?:an? |to |with |matching |matched "
    rf"|identical ){{0,3}}(?P<named>{_CONTROL})\b(?![- ](?:run|lead|wash|period|phase))"
    rf"|(?P<controlled>placebo|sham)(?:-controlled| controlled| group))"
)


def participants(document: Document, pooled: bool = False) -> tuple[int | None, str]:
    """The study's size and its population in the record's words; `None` and empty if in doubt.

    `pooled` says that it is a review, whose abstract may also count the people in single trials.
    """
    sentences = [
        sentence
        for sentence in split_document(document)
        if sentence.section not in ("background", "conclusions")
    ]
    counts = [
        (sentence, found)
        for sentence in sentences
        for found in _COUNT.finditer(folded(sentence.text))
        if not _NOT_A_COUNT.search(found.string[max(0, found.start() - 16) : found.start()])
    ]
    size, population = None, ""
    if counts and _is_whole_study(*counts[0], [found for _, found in counts[1:]], pooled):
        sentence, found = counts[0]
        size, population = _value(found["number"]), _population(sentence.text, found)
    if not population and (found_in_title := _GROUP.search(folded(document.title))):
        population = _population(document.title, found_in_title)
    return size, population


def comparator(document: Document) -> str:
    """The inactive control that a trial names, such as `placebo`; empty if it names none."""
    text = folded(f"{document.title} {document.abstract}")
    # Placebos in a double-dummy trial only hide which of two drugs is given.
    if "dummy" in text:
        return ""
    names = (found["named"] or found["controlled"] for found in _COMPARATOR.finditer(text))
    return next(names, "")


def _is_whole_study(
    sentence: Sentence, first: re.Match[str], later: list[re.Match[str]], pooled: bool
) -> bool:
    text, size = first.string, _value(first["number"])
    if size < 2 or _SUBSET.search(text) or _CONTROLS.search(text):
        return False
    if any(found.string == text or _value(found["number"]) > size for found in later):
        return False
    if pooled:
        return bool(re.search(r"trials|studies|rcts", text) and re.search(r"includ|total", text))
    return sentence.section == "methods" or bool(_ENROLLED.search(text))


def _population(original: str, found: re.Match[str]) -> str:
    """The people named by `found`, with the whole of the phrase that qualifies them."""
    start, end = found.span("who")
    rest = _ASIDE.sub("", original[end:])
    phrase = original[start:end]
    if _QUALIFIER.match(folded(rest)) and (stop := _PHRASE_END.search(folded(rest), 6)):
        phrase += rest[: stop.start()].removeprefix(",")
    lowered = folded(phrase)
    if _BARE.fullmatch(lowered) or _UNFINISHED.search(lowered):
        return ""
    return phrase if len(phrase.split()) <= _LONGEST_POPULATION else ""


def _value(number: str) -> int:
    if number[0].isdigit():
        return int(re.sub(r"\D", "", number))
    thousands = rest = 0
    for word in re.findall(_NUMBER_WORD, number):
        if word == "thousand":
            thousands, rest = 1000 * max(rest, 1), 0
        else:
            rest = 100 * max(rest, 1) if word == "hundred" else rest + _VALUES[word]
    return thousands + rest
