"""Which terms of different sources are one concept, and that concept's identifier."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping

from ebmsum.knowledge.branch_types import Types
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.knowledge.terms import MESH, Code, Term

# Not "C": an identifier of ours must never be taken for the UMLS concept with the same digits.
_PREFIX = "X"
_MESH_ID = re.compile(r"([DC])(000)?(\d{6})")
_MESH_NUMBERS = 4_000_000
_ALL_NUMBERS = 10_000_000
_WORD = re.compile(r"[^\W_]+")


def name_key(name: str) -> str:
    """What spellings of one name share, whatever their case, word order and plural endings."""
    words = _WORD.findall(name.lower().replace("'s", ""))
    return " ".join(sorted(word.removesuffix("s") if len(word) > 3 else word for word in words))


def join_terms(terms: Mapping[Code, Term], types: Mapping[Code, Types]) -> dict[Code, Code]:
    """For each term, the term that heads its concept. MeSH records always head their own.

    An ontology's term joins an earlier concept of another source: the one asserted to be
    equivalent, else a referenced one that has its name, else the only disorder with its name.
    MeSH's records must come first in `terms`.
    """
    heads = {code: code for code in terms if code.source == MESH}
    disorder_types = {tui for tui, kind in semantic_types().items() if kind.group == "DISO"}
    claimed: dict[Code, Code] = {}
    disorders: dict[str, set[Code]] = defaultdict(set)
    for code, term in terms.items():
        is_disorder = not disorder_types.isdisjoint(types[code])
        if code not in heads:
            key = name_key(term.name)
            equal = [heads[other] for other in term.equivalents if other in heads]
            referenced = [heads[other] for other in term.references if other in heads]
            choices = (
                [head for head in equal if key in _keys(terms[head])],
                equal if len(set(equal)) == 1 else [],
                [claimed[code]] if code in claimed else [],
                [head for head in referenced if key in _keys(terms[head])],
                disorders[key] if is_disorder and len(disorders[key]) == 1 else [],
            )
            found = (head for choice in choices for head in choice if head.source != code.source)
            heads[code] = next(found, code)
            for other in term.equivalents:
                claimed.setdefault(other, heads[code])
        if is_disorder and heads[code] == code:
            # An ontology's synonyms are too loose to join by.
            for key in _keys(term) if code.source == MESH else [name_key(term.name)]:
                disorders[key].add(code)
    return heads


def concept_ids(heads: Iterable[Code]) -> dict[Code, str]:
    """A CUI for each head, from its code alone unless an earlier code hashes to the same one."""
    ids = {}
    taken = set()
    for code in heads:
        if code.source == MESH and (match := _MESH_ID.fullmatch(code.id)):
            letter, long, digits = match.groups()
            ids[code] = f"{_PREFIX}{2 * (letter == 'C') + bool(long)}{digits}"
            continue
        number = zlib.crc32(f"{code.source}:{code.id}".encode())
        while (number := number % (_ALL_NUMBERS - _MESH_NUMBERS)) in taken:
            number += 1
        taken.add(number)
        ids[code] = f"{_PREFIX}{_MESH_NUMBERS + number}"
    return ids


def _keys(term: Term) -> set[str]:
    return {name_key(name) for name in (term.name, *term.synonyms)}
