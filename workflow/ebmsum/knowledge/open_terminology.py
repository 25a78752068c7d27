"""The open terminology, written as RRF so that it takes the same path as a licensed UMLS."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import polars as pl

from ebmsum.config import Settings
from ebmsum.knowledge.branch_types import Types, derive_types
from ebmsum.knowledge.mesh_xml import read_mesh_xml
from ebmsum.knowledge.obo import read_obo
from ebmsum.knowledge.open_sources import read_cooccurrences, read_open_sources
from ebmsum.knowledge.rrf import identifier, write_rows, write_version
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.knowledge.synonymy import concept_ids, join_terms, name_key
from ebmsum.knowledge.terms import MESH, Code, Link, Term

DERIVED_SOURCE = "EBMSUM"
"""The SAB of the links that no source vocabulary asserts."""

_INVERSES = {
    "co-occurs_with": "co-occurs_with",
    "PAR": "CHD",
    "RB": "RN",
    "inverse_isa": "isa",
    "mapped_from": "mapped_to",
    "pharmacological_action_of": "has_pharmacological_action",
}


def write_open_terminology(source: Path, out: Path, imports: Settings) -> None:
    """Write MRCONSO, MRSTY, MRREL and MRDOC to `out`, from the download and any `imports`."""
    terms = _read_terms(source, imports)
    types = derive_types(terms, {})
    heads = join_terms(terms, types)
    if imports["obo"]:
        # An ontology with an unknown root gets types below each term that has joined a concept.
        types = derive_types(
            terms, {code: types[head] for code, head in heads.items() if types[head]}
        )
    ids = concept_ids(code for code in terms if heads[code] == code)
    cuis = {code: ids[head] for code, head in heads.items()}
    out.mkdir(parents=True, exist_ok=True)
    _write_names(out, terms, heads, cuis)
    _write_types(out, {cui: types[head] for head, cui in ids.items()})
    _write_relations(out, terms, cuis)
    write_version(out, "open")


def _read_terms(source: Path, imports: Settings) -> dict[Code, Term]:
    imported = [
        *(term for path in imports["mesh_xml"] for term in read_mesh_xml(Path(path))),
        *(term for path in imports["obo"] for term in read_obo(Path(path))),
    ]
    terms = {term.code: term for term in read_open_sources(source)}
    for term in imported:
        terms[term.code] = terms[term.code].updated(term) if term.code in terms else term
    return {code: terms[code] for code in sorted(terms, key=lambda code: code.source != MESH)}


def _write_names(
    out: Path, terms: Mapping[Code, Term], heads: Mapping[Code, Code], cuis: Mapping[Code, str]
) -> None:
    rows = _frame(_atoms(terms, heads, cuis), "CUI", "SAB", "CODE", "TTY", "STR", "TS")
    rows = (
        rows.filter(pl.col("STR") != "")
        .unique(["SAB", "CODE", "STR"], keep="first", maintain_order=True)
        .sort("CUI", "TS", maintain_order=True)
    )
    with (out / "MRCONSO.RRF").open("wb") as file:
        write_rows(
            file,
            "MRCONSO",
            rows,
            LAT=pl.lit("ENG"),
            LUI=identifier("L", pl.col("STR").str.to_lowercase().rank("dense")),
            STT=pl.lit("PF"),
            SUI=identifier("S", pl.col("STR").rank("dense")),
            ISPREF=pl.when(pl.struct("CUI", "STR").is_first_distinct())
            .then(pl.lit("Y"))
            .otherwise(pl.lit("N")),
            AUI=identifier("A", pl.int_range(pl.len())),
            SDUI=pl.col("CODE"),
            SRL=pl.lit("0"),
            SUPPRESS=pl.lit("N"),
        )


def _atoms(
    terms: Mapping[Code, Term], heads: Mapping[Code, Code], cuis: Mapping[Code, str]
) -> Iterator[tuple[str, ...]]:
    # The ontologies' synonyms include some of broader and narrower concepts. One that is another
    # concept's own name, or any name of another descriptor, is left to that concept.
    owners = defaultdict(list)
    for code, term in terms.items():
        if code.source != MESH:
            owners[name_key(term.name)].append(heads[code])
        elif code.id.startswith("D"):
            for name in (term.name, *term.synonyms):
                owners[name_key(name)].append(code)
    for code, term in terms.items():
        head, synonyms = heads[code], term.synonyms
        if code.source == MESH:
            preferred, other = ("MH", "ET") if code.id.startswith("D") else ("NM", "CE")
        else:
            preferred, other = "PT", "SY"
            synonyms = tuple(
                name for name in synonyms if head in owners.get(name_key(name), [head])
            )
        yield cuis[code], code.source, code.id, preferred, term.name, "P" if head == code else "S"
        for name in synonyms:
            yield cuis[code], code.source, code.id, other, name, "S"


def _write_types(out: Path, types: Mapping[str, Types]) -> None:
    known = semantic_types()
    rows = [
        (cui, tui, known[tui].tree_number, known[tui].name)
        for cui, tuis in sorted(types.items())
        for tui in tuis
    ]
    with (out / "MRSTY.RRF").open("wb") as file:
        frame = _frame(rows, "CUI", "TUI", "STN", "STY")
        write_rows(file, "MRSTY", frame, ATUI=identifier("AT", pl.int_range(pl.len())))


def _write_relations(out: Path, terms: Mapping[Code, Term], cuis: Mapping[Code, str]) -> None:
    links = (
        (cuis[code], link.rel, cuis[link.target], link.rela, source)
        for source, code, link in _links(terms)
        if code in cuis and link.target in cuis and cuis[link.target] != cuis[code]
    )
    forward = _frame(links, "CUI1", "REL", "CUI2", "RELA", "SAB")
    # The UMLS lists each relation from both ends.
    backward = forward.with_columns(
        pl.col("REL").replace(_INVERSES),
        pl.col("RELA").replace_strict(_INVERSES, default=""),
        CUI1="CUI2",
        CUI2="CUI1",
    )
    rows = pl.concat([forward, backward]).unique().sort(pl.all())
    with (out / "MRREL.RRF").open("wb") as file:
        write_rows(
            file,
            "MRREL",
            rows,
            STYPE1=pl.lit("CUI"),
            STYPE2=pl.lit("CUI"),
            RUI=identifier("R", pl.int_range(pl.len())),
            SL=pl.col("SAB"),
            SUPPRESS=pl.lit("N"),
        )


def _links(terms: Mapping[Code, Term]) -> Iterator[tuple[str, Code, Link]]:
    places = {number: code for code, term in terms.items() for number in term.tree_numbers}
    for code, term in terms.items():
        for link in term.links:
            yield code.source, code, link
        for number in term.tree_numbers:
            if above := places.get(number.rpartition(".")[0]):
                yield code.source, code, Link("PAR", "", above)
        for other in (*term.equivalents, *term.references):
            yield code.source, code, Link("RQ", "", other)
    for code, link in read_cooccurrences():
        yield DERIVED_SOURCE, code, link


def _frame(rows: Iterable[tuple[str, ...]], *names: str) -> pl.DataFrame:
    frame = pl.DataFrame(list(rows), dict.fromkeys(names, pl.String), orient="row")
    # RRF has no way to escape its separators.
    return frame.select(pl.all().str.replace_all(r"[|\s]+", " ").str.strip_chars())
