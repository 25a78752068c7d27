"""What MetaMap and MetaMapLite write: fielded MMI, and each one's JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ebmsum.bundle import LISTS
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.mention import Mention
from ebmsum.knowledge.term_table import groups_of

# "term"-field-utterance-"text"-part of speech-negated
_TRIGGER = re.compile(r'"-\w*-\d+-"(?P<text>.*?)"-[^-"]*-(?P<negated>[01])(?=,"|\]?$)')
_JSON_START = re.compile(r"^[ \t]*[\[{]", re.MULTILINE)
_MMI_FIELDS = 9
_EXACT = 1000  # MetaMapLite only finds exact matches, and gives them no score
_REMEDY = "Give whole MMI or JSON output of MetaMap or MetaMapLite."


def read_output(path: Path) -> Iterator[tuple[str, Mention]]:
    """Each mention in one file, with the id of the text that it was found in."""
    try:
        content = path.read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise EbmsumError(f"{path}: {error.strerror}. {_REMEDY}") from error
    read = _read_json if _JSON_START.search(content) and "|MMI|" not in content else _read_mmi
    return read(content, path)


def _read_mmi(content: str, path: Path) -> Iterator[tuple[str, Mention]]:
    for number, line in enumerate(content.splitlines(), 1):
        fields = line.split("|")
        if fields[1:2] != ["MMI"]:  # a banner, or an abbreviation's record
            continue
        triggers = list(_TRIGGER.finditer(fields[6])) if len(fields) >= _MMI_FIELDS else []
        if not triggers or not re.fullmatch(r"\d+(?:\.\d+)?", fields[2]):
            raise EbmsumError(f"{path}, line {number}: not a whole MMI record. {_REMEDY}")
        identifier, _, rank, name, cui, types = fields[:6]
        for trigger in triggers:
            kinds, negated = types.strip("[]").split(","), trigger["negated"] == "1"
            yield identifier, _mention(trigger["text"], cui, name, kinds, float(rank), negated)


def _read_json(content: str, path: Path) -> Iterator[tuple[str, Mention]]:
    # A run prints a banner, and then one value for each text or for all.
    decoder, place = json.JSONDecoder(), 0
    opening = _JSON_START
    while start := opening.search(content, place):
        try:
            value, place = decoder.raw_decode(content, start.end() - 1)
            yield from _metamap_lite(value) if isinstance(value, list) else _metamap(value)
        except json.JSONDecodeError as error:
            raise EbmsumError(f"{path}, line {error.lineno}: broken JSON. {_REMEDY}") from error
        except (KeyError, TypeError, ValueError) as error:
            line = content.count("\n", 0, start.end()) + 1
            raise EbmsumError(
                f"{path}, line {line}: JSON of another shape ({error!r}). {_REMEDY}"
            ) from error
        opening = re.compile(r"[\[{]")


def _metamap_lite(entities: list[dict[str, Any]]) -> Iterator[tuple[str, Mention]]:
    for entity in entities:
        for evidence in entity["evlist"]:
            about = evidence["conceptinfo"]
            concept = about["cui"], about["preferredname"], about["semantictypes"]
            negated = bool(entity.get("negated"))
            yield entity["docid"], _mention(evidence["matchedtext"], *concept, _EXACT, negated)


def _metamap(output: dict[str, Any]) -> Iterator[tuple[str, Mention]]:
    """The first mapping of each phrase, which is the only one after word sense disambiguation."""
    for document in output["AllDocuments"]:
        for utterance in document["Document"]["Utterances"]:
            for mapping in (m for phrase in utterance["Phrases"] for m in phrase["Mappings"][:1]):
                for found in mapping["MappingCandidates"]:
                    concept = found["CandidateCUI"], found["CandidatePreferred"], found["SemTypes"]
                    points, negated = abs(int(found["CandidateScore"])), found["Negated"] == "1"
                    text = _matched_text(utterance, found["ConceptPIs"])
                    yield utterance["PMID"], _mention(text, *concept, points, negated)


def _matched_text(utterance: dict[str, Any], places: list[dict[str, str]]) -> str:
    offset = int(utterance["UttStartPos"])
    spans = [(int(place["StartPos"]) - offset, int(place["Length"])) for place in places]
    return " ".join(utterance["UttText"][start : start + length] for start, length in spans)


def _mention(
    text: str, cui: str, name: str, types: Iterable[str], score: float, negated: bool
) -> Mention:
    tuis = tuple(sorted(_tuis().get(kind.strip(), kind.strip()) for kind in types if kind))
    return Mention(text, cui, name, (), tuis, groups_of(tuis), round(min(score, _EXACT)), negated)


@cache
def _tuis() -> dict[str, str]:
    listed = (LISTS / "semantic-type-abbreviations.txt").read_text("utf-8")
    return dict(re.findall(r"(\w+)=(T\d+)", listed))
