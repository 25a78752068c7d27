"""A finding taken apart: which way the effect goes, on what, against what, and in whom."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ebmsum.compression.faithfulness_statistics import brackets, shows_null
from ebmsum.evidence.cues import NEGATION, NUMBER, any_word, folded
from ebmsum.text.stems import stem

Phrase = frozenset[str]


class Claim(NamedTuple):
    """One clause. `direction` is a key of `DIRECTIONS`; `denied` says that it was not found."""

    direction: str
    denied: bool
    slots: tuple[tuple[Phrase, ...], ...]
    """What it names, such as a treatment and an outcome; the items of a list share a slot."""
    comparator: Phrase
    population: Phrase

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        """The contents of all its slots."""
        return tuple(phrase for slot in self.slots for phrase in slot)


DIRECTIONS = {
    "up": r"increas\w+|higher|greater|rais(?:e[ds]?|ing)|elevate[ds]|doubl(?:e[ds]|ing)|longer"
    r"|prolong(?:s|ed)?(?= the)|excess|more (?:common|frequent|likely|often)\w*"
    r"|caused|(?<!all.)(?<!the )causes?(?! of)",
    "down": r"reduc\w+|decreas\w+|lower(?:s|ed|ing)?(?! (?:urinary|resp|limb|extrem|back|leg))"
    r"|fewer|shorte[nr]\w*|prevent(?:s|ed)?|less (?:common|frequent|likely|often)\w*"
    r"|protect(?:s|ed|ion|ive(?= effect))?",
    "better": r"improv\w+|(?:in)?effective(?:ly|ness)?|efficac\w+|benefi\w+|superior|better"
    r"|relie(?:f|ve[ds]?)|useful|helpful|help(?:s|ed)?|advantages?",
    "worse": r"wors\w+|inferior|less (?:effective|efficacious)|aggravat\w+"
    r"|exacerbate[ds]?|impair(?:s|ed)",
    "any": r"differ(?:s|ed|ences?|ent)?|(?<!side.)(?<!adverse )effects?|affect(?:s|ed)?"
    r"|associat\w+|alter(?:s|ed)?"
    r"|change[ds]?|influence[ds]?|impact",
    "same": r"similar(?:ly)?|comparable|equivalent|equal(?:ly)?|same|as \w+ as|unchanged",
}
CUE = re.compile(
    r"\b(?:" + "|".join(f"(?P<{name}>{cue})" for name, cue in DIRECTIONS.items()) + r")\b"
)
_CLAUSE_BREAK = re.compile(
    r";|\b(?:but|whereas|while|although|though|however|yet|despite)\b|, (?:and|which|with)\b"
    r"| and (?=(?:is|are|was|were|does|did|do|ha[sd]|may|can|no|should) )| (?=without )"
    r"| and (?=(?:\w+ly )?(?:increase|raise|cause|reduce|decrease|improve)[ds] )"
)
_BETWEEN = re.compile(r"(\bbetween [^;]{1,120}?) and ")
UNSETTLED = any_word(
    r"whether|insufficient|unclear|uncertain|unknown|inconclusive|needed|(?:further|future) \w+"
    r"|aim\w*|to (?:determine|assess|evaluate|compare|examine|investigate)|baseline|if"
    r"|except|establish|initial|unproven|trend"
)
_DENIAL = any_word(
    r"no|not|neither|nor|never|fail\w* to|lack\w*|unable|ineffective|\w+n't"
    r"|without(?= (?:an? |any )?(?:\w+ )?(?:increas|reduc|effect|affect|caus|improv))"
)
_RELATIVE = re.compile(r"\b(?:who|which|that) (?:\w+ )?$")
# In a longer sentence the clauses are too often cut in the wrong places.
_MOST_WORDS = 50
_LIST = re.compile(r",? (?:and|or) |, ")
_COMPARATOR = re.compile(
    r"\b(?:than(?! (?:\d|two|three|half))|compared (?:with|to)|versus|vs|relative to"
    r"|in comparison (?:with|to)|(?:(?<=superior )|(?<=inferior )|(?<=similar )|(?<=comparable )"
    r"|(?<=equivalent ))to|(?<=effective )as|(?<=efficacious )as|over(?= placebo))\b"
    r"(?P<words>.{0,160}?)(?=,|$|(?<!that)(?<!risk)(?<!than) (?:in|for|at|on) )"
)
_POPULATION = re.compile(
    r"\b(?:in|among|for) (?P<words>(?:(?!of |in |the )[\w-]+ ){0,3}(?:patients|(?:wo)?men|adults"
    r"|children|infants|people|adolescents|elderly|smokers|subjects|persons)\b"
    r"(?: (?:with|who|aged|undergoing)\b[^,]{0,80})?)"
)
# Function words and the vocabulary of reporting; none negates, compares or names a treatment.
_FRAME_WORDS = (
    "the a an of in on at for to with by from and or as that this these those there it its their"
    " our we is are was were be been being has have had do does did may might can could appear"
    " appears appeared seem seems seemed suggest suggests indicate indicates show shows showed"
    " shown reported any intention treat during arms arm follow up frequency odds"
    " found find demonstrate demonstrates demonstrated conclude conclusion observed seen result"
    " results resulted findings data evidence study studies trial trials review analysis"
    " significant significantly statistically clinically substantially markedly highly also overall"
    " use used using users treatment treatments treating treated therapy receiving received taking"
    " given group groups patients subjects participants people risk risks rate rates incidence"
    " levels level scores score between among compared than versus vs more led leads provides"
    " provided produced produces developing supplementation administration system fold when"
    " however therefore thus furthermore moreover summary"
)
_FRAME = frozenset(_FRAME_WORDS.split())
_INACTIVE = frozenset(map(stem, ("placebo", "control", "sham", "usual", "care", "nonusers", "no")))
_SYNONYMS = {"death": "mortality", "deaths": "mortality", "transdermal": "patch"}
_WORD = re.compile(r"(?:(?<=vitamin )|(?<=hepatitis )|(?<=group )|(?<=drug ))(a)\b|[^\W_]+|[,:]")


@lru_cache(maxsize=4096)
def claims(sentence: str) -> tuple[Claim, ...]:
    """The clauses of a sentence that state one effect, or its absence, and leave no doubt which."""
    text = folded(sentence)
    null = any(shows_null(text[start:end]) for start, end in brackets(text))
    text = without_brackets(text)
    if UNSETTLED.search(text) or text.count(" ") >= _MOST_WORDS:
        return ()
    found = (_claim(clause, null) for clause in clauses(text))
    return tuple(claim for claim in found if claim)


def clauses(text: str) -> list[str]:
    """The clauses of folded text."""
    # The "and" of "no link between A and increased B" does not end the negation.
    return _CLAUSE_BREAK.split(_BETWEEN.sub(r"\1 with ", text))


def without_brackets(text: str) -> str:
    """The text outside its brackets."""
    edges = [0, *(edge for span in brackets(text) for edge in span), len(text)]
    kept = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return " ".join(" ".join(kept).split())


def phrases(text: str) -> list[tuple[str, ...]]:
    """The stems of each run of words in folded text that name something."""
    runs: list[list[str]] = [[]]
    for found in _WORD.finditer(CUE.sub(":", NEGATION.sub(":", text))):
        word = found[0]
        if (word in _FRAME and not found[1]) or word in ",:" or NUMBER.fullmatch(word):
            runs.append([])
        else:
            runs[-1].append(stem(_SYNONYMS.get(word, word)))
    return [tuple(run) for run in runs if run]


def terms(text: str) -> Phrase:
    """All the stems of `phrases`."""
    return frozenset(term for phrase in phrases(text) for term in phrase)


def _slots(core: str) -> Iterator[tuple[Phrase, ...]]:
    slot: list[Phrase] = []
    for item in _LIST.split(core):
        named = [phrase for run in phrases(item) if (phrase := frozenset(run) - _INACTIVE)]
        for place, phrase in enumerate(named):
            if place:
                yield tuple(slot)
                slot = []
            slot.append(phrase)
    if slot:
        yield tuple(slot)


def _claim(clause: str, null: bool) -> Claim | None:
    directions = {str(cue.lastgroup) for cue in CUE.finditer(clause)}
    denial = _DENIAL.search(clause)
    denied = bool(denial)
    # In "patients who did not respond" the negation is not of the effect.
    if denial and (
        _RELATIVE.search(clause[: denial.start()]) or not CUE.search(clause, denial.start())
    ):
        return None
    if "same" in directions:
        if denied:
            return None
        directions, denied = {"any"}, True
    # "Effective in reducing" and "a greater reduction" both go down.
    for vague in ("any", "better"):
        directions = directions - {vague} or directions
    if len(directions) != 1 or (null and not denied):
        return None
    if directions == {"any"} and not denied and not re.search(r"associated|significant", clause):
        return None
    population, comparator = _POPULATION.search(clause), _COMPARATOR.search(clause)
    core = _POPULATION.sub(":", _COMPARATOR.sub(":", clause))
    return Claim(
        directions.pop(),
        denied,
        tuple(_slots(core)),
        terms(comparator["words"]) - _INACTIVE if comparator else frozenset(),
        terms(population["words"]) if population else frozenset(),
    )
