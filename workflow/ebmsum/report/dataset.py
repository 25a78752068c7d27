"""A dataset's size, what is missing from it, and what its splits share."""

from collections.abc import Iterator

from ebmsum.pipeline.counts import Counts
from ebmsum.report.blocks import Cell, Section, Table, count
from ebmsum.report.published import SHAFIEIBAVANI
from ebmsum.report.run import Results


def table1(results: Results) -> Iterator[Table]:
    """Table 1 of ShafieiBavani et al. 2016."""
    if counts := results.json("counts.json", Counts):
        ours = {
            "questions": ("Questions", sum(counts.questions.values())),
            "snips": ("Answers (snips)", counts.snips),
            "explanations": ("Explanations (longs)", counts.explanations),
            "documents": ("Distinct articles", counts.documents),
        }
        rows: list[list[Cell]] = [
            [label, count(SHAFIEIBAVANI["table1"][key]), count(value)]
            for key, (label, value) in ours.items()
        ]
        yield Table(
            "table1-corpus",
            "Table 1. The corpus",
            ["Count", "Published", "Here"],
            rows,
            f"Ours leaves out {counts.without_file:,} cited articles that have no file.",
        )


def data_section(results: Results) -> Section:
    """The counts that bear on how far the scores can be trusted."""
    counts = results.json("counts.json", Counts)
    return Section("data", "Data", [_documents(counts), _items(counts, results)] if counts else [])


def _documents(counts: Counts) -> Table:
    values = {
        **{f"Questions in {split}": number for split, number in counts.questions.items()},
        "Distinct documents": counts.documents,
        "Documents with no abstract": counts.without_abstract,
        "Cited documents with no file": counts.without_file,
        "Abstracts shared across splits": counts.shared_across_splits,
        "Abstracts shared between test and dev or train": counts.shared_with_test,
    }
    return Table(
        "counts",
        "Questions and abstracts",
        ["Count", "Number"],
        [[label, count(value)] for label, value in values.items()],
        "Splits go by question, so an abstract that two questions cite can be in two splits.",
    )


def _items(counts: Counts, results: Results) -> Table:
    rows: list[list[Cell]] = [
        [task, count(items), count(counts.left_out[task])]
        for task, items in counts.items.items()
        if results.summaries(task)
    ]
    note = "An item none of whose documents has an abstract is left out."
    return Table("items", "Items of each task", ["Task", "Items", "Left out"], rows, note)
