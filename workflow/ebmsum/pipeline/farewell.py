"""What a run says when it ends: what it made, where, and what it left out."""

from collections.abc import Iterator
from pathlib import Path

from ebmsum.pipeline.counts import Counts
from ebmsum.pipeline.plan import CORPUS_FOLDER, Plan
from ebmsum.records import read_json


def farewell(plan: Plan) -> str:
    """The closing message, about those results that exist."""
    return "\n".join(_lines(plan))


def _lines(plan: Plan) -> Iterator[str]:
    for name in plan.datasets:
        folder = Path("results", name)
        if not (folder / "counts.json").exists():
            continue
        counts = read_json(folder / "counts.json", Counts)
        invented = " (invented, not medical evidence)" if name == "example" else ""
        yield f"\n{name}{invented}: {sum(counts.questions.values())} questions"
        yield f"  answers   {folder}/TASK/SYSTEM/summaries.jsonl"
        scored = (folder / "scores.tsv").exists()
        yield f"  scores    {folder}/scores.tsv" if scored else "  scores    none: no references"
        if counts.without_abstract or counts.without_file:
            left_out = ", ".join(f"{count} {task}" for task, count in counts.left_out.items())
            yield (
                f"  missing   {counts.without_abstract} records have no abstract and "
                f"{counts.without_file} were not found; items left out: {left_out}"
            )
    if Path("results/report.html").exists():
        yield "\nOpen results/report.html to see it all."
    if "ebm" not in plan.datasets:
        yield (
            f"To add the real EBM corpus, put it in {CORPUS_FOLDER}/ (the target download_corpus "
            "fetches it) or pass --config ebm=DIR, and run again."
        )
