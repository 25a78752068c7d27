"""Each task's means and paired tests, split by split."""

from collections.abc import Iterator

from ebmsum.report import cells
from ebmsum.report.blocks import Block, Cell, Figure, Heading, Paragraph, Section, Table
from ebmsum.report.cells import METRICS
from ebmsum.report.plots import interval_plot
from ebmsum.report.run import Results, Run, Scores

_TASKS = {
    "question": "Given a question and all its abstracts, write its whole answer.",
    "snip": "Given a question and the abstracts behind one of its answers, write that answer.",
    "abstract": "Given a question and one abstract, say what it contributes: Sarker's task.",
}
_METHOD = (
    "Scores are mean F1, each above its 95% bootstrap interval over questions. An unanswered item "
    "scores zero. Nothing is fitted on `test`. Learned systems answer `dev` and `train` out of "
    "fold, or with the shipped models if those splits have fewer than {min_questions} references."
)
_CHECKS = (
    "ROUGE rewards a sentence that only repeats the question, so two columns check for that. Novel "
    "ROUGE-2 (`rouge2_novel`) leaves out the question's own bigrams. The findings share "
    "(`findings_share`) is the share of sentences from results or conclusions, among those with a "
    "section label. No score says whether an answer is true."
)
PAIRED = (
    "Both sides use the same items and the same bootstrap draws. Bold is p < 0.05, two-sided, with "
    "no correction for multiple comparisons."
)


def scores_section(run: Run, results: Results) -> Section:
    """The scores of a dataset that has references."""
    method = _METHOD.format_map(run.provenance.config["training"])
    blocks: list[Block] = [Paragraph(method), Paragraph(_CHECKS)]
    for task in results.tasks:
        blocks += [Heading(f"Task `{task}`"), Paragraph(_TASKS[task])]
        for scores in results.by_split(task):
            blocks += _task_blocks(scores) if scores.means else [unscored(scores)]
    return Section("scores", "Scores", blocks)


def unscored(scores: Scores) -> Paragraph:
    """What stands in for a table that would be empty."""
    text = f"Task `{scores.task}` has no scored item in `{scores.split}`."
    return Paragraph(text, split=scores.split)


def scope(scores: Scores) -> str:
    """The split and its size, for a title."""
    return f"`{scores.split}`, {scores.items:,} item{'s' * (scores.items != 1)}"


def _task_blocks(scores: Scores) -> Iterator[Block]:
    yield _means(scores)
    dashed = scores.baseline and f"The dashed line is `{scores.baseline}`."
    marked = any(map(cells.caution, scores.systems))
    grey = "Systems that carry a caution in the table are grey." if marked else ""
    yield Figure(
        f"Task `{scores.task}` ({scope(scores)}), with 95% intervals",
        [interval_plot(scores, metric) for metric in (scores.main_metric, "rouge2_novel")],
        " ".join(filter(None, (dashed, grey))),
        split=scores.split,
    )
    if scores.baseline and len(scores.systems) > 1:
        yield _paired(scores)


def _means(scores: Scores) -> Table:
    systems = cells.ranked(scores)
    metrics = [*scores.metrics, "rouge2_novel", "findings_share", "words"]
    best = {
        metric: max(
            (
                row.mean
                for row in scores.means.values()
                if row.metric == metric != "words" and cells.family(row.system) != cells.ORACLE
            ),
            default=None,
        )
        for metric in metrics
    }

    def cell(system: str, metric: str) -> Cell:
        row = scores.means.get((system, metric))
        fair = cells.family(system) != cells.ORACLE
        return cells.mean(row, fair and row.mean == best[metric]) if row else None

    return Table(
        f"scores-{scores.task}",
        f"Mean scores on task `{scores.task}` ({scope(scores)})",
        ["System", *(METRICS[metric] for metric in metrics)],
        [[cells.named(one), *(cell(one, metric) for metric in metrics)] for one in systems],
        f"In order of {METRICS[scores.main_metric]}. Bold is the highest, the oracle aside.",
        split=scores.split,
    )


def _paired(scores: Scores) -> Table:
    baseline, main = scores.baseline, scores.main_metric
    metrics = [*scores.metrics, "rouge2_novel"]
    rows = [
        [
            cells.named(system),
            *(cells.ratio(scores.paired.get((system, baseline, metric))) for metric in metrics),
            cells.difference(scores.paired.get((system, baseline, main))),
            cells.p_value(scores.paired.get((system, baseline, main))),
        ]
        for system in cells.ranked(scores)
        if system != baseline
    ]
    peer = " (LexRank)" if baseline != "random" else ""
    return Table(
        f"paired-{scores.task}",
        f"Paired tests against `{baseline}`{peer} on task `{scores.task}` ({scope(scores)})",
        [
            "System",
            *(f"{METRICS[metric]}, ratio" for metric in metrics),
            *(f"{METRICS[main]}, {what}" for what in ("difference", "p")),
        ],
        rows,
        PAIRED,
        split=scores.split,
    )
