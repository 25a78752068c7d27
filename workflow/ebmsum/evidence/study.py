"""What a document rests on: its design, its participants and reasons to be wary of it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from ebmsum.documents.document import Document
from ebmsum.evidence.cues import any_word, folded
from ebmsum.evidence.participants import comparator, participants
from ebmsum.systems.summariser import Study

LABORATORY = "animal or laboratory study"
# The order of the usual evidence pyramid; the gaps are a convention, not a measurement.
_RANKS = {
    "meta-analysis": 1.0,
    "systematic review": 0.95,
    "randomised trial": 0.85,
    "guideline": 0.75,
    "clinical trial": 0.6,
    "cohort study": 0.55,
    "prospective study": 0.5,
    "review": 0.5,
    "case-control study": 0.45,
    "cross-sectional study": 0.4,
    "retrospective study": 0.35,
    "economic or decision analysis": 0.35,
    "": 0.3,
    "narrative review": 0.25,
    "case series": 0.2,
    "case report": 0.15,
    "opinion": 0.1,
    "protocol": 0.05,
    LABORATORY: 0.0,
}
DESIGNS = tuple(_RANKS)
_POOLING = ("meta-analysis", "systematic review")
_WITH_PARTICIPANTS = (
    *_POOLING,
    "",
    "case series",
    *(d for d in DESIGNS if d.endswith(("trial", "study")) and d != LABORATORY),
)

_SPECIES = r"mice|mouse|rats?|rabbits?|guinea pigs?|piglets|hamsters?|macaques?|zebrafish"
_LABORATORY = any_word(rf"{_SPECIES}|murine|in vitro(?![ -](?:fertili|matur))|cell lines?")
_ANIMAL_SUBJECTS = re.compile(rf"\b(?:{_SPECIES}) (?:were|received|underwent)\b")
_PEOPLE = any_word(r"patients?|(?:wo)?men|child(?:ren)?|adults|volunteers|participants|humans?")
_PROTOCOL = re.compile(
    r"\b(?:study|trial|review) protocol\b|(?:: |\ba )protocol (?:for|of) an? |\(protocol\)"
    r"|\brationale(?:,| and) design\b|\bdesign and rationale\b|\bdesign,? (?:and )?methods\b"
)
_GUIDELINE = re.compile(
    r"\b(?:practice (?:parameters?|bulletin)|(?:consensus|position|recommendation) statement"
    r"|clinical practice guidelines?(?: for|:| on| from)|committee opinion)|^guidelines? (?:for|on)"
)
_SEARCHED = re.compile(
    r"\bsearch (?:strategy|methods):|\b(?:this|a|we) systematic(?:ally| literature)? review"
)
_DATABASES = any_word(r"medline|embase|pubmed|cochrane|cinahl")
_SELECTED = re.compile(r"(?:study selection|(?:inclusion|selection) criteria|data extraction)")
_RANDOMISED = re.compile(
    r"(?<!non)(?<!non-)(?<!not )(?<!quasi-)\b(?:(?:were|was|we) (?:then )?randomi[sz]ed\b"
    r"|randomly (?:assigned|allocated)|(?:assigned|allocated) (?:randomly|at random))"
    r"|(?:\b(?:in|was|conducted|performed|undertook) (?:an?|this)|design:) [^.]{0,40}(?<!-)"
    r"\brandomi[sz]ed\b[^.]{0,60}\b(?:trial|study)\b"
)
_TRIAL = re.compile(r"(?<!non-)(?<!non )(?<!quasi-)\brandomi[sz]ed\b[^.:]{0,60}\b(?:trial|study)\b")
_OBSERVATIONAL = {
    "case-control study": re.compile(r"\bcase[- ]control(?:led)?\b(?! studies)"),
    "cohort study": re.compile(r"\bcohort(?: study| analysis| design|\.)|\bprospective cohort\b"),
    "cross-sectional study": re.compile(r"\bcross[- ]sectional\b(?! areas?| imag| studies)"),
    "case series": re.compile(r"\bcase series\b"),
    "case report": re.compile(
        r"\ba case report\b|\bwe (?:report|describe|present) (?:a|the) case\b"
    ),
}
_TIMING = re.compile(r"\b(pro|retro)spective(?:,? [a-z-]+){0,3} (?:study|analysis|review)\b")
_HEADINGS = {
    "Case-Control Studies": "case-control study",
    "Cohort Studies": "cohort study",
    "Cross-Sectional Studies": "cross-sectional study",
    "Retrospective Studies": "retrospective study",
    "Prospective Studies": "prospective study",
}
_RESULTS = re.compile(r"\n[a-z' ]{0,24}(?:results|findings|conclusions?)\b")
_NOTICES = {
    "update in": "superseded by an update",
    "expression of concern in": "expression of concern",
    "partial retraction in": "partly retracted",
    "corrected and republished in": "superseded by a corrected version",
}
_VERSION = re.compile(r"10\.1002/14651858\.(\w+)(?:\.pub(\d+))?")


@lru_cache(maxsize=4096)
def design(document: Document) -> str:
    """One of `DESIGNS`: empty where the record does not tell."""
    types = folded("; ".join(document.publication_types))
    title, abstract = folded(document.title), folded(document.abstract)
    if "protocol" in types or _PROTOCOL.search(title):
        return "protocol"
    if secondary := _secondary_design(types, title, abstract, folded(document.journal)):
        return secondary
    if _is_laboratory(document, types, title, abstract):
        return LABORATORY
    if re.search(r"\b(?:cost-(?:effectiveness|utility)|decision) analysis\b", title):
        return "economic or decision analysis"
    # Conclusions speak of the studies that others should do.
    methods = _RESULTS.split(abstract, maxsplit=1)[0]
    if "randomized controlled trial" in types:
        return _observational(title) or "randomised trial"
    if "case reports" in types:
        return "case series" if "case series" in title + methods else "case report"
    if _TRIAL.search(title) or ("random" in methods and _RANDOMISED.search(methods)):
        return _observational(title) or "randomised trial"
    if observed := _observational(title) or _observational(methods):
        return observed
    if "clinical trial" in types:
        return "clinical trial"
    if timing := _TIMING.search(title) or _TIMING.search(methods):
        return f"{timing[1]}spective study"
    indexed = [name for heading, name in _HEADINGS.items() if heading in _headings(document)]
    if len(indexed) == 1:
        return indexed[0]
    return "opinion" if re.search(r"editorial|comment", types) else ""


def design_rank(design: str) -> float:
    """How much weight a design carries, from 0 (animals) to 1 (meta-analysis)."""
    return _RANKS[design]


def describe(document: Document) -> Study:
    """The study behind a document, with only those fields that its record gives."""
    kind = design(document)
    study = Study(document.id, document.title, document.year, kind, flags=_flags(document, kind))
    if kind not in _WITH_PARTICIPANTS:
        return study
    size, population = participants(document, pooled=kind in _POOLING)
    control = comparator(document) if kind.endswith("trial") else ""
    return replace(study, size=size, population=population, comparator=control)


def newer_versions(documents: Iterable[Document]) -> dict[str, str]:
    """For each review or guideline with a later version among `documents`, that version's id."""
    series: dict[str, list[tuple[tuple[int, int], str]]] = {}
    for document in documents:
        title = " ".join(re.findall(r"\w+", folded(document.title)))
        version = _VERSION.search(folded(document.doi))
        if version:
            series.setdefault(version[1], []).append(((0, int(version[2] or 1)), document.id))
        if document.year and title and document.journal:
            # Unrelated narrative reviews often share a title such as "Acne".
            updated = (*_POOLING, "guideline")
            key = f"{title} in {folded(document.journal)}"
            if design(document) in updated:
                series.setdefault(key, []).append(((document.year, 0), document.id))
    newer = {}
    for members in series.values():
        latest, id = max(members)
        newer.update({older: id for when, older in members if when < latest})
    return newer


