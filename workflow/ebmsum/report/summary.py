"""What a reader wants first: how our system did, and whether the papers' claims hold."""

from collections.abc import Iterator

from ebmsum.evaluation.tables import ComparisonRow
from ebmsum.pipeline.ablations import SYSTEM
from ebmsum.report import cells, published
from ebmsum.report.blocks import Block, Cell, Headline, Number, Paragraph, Section, Table
from ebmsum.report.cells import DIFFERENCE, METRICS, RATIO
from ebmsum.report.experiments import RESOURCES, experiment
from ebmsum.report.run import Results, Run, Scores

_OURS = "findings"
_NO_SCORES = "There are answers and no scores: no question has both a reference and an abstract."


def summary_section(run: Run, results: Results) -> Section:
    """The headline figures and the claims on each split, or why there are none."""
    blocks: list[Block] = []
    for split in results.splits:
        question, abstract = (results.scores(task, split) for task in ("question", "abstract"))
        blocks += _headline(question, abstract)
        if rows := [*_claims(question, abstract), *_main_claim(results)]:
            blocks.append(
                Table(
                    "claims",
                    f"Do the papers' claims hold on `{split}`?",
                    ["Claim", "Verdict", "Published", "Here", "p"],
                    rows,
                    "A claim holds if a paired test gives p < 0.05 in its direction, whatever the "
                    "size of the margin. Small figures are 95% intervals.",
                    split=split,
                )
            )
    if not results.splits:
        blocks.append(Paragraph(_NO_SCORES))
    blocks.append(Paragraph(f"Concepts come from {run.terminology}."))
    return Section("summary", "Summary", blocks)


def _headline(question: Scores, abstract: Scores) -> Iterator[Headline]:
    rivals = [
        system
        for system in cells.ranked(question)
        if system != question.baseline and not cells.caution(system)
    ]
    if not rivals:
        return
    system = _OURS if _OURS in rivals else rivals[0]
    figures: list[tuple[str, Number, str]] = []
    for scores in (question, abstract):
        for metric in scores.metrics:
            row = scores.paired.get((system, scores.baseline, metric))
            figure = cells.ratio(row) if scores is question else cells.difference(row)
            if figure:
                ours, theirs = (scores.means[one, metric] for one in (system, scores.baseline))
                remark = (
                    f"{ours.mean:.3f} against {theirs.mean:.3f} for `{scores.baseline}`, "
                    f"task `{scores.task}`, n = {ours.n:,}"
                )
                figures.append((METRICS[metric], figure, remark))
    if (share := question.means.get((system, "findings_share"))) and (figure := cells.mean(share)):
        remark = f"of its {share.n:,} labelled sentences are from results or conclusions"
        figures.append((METRICS[share.metric], figure, remark))
    if figures:
        who = "our system" if system == _OURS else "the best by ROUGE-2"
        yield Headline(f"`{system}`, {who}, on `{question.split}`", figures, split=question.split)


def _claims(question: Scores, abstract: Scores) -> Iterator[list[Cell]]:
    for metric in question.metrics:
        if row := question.paired.get((SYSTEM, question.lexrank, metric)):
            claim = f"ShafieiBavani: the word graph beats LexRank on {METRICS[metric]}"
            theirs = Number(published.lexrank_ratio(SYSTEM, metric), RATIO)
            yield [claim, _verdict(row), theirs, cells.ratio(row), cells.p_value(row)]
    if row := question.paired.get(("tail", "random", "rouge1")):
        claim = "ShafieiBavani: the ends of abstracts beat random sentences on ROUGE-1"
        tail, random = (published.lexrank_ratio(one, "rouge1") for one in ("tail", "random"))
        theirs = Number(tail / random, RATIO)
        yield [claim, _verdict(row), theirs, cells.ratio(row), cells.p_value(row)]
    if row := abstract.paired.get(("sarker", "random", "rougeL")):
        claim = "Sarker: scoring by position beats random extracts on ROUGE-L"
        theirs = Number(published.sarker_margin(), DIFFERENCE)
        yield [claim, _verdict(row), theirs, cells.difference(row), cells.p_value(row)]


def _main_claim(results: Results) -> Iterator[list[Cell]]:
    scores = experiment(results, "ablations")
    for variant, label in RESOURCES.items():
        if row := scores.paired.get((f"{SYSTEM}@{variant}", SYSTEM, "rouge1")):
            claim = f"ShafieiBavani: {label} is below both on ROUGE-1 (always on {scores.split})"
            yield [claim, _verdict(row, -1), None, cells.difference(row), cells.p_value(row)]


def _verdict(row: ComparisonRow, claimed_sign: int = 1) -> str:
    if not cells.clear(row):
        return "not shown"
    return "holds" if claimed_sign * row.difference > 0 else "reversed"
