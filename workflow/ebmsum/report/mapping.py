"""Table 2 of ShafieiBavani et al. 2016: one sentence's concepts, by MetaMap and by our mapper."""

from collections.abc import Iterator

from ebmsum.config import Settings
from ebmsum.knowledge.mention import Mention, generic_types
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.report.blocks import Cell, Number, Table
from ebmsum.report.published import SHAFIEIBAVANI
from ebmsum.report.run import Results

_COLUMNS = ("concept", "semantic type", "score", "kept")


def table2(results: Results, settings: Settings) -> Iterator[Table]:
    """Each published row beside our mention that ends in the same word, then our other mentions."""
    mentions: list[Mention] | None = results.json("mapping_example.json", list[Mention])
    if mentions is None:
        return
    paper, rows = SHAFIEIBAVANI["table2"], []
    blank: list[Cell] = [None] * len(_COLUMNS)
    for row in paper["rows"]:
        theirs = _cells(row["concept"], row["type"], row["score"], row["kept"])
        ours = next((one for one in mentions if one.text.lower().endswith(row["word"])), None)
        rows.append([*theirs, *(_mention(ours, settings) if ours else blank)])
        mentions = [one for one in mentions if one is not ours]
    rows += [[*blank, *_mention(one, settings)] for one in mentions]
    yield Table(
        "table2-concepts",
        f"Table 2. The concepts in “{paper['sentence']}”",
        [f"{mapper}, {column}" for mapper in ("MetaMap", "Ours") for column in _COLUMNS],
        rows,
        "MetaMap's rows are as published. Ours is kept for signatures if it scores at least "
        f"{settings['min_score']} and has a semantic type outside `concepts.generic_types`.",
    )


def _mention(mention: Mention, settings: Settings) -> list[Cell]:
    known = semantic_types()
    types = ", ".join(known[tui].name if tui in known else tui for tui in mention.types)
    generic = bool(mention.types) and generic_types(settings).issuperset(mention.types)
    kept = mention.score >= settings["min_score"] and not generic
    return _cells(mention.name, types, mention.score, kept)


def _cells(concept: str, types: str, score: int, kept: bool) -> list[Cell]:
    return [concept, types, Number(score, "{}"), "yes" if kept else "no"]
