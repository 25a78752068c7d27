"""The tables and Figure 1 of ShafieiBavani et al. 2016, recomputed beside the published ones."""

import re
from collections.abc import Iterator

from ebmsum.evaluation.coverage import CoverageRow
from ebmsum.pipeline.ablations import SYSTEM
from ebmsum.pipeline.illustration import Illustration
from ebmsum.report import cells
from ebmsum.report.answers import Answers
from ebmsum.report.blocks import Block, Cell, Figure, Number, Paragraph, Section, Table, count
from ebmsum.report.cells import METRICS, RATIO, SIDES
from ebmsum.report.dataset import table1
from ebmsum.report.drawing import word_graph_picture
from ebmsum.report.mapping import table2
from ebmsum.report.published import SHAFIEIBAVANI, lexrank_ratio
from ebmsum.report.run import CORPUS, Results, Run, Scores
from ebmsum.report.scores import PAIRED, scope, unscored

NOT_THE_CORPUS = (
    "The published figures are of the EBM corpus and ours are of another dataset, so they cannot "
    "be compared. To repeat the paper, run `snakemake --cores 8 --config ebm=DIR`."
)
_UNREACHABLE = (
    "The published scores are of the whole EBM corpus, and standard ROUGE cannot reach them there. "
    "The paper's random baseline has a higher ROUGE-2 than our oracle, which picks sentences by "
    "reading the reference; and the sentences of its Table 3 come from the corpus's explanations "
    "(`longtext`), not from the abstracts. Compare the margins over LexRank instead."
)
_UNPUBLISHED = ("wordgraph", "findings", cells.ORACLE)


def shafieibavani_section(run: Run, results: Results) -> Section:
    """In the paper's order, and then the test of its main claim."""
    blocks: list[Block] = [
        Paragraph(
            f"`{SYSTEM}` is the paper's system as published. Nothing checks that its sentences say "
            "what their sources say, so its answers are marked as unchecked; `wordgraph` adds "
            f"that check. Concepts come from {run.terminology}; the paper used UMLS 2015AB."
        ),
        *([] if results.name == CORPUS else [Paragraph(NOT_THE_CORPUS)]),
        *table1(results),
        *table2(results, run.provenance.config["concepts"]),
        _table3(results),
    ]
    for scores in results.by_split("question"):
        tables = [_table4(scores), *_margins(scores), _table5(scores)]
        blocks += tables if scores.means else [unscored(scores)]
    blocks += [_figure1(results), *_coverage(run, results)]
    return Section("shafieibavani", "ShafieiBavani 2016", blocks)


def _table3(results: Results) -> Block:
    asked = SHAFIEIBAVANI["table3"]["question"]
    question = next((one for one in results.questions() if _words(one.text) == _words(asked)), None)
    if not question:
        return Paragraph(f"Table 3 shows answers to “{asked}” This dataset lacks that question.")
    rows: list[list[Cell]] = [["reference", question.reference, None]]
    with Answers(results, "question") as answers:
        for system, answer, _ in answers.to(question.id):
            cited = dict.fromkeys(source.id for one in answer.sentences for source in one.sources)
            text = " ".join(sentence.text for sentence in answer.sentences)
            rows.append([cells.named(system), text or "No answer.", ", ".join(cited) or None])
    return Table(
        "table3-answers",
        f"Table 3. {asked}",
        ["System", "Answer", "Sources"],
        rows,
        f"For the quotes, search the questions for `{question.id}`.",
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _counterparts(scores: Scores) -> dict[str, str]:
    """Our system for each row of Table 4."""
    return {
        name: (scores.lexrank or name) if name == "lexrank" else name
        for name in SHAFIEIBAVANI["table4"]
    }


def _side_by_side(scores: Scores) -> list[str]:
    return ["System", *(f"{METRICS[one]}, {side}" for one in scores.metrics for side in SIDES)]


def _table4(scores: Scores) -> Table:
    ours = _counterparts(scores) | {name: name for name in _UNPUBLISHED if name in scores.systems}
    rows = []
    for name, system in ours.items():
        theirs = SHAFIEIBAVANI["table4"].get(name)
        row: list[Cell] = [cells.named(system)]
        for metric in scores.metrics:
            mean = cells.mean(scores.means.get((system, metric)))
            row += [theirs and Number(theirs[metric], "{:.4f}"), mean]
        rows.append(row)
    title = f"Table 4. Mean ROUGE ({scope(scores)})"
    columns = _side_by_side(scores)
    return Table("table4-rouge", title, columns, rows, _UNREACHABLE, split=scores.split)


def _margins(scores: Scores) -> Iterator[Table]:
    rows = []
    for system in (*SHAFIEIBAVANI["table4"], *_UNPUBLISHED):
        known = system in SHAFIEIBAVANI["table4"]
        if system != "lexrank" and (known or system in scores.systems):
            row: list[Cell] = [cells.named(system)]
            for metric in scores.metrics:
                theirs = Number(lexrank_ratio(system, metric), RATIO) if known else None
                row += [theirs, cells.ratio(scores.paired.get((system, scores.lexrank, metric)))]
            rows.append(row)
    if scores.lexrank:
        title = f"Table 4 as ratios to LexRank, here `{scores.lexrank}` ({scope(scores)})"
        columns = _side_by_side(scores)
        yield Table("table4-margins", title, columns, rows, PAIRED, split=scores.split)


def _table5(scores: Scores) -> Table:
    rows: list[list[Cell]] = [
        [
            METRICS[metric],
            Number(theirs, "{:.5f}"),
            Number(ours.deviation, "{:.5f}") if ours else None,
        ]
        for metric, theirs in SHAFIEIBAVANI["table5"].items()
        for ours in [scores.deviations.get((SYSTEM, metric))]
    ]
    title = f"Table 5. Standard deviation of the scores of `{SYSTEM}` ({scope(scores)})"
    columns = ["Metric", "Published", "Here"]
    return Table("table5-deviations", title, columns, rows, split=scores.split)


def _figure1(results: Results) -> Block:
    if "word_graph.json" not in results.files:
        return Paragraph(f"Table 2, Figure 1 and coverage need `{SYSTEM}` in `systems.question`.")
    drawn: Illustration | None = results.json("word_graph.json", Illustration | None)
    if not drawn:
        return Paragraph("Figure 1 is not drawn: no cluster of three sentences has a usable path.")
    lines = [(f"Sentence {at}", text) for at, text in enumerate(drawn.sentences, 1)]
    return Figure(
        f"Figure 1. A word graph from question `{drawn.id}`",
        [word_graph_picture(drawn.sketch)],
        "The thick edges are the chosen path. Bold words are shared by several sentences.",
        lines=[*lines, ("Chosen path", cells.marked(drawn.sketch.text, SYSTEM))],
    )


def _coverage(run: Run, results: Results) -> Iterator[Table]:
    found: list[CoverageRow] = results.json("coverage.json", list[CoverageRow]) or []
    rows: list[list[Cell]] = [
        [row.covered_by, Number(row.share, "{:.1%}"), count(row.words), ", ".join(row.commonest)]
        for row in found
    ]
    if rows:
        yield Table(
            "coverage",
            "The main claim: does WordNet cover the words that the terminology misses?",
            ["Covered by", "Share", "Content words", "Commonest"],
            rows,
            "The last four rows sum to 100%. The terminology's commonest misses are under WordNet "
            "only and neither; WordNet's are under terminology only and neither. The shares hold "
            f"for {run.terminology}. Whether this helps the answers is tested under Experiments.",
        )
