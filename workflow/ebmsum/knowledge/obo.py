"""Ontologies in the OBO flat file format, versions 1.0 to 1.4."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ebmsum.documents.content import chunks, decode, naming, whole
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.terms import Code, Link, Term, parent

Stanza = dict[str, list[str]]

_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
# Qualifiers in braces and a comment may end any line; chemical names have braces of their own.
_TRAILER = re.compile(r'\s+(?:\{[\w:]+=".*|!(?:\s.*)?)$')
_ESCAPE = re.compile(r"\\(.)")
_SPACES = dict.fromkeys("nWt", " ")
_ADDRESS = re.compile(r"https?://\S*?(\w+?)[/_:]([A-Z]?\d+)$")
_EQUIVALENT = re.compile(r'"[\w:]*(?:equivalentTo|exactMatch)"')


def read_obo(path: Path) -> Iterator[Term]:
    """The terms that are not obsolete, with their exact synonyms. The file may be gzipped."""
    with naming(path), path.open("rb") as file:
        terms = [
            _term(line, stanza)
            for line, stanza in _stanzas(decode(whole(chunks(file))))
            # A stanza with no name only mentions another ontology's term.
            if stanza["name"] and "true" not in map(_plain, stanza["is_obsolete"])
        ]
        if not terms:
            raise EbmsumError(
                "no named [Term] here. List OBO files under imports.obo, and convert OWL first."
            )
    return iter(terms)


def _stanzas(text: str) -> Iterator[tuple[int, Stanza]]:
    """Each [Term]'s line and its values by tag."""
    start, stanza = 0, None
    for number, line in enumerate(map(str.strip, f"{text}\n[".split("\n")), 1):
        if line.startswith("["):
            if stanza is not None:
                yield start, stanza
            start, stanza = number, defaultdict[str, list[str]](list) if line == "[Term]" else None
        elif stanza is not None and line and not line.startswith("!"):
            tag, colon, value = line.partition(":")
            if not colon:
                raise EbmsumError(f"line {number}: expected `tag: value`. Correct the line.")
            if value:
                stanza[tag].append(value.strip())


def _term(line: int, stanza: Stanza) -> Term:
    if not stanza["id"]:
        raise EbmsumError(f"line {line}: the term has no id. Add one.")
    synonyms = []
    for tag in ("synonym", "exact_synonym"):
        for value in stanza[tag]:
            if not (quoted := _QUOTED.match(value)):
                raise EbmsumError(
                    f"line {line}: a synonym of this term is not in quotes. Add them."
                )
            if tag == "exact_synonym" or quoted[2] == "EXACT":
                synonyms.append(_unescaped(quoted[1]))
    links = [parent(_code(value)) for value in stanza["is_a"]]
    equivalents = [*stanza["equivalent_to"], *filter(_EQUIVALENT.search, stanza["xref"])]
    for tag in ("relationship", "property_value"):
        for relation, target, *_ in (value.split() for value in stanza[tag] if " " in value):
            if relation.endswith("exactMatch"):
                equivalents.append(target.strip('"'))
            elif tag == "relationship" and not relation.startswith("excluded_"):
                links.append(Link("RO", relation, _code(target)))
    return Term(
        _code(stanza["id"][0]),
        _plain(stanza["name"][0]),
        tuple(synonyms),
        links=tuple(links),
        equivalents=tuple(map(_code, equivalents)),
        references=tuple(map(_code, stanza["xref"])),
    )


def _code(value: str) -> Code:
    identifier = _unescaped(value).partition(" ")[0]
    address = _ADDRESS.match(identifier)
    return Code.parse(":".join(address.groups()) if address else identifier)


def _plain(value: str) -> str:
    return _unescaped(_TRAILER.sub("", value))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: _SPACES.get(escape[1], escape[1]), text)
