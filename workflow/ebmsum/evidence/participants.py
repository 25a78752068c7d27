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
    r"|entered|total of|took part|followed|evaluated|examined|investigated|comprising"
    r"|cohort|trials?"
    r"|study|studies"
)
_SUBSET = any_word(
    r"screened|excluded|withdrew|dropped|died|developed|completed|lost|invited|each|per group"
    r"|approached|mailed|contacted"
)
_ENTERED = re.compile(r"\b(?:were (?:enrolled|recruited|included|random\w+)|participated)\b")
_SECOND_GROUP = re.compile(
    r"\b(?:and|with|of|versus|vs\.?) \d[\d,]+ (?!to |or |and |m[a-z]?\b|years|months|weeks|days"
    r"|hours|percent|g\b|kg)[a-z]|\bcontrols\b|\bmatched\b"
)
_POOLED = re.compile(
    r"\b(?:trials|studies|rcts)\b(?:[^.;]{0,50}?(?:\b(?:with|involving|including|included"
    r"|comprising"
    r"|enrolling|of|totall?ing|representing) |\())$"
)
_ONE_ANALYSIS = re.compile(r"\b(?:one|ci|rr|confidence|showed|found|significant\w*|reduc\w+)\b")
_QUALIFIER = re.compile(
    r",? (?:with|undergoing|aged|\d+ years|suffering from|presenting with|diagnosed with"
    r"|at (?:high )?risk"
    r"|hospitali[sz]ed (?:with|for)|who (?:had|have|were)|(?:older|younger) than"
    r"|scheduled for|referred for) "
)
_PHRASE_END = re.compile(
    r"[;:?]|--| - |\.(?!\d)|$|,? (?:were|was|are|is|participated|received|underwent"
    r"|completed|entered|took"
    r"|included|enrolled|recruited|randomi[sz]ed|randomly|to (?:receive|determine|assess"
    r"|evaluate|compare)"
    r"|in (?:an?|this|the|\d+)|from (?:an?|the|\d+))\b"
)
_UNFINISHED = re.compile(r"[,()\[\]]|\b(?:and|or|with|who|that|which|of|to|in|had|the|a)$")
_ASIDE = re.compile(r" \([^()]{0,80}\)")
_LONGEST_POPULATION = 14
_BARE = re.compile(
    r"(?:(?:consecutive|eligible|evaluable|total|study|adult|randomi[sz]ed) )*"
    r"(?:patients|participants|subjects|people|persons|individuals)"
)
_ACTIVE_CONTROL = re.compile(
    r"\b(?:versus|vs\.?|compared (?:with|to)) ((?:(?!(?:and|or|with|versus|vs|of"
    r"|to) )[\w%/-]+ ){0,3}?"
    r"[\w%/-]+)(?= (?:in|for|on|as|among|after) |:|\.(?!\d)|$)"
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
    counts = [
        (sentence, found)
        for sentence in split_document(document)
        for found in _COUNT.finditer(folded(sentence.text))
        if not found.string.endswith("per ", 0, found.start())
    ]
    own = (count for count in counts if count[0].section not in ("background", "conclusions"))
    in_title = _GROUP.search(folded(document.title))
    population = _population(document.title, in_title) if in_title else ""
    if first := next(own, None):
        sentence, found = first
        size = _value(found["number"])
        largest = max(_value(other["number"]) for _, other in counts)
        if size == largest > 1 and _counts_everyone(sentence, found, pooled):
            counted = _population(sentence.text, found)
            return size, population if " " in population else counted or population
    return None, population


def comparator(document: Document) -> str:
    """What a trial's title sets the treatment against, and any inactive control that it names."""
    # A last sentence often asks for the placebo-controlled trial that this one was not.
    sentences = [sentence.text for sentence in split_document(document)]
    text = folded(" ".join([document.title, *(sentences[:-1] or sentences)]))
    active = _ACTIVE_CONTROL.search(folded(document.title))
    names = [document.title[slice(*active.span(1))]] if active else []
    # Placebos in a double-dummy trial only hide which of two drugs is given.
    if "dummy" not in text and (found := _COMPARATOR.search(text)):
        inactive = found["named"] or found["controlled"]
        names += [] if active and inactive in active[1] else [inactive]
    return " and ".join(names)


def _counts_everyone(sentence: Sentence, found: re.Match[str], pooled: bool) -> bool:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if _NOT_A_COUNT.search(before[-16:]):
        return False
    if pooled:
        return bool(_POOLED.search(before[-90:])) and not (
            _COUNT.search(after) or _ONE_ANALYSIS.search(found.string)
        )
    if before.endswith("total of ") and _ENTERED.search(after):
        return not _SECOND_GROUP.search(_ENTERED.split(after)[0])
    others = _ASIDE.sub("", f"{before} {after}")
    if _SUBSET.search(others) or _SECOND_GROUP.search(others) or _COUNT.search(others):
        return False
    return sentence.section == "methods" or bool(_ENROLLED.search(others))


def _population(original: str, found: re.Match[str]) -> str:
    """The people named by `found`, with the whole of the phrase that qualifies them."""
    start, end = found.span("who")
    rest = _ASIDE.sub("", original[end:])
    phrase = original[start:end]
    # The first of two groups is not the population.
    if re.match(r",? (?:and|or) ", rest):
        return ""
    if _QUALIFIER.match(folded(rest)) and (stop := _PHRASE_END.search(folded(rest), 6)):
        phrase += rest[: stop.start()].removeprefix(",")
    phrase = re.sub(r"^(?:consecutive|eligible|evaluable),? ", "", phrase)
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