def describe_among(cited: Iterable[Document], documents: Iterable[Document]) -> tuple[Study, ...]:
    """`describe` for each cited document, flagging those that one of `documents` supersedes."""
    newer = newer_versions(documents)
    return tuple(
        replace(study, flags=(*study.flags, f"superseded by {newer[study.id]}"))
        if study.id in newer
        else study
        for study in map(describe, cited)
    )


def _secondary_design(types: str, title: str, abstract: str, journal: str) -> str:
    if "guideline" in types or "consensus development" in types or _GUIDELINE.search(title):
        return "guideline"
    if "meta-analysis" in types or re.search(r"\bmeta-?analys[ie]s\b", title):
        return "meta-analysis"
    if "systematic review" in f"{types} {title}" or "cochrane database" in journal:
        return "systematic review"
    if "randomized controlled trial" in types or "case reports" in types:
        return ""
    if _DATABASES.search(abstract) and (_SEARCHED.search(abstract) or _SELECTED.search(abstract)):
        return "systematic review"
    if "review" in types or re.search(r"\b(?:a|narrative|literature) review\.?$", title):
        if _SEARCHED.search(abstract):
            return "systematic review"
        # A review that names a search may or may not have been systematic.
        return (
            "review"
            if _DATABASES.search(abstract) or "search" in abstract.split()
            else "narrative review"
        )
    return ""


def _is_laboratory(document: Document, types: str, title: str, abstract: str) -> bool:
    headings = _headings(document)
    if "Animals" in headings and "Humans" not in headings:
        return True
    if "trial" in types or _PEOPLE.search(title):
        return False
    return bool(
        ("in vitro" in types.split("; ") and not _PEOPLE.search(abstract))
        or _LABORATORY.search(title)
        or ("Humans" not in headings and _ANIMAL_SUBJECTS.search(abstract))
    )


def _headings(document: Document) -> set[str]:
    return {heading.lstrip("*").partition("/")[0] for heading in document.mesh_headings}


def _observational(text: str) -> str:
    return next((name for name, cue in _OBSERVATIONAL.items() if cue.search(text)), "")


def _flags(document: Document, kind: str) -> tuple[str, ...]:
    notices = [folded(notice).partition(":")[0].strip() for notice in document.notices]
    flags = [flag for notice, flag in _NOTICES.items() if notice in notices]
    if kind == LABORATORY:
        flags.append("animal or laboratory study, not in patients")
    if kind == "protocol":
        flags.append("protocol, with no results")
    return tuple(flags)
