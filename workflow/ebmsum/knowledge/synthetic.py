"""A seeded stand-in for a licensed UMLS release, of any size, for measuring speed and memory.

It has a real release's layout and bulk. Apart from the embedded terminology it means nothing.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy as np
import polars as pl

from ebmsum.errors import EbmsumError
from ebmsum.knowledge import synthetic_links as links
from ebmsum.knowledge.rrf import Release, identifier, write_rows, write_version
from ebmsum.knowledge.semantic_types import semantic_types

# What scale 1 adds to the open terminology to reach the counts in a recent release's MRFILES:
# 3.5 million concepts, 21 million names and 105 million relations.
_CONCEPTS = 3_115_000
_NAMES = 20_200_000
_RELATIONS = 104_000_000

# Concepts or links whose text is in memory at a time.
_STEP = 100_000

_SOURCES = ("SNOMEDCT_US", "NCI", "MEDCIN", "LNC", "RXNORM", "MDR", "ICD10CM", "NCBI", "MTH")
# Each language's share of the synonyms, and an ending in its script.
_LANGUAGES = {
    "ENG": (0.56, ""),
    "SPA": (0.13, "ción"),
    "FRE": (0.06, "ité"),
    "POR": (0.05, "ção"),
    "JPN": (0.04, "症候群"),
    "GER": (0.03, "störung"),
    "DUT": (0.03, "ën"),
    "ITA": (0.03, "ità"),
    "RUS": (0.03, "ость"),
    "CZE": (0.02, "ění"),
    "KOR": (0.01, "증"),
    "CHI": (0.01, "病"),
}
_SUPPRESS = {"N": 0.9, "O": 0.07, "Y": 0.025, "E": 0.005}
_QUALIFIERS = {"": 0.8, ", NOS": 0.06, " (disorder)": 0.1, " 10 MG": 0.038, ' 2" wide': 0.002}
# Shares of the synonyms that are some embedded concept's name, and that are three capitals.
_BORROWED = 0.005
_ACRONYMS = 0.01
_UNTYPED = 0.001
_SECOND_TYPES = 0.15


def write_release(out: Path, embedded: Path, scale: float, seed: int) -> None:
    """Write a release that holds all of `embedded` and `scale` times the rest of a full UMLS."""
    count = round(scale * _CONCEPTS)
    atoms = pl.concat(Release(embedded).batches("MRCONSO", ("CUI", "TTY", "STR")))
    known = atoms.unique("CUI", keep="first", maintain_order=True)
    if not 0 < count <= links.MOST_NODES - len(known):
        raise EbmsumError(f"A release of scale {scale} cannot be made. Use one from 1e-6 to 20.")
    random = np.random.default_rng(seed)
    # Headings are the concepts that text mentions, and in the UMLS the best connected.
    headings = np.flatnonzero((known["TTY"] == "MH").to_numpy())
    families = links.draw_families(count, count + headings, random)
    # A CUI says nothing about a concept's place, so neighbours lie far apart in memory.
    position = np.append(random.permutation(count), count + np.arange(len(known)))
    family = families.of[np.argsort(position[:count])]
    generated = pl.select(identifier("C", pl.int_range(1, count + 1))).to_series()
    cuis = pl.concat([generated, known["CUI"]], rechunk=True)
    stems = known["STR"].gather(families.anchor[family] - count)
    tables = {
        "MRCONSO": _names(generated, stems, atoms["STR"].rechunk(), random),
        "MRSTY": _types(generated, family, random),
        "MRREL": _relations(
            cuis, links.draw_links(families, position, round(scale * _RELATIONS), random), random
        ),
    }
    out.mkdir(parents=True, exist_ok=True)
    for table, batches in tables.items():
        with (out / f"{table}.RRF").open("wb") as file:
            for rows in batches:
                write_rows(file, table, rows)
            _append(file, embedded / f"{table}.RRF")
    write_version(out, f"synthetic-{scale:g}-{seed}")


def _append(file: IO[bytes], path: Path) -> None:
    with path.open("rb") as source:
        shutil.copyfileobj(source, file)


def _names(
    cuis: pl.Series, stems: pl.Series, real: pl.Series, random: np.random.Generator
) -> Iterator[pl.DataFrame]:
    # Drawn with repeats, so that words are as frequent as in real names.
    words = _draw(real, _STEP, random).str.extract_all(r"[A-Za-z]{2,}").explode().drop_nulls()
    words = words.str.to_lowercase()
    letters = pl.Series(list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    shares, endings = zip(*_LANGUAGES.values(), strict=True)
    written = 0
    for start in range(0, len(cuis), _STEP):
        concepts = np.arange(start, min(start + _STEP, len(cuis)))
        concept = np.repeat(concepts, random.geometric(_CONCEPTS / _NAMES, len(concepts)))
        size = len(concept)
        preferred = np.diff(concept, prepend=-1) != 0
        language = np.where(preferred, 0, random.choice(len(shares), size, p=shares))
        chance = pl.Series(np.where(preferred, 1, random.random(size)))
        # A concept's names share a word; half of all names hold the anchor's, as subtypes do.
        own = _draw(words, len(concepts), random).gather(concept - start)
        first, second, third = (_draw(words, size, random) for _ in range(3))
        stem = stems.gather(concept).zip_with(pl.Series(random.random(size) < 0.5), third)
        text = (
            pl.when(chance < _BORROWED)
            .then(_draw(real, size, random))
            .when(chance < _BORROWED + _ACRONYMS)
            .then(pl.concat_str(_draw(letters, size, random) for _ in range(3)))
            .otherwise(
                pl.concat_str(first, stem, own, second, separator=" ")
                + pl.Series(endings).gather(language)
                + _weighted(_QUALIFIERS, size, random)
            )
        )
        atom = pl.int_range(written, written + size) + 10**7
        code = pl.lit(pl.Series(concept + 10**8))
        yield pl.select(
            CUI=cuis.gather(concept),
            LAT=pl.Series(list(_LANGUAGES)).gather(language),
            TS=_either("S", "P", preferred),
            LUI=identifier("L", atom),
            STT=pl.lit("PF"),
            SUI=identifier("S", atom),
            ISPREF=pl.lit("Y"),
            AUI=identifier("A", atom),
            SCUI=code,
            SAB=_draw(pl.Series(_SOURCES), size, random),
            TTY=_either("SY", "PT", preferred),
            CODE=code,
            STR=text,
            SRL=pl.lit(0),
            SUPPRESS=_weighted(_SUPPRESS, size, random),
        )
        written += size


def _types(
    cuis: pl.Series, family: links.Nodes, random: np.random.Generator
) -> Iterator[pl.DataFrame]:
    types = pl.DataFrame(list(semantic_types().values()), orient="row")
    of_family = random.integers(len(types), size=family.max() + 1)
    shares = (_UNTYPED, 1 - _UNTYPED - _SECOND_TYPES, _SECOND_TYPES)
    concept = np.repeat(np.arange(len(cuis)), random.choice(3, len(cuis), p=shares))
    second = np.diff(concept, prepend=-1) == 0
    yield types[(of_family[family[concept]] + second) % len(types)].select(
        CUI=cuis.gather(concept),
        TUI="tui",
        STN="tree_number",
        STY="name",
        ATUI=identifier("AT", pl.int_range(pl.len()) + 10**7),
    )


def _relations(
    cuis: pl.Series, packed: links.Nodes, random: np.random.Generator
) -> Iterator[pl.DataFrame]:
    relations = pl.DataFrame(list(links.RELATIONS), ["REL", "RELA"], orient="row")
    # Nothing reads the atoms of a relation; they are here for their bytes.
    atoms = pl.select(identifier("A", pl.int_range(1000) + 10**7)).to_series()
    written = 0
    for start in range(0, len(packed), _STEP):
        first, second, relation, copies, suppressed = links.unpack(packed[start : start + _STEP])
        link = np.repeat(np.arange(len(first)), copies)
        sources = _draw(pl.Series(_SOURCES), len(link), random)
        yield relations[relation[link]].with_columns(
            CUI1=cuis.gather(first[link]),
            AUI1=_draw(atoms, len(link), random),
            STYPE1=pl.lit("SCUI"),
            CUI2=cuis.gather(second[link]),
            AUI2=_draw(atoms, len(link), random),
            STYPE2=pl.lit("SCUI"),
            RUI="R" + (pl.int_range(pl.len()) + written + 10**8).cast(pl.String),
            SAB=sources,
            SL=sources,
            SUPPRESS=_either("N", "O", suppressed[link]),
        )
        written += len(link)


def _draw(values: pl.Series, size: int, random: np.random.Generator) -> pl.Series:
    return values.gather(random.integers(len(values), size=size, dtype=np.uint32))


def _weighted(shares: dict[str, float], size: int, random: np.random.Generator) -> pl.Series:
    return pl.Series(list(shares)).gather(random.choice(len(shares), size, p=[*shares.values()]))


def _either(no: str, yes: str, flags: np.ndarray) -> pl.Series:
    return pl.Series([no, yes]).gather(flags.astype(np.uint32))
