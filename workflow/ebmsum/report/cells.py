"""How systems, metrics and rows of scores are named and shown, the same in every table."""

from ebmsum.evaluation.tables import ComparisonRow, ScoreRow
from ebmsum.report.blocks import Marked, Number
from ebmsum.report.run import Scores

METRICS = {
    "rouge1": "ROUGE-1",
    "rouge2": "ROUGE-2",
    "rougeSU4": "ROUGE-SU4",
    "rougeL": "ROUGE-L",
    "rouge2_novel": "ROUGE-2, novel",
    "findings_share": "Findings share",
    "words": "Words",
}
ORACLE = "oracle"
INVENTED = "Invented example, not medical evidence"
SIDES = ("published", "here")
RATIO, DIFFERENCE = "{:.2f}×", "{:+.3f}"

_CAUTIONS = {"wordgraph-paper": "unchecked", ORACLE: "reads the reference"}
_FORMS = {"findings_share": "{:.0%}", "words": "{:.0f}"}


def family(system: str) -> str:
    """A system's name without its variant."""
    return system.partition("@")[0]


def caution(system: str) -> str:
    """What a reader must know before trusting the system's answers, if anything."""
    return _CAUTIONS.get(family(system), "")


def named(system: str) -> str | Marked:
    """A system's name, with its caution."""
    return marked(system, system)


def marked(text: str, system: str) -> str | Marked:
    """A text of the system's, with the system's caution."""
    return Marked(text, caution(system)) if caution(system) else text


def mean(row: ScoreRow | None, strong: bool = False) -> Number | None:
    """A mean with its interval."""
    if not row:
        return None
    return Number(row.mean, _FORMS.get(row.metric, "{:.3f}"), (row.low, row.high), strong)


def difference(row: ComparisonRow | None) -> Number | None:
    """A paired difference, strong if its interval excludes zero."""
    if not row:
        return None
    return Number(row.difference, DIFFERENCE, (row.difference_low, row.difference_high), clear(row))


def ratio(row: ComparisonRow | None) -> Number | None:
    """A paired ratio, strong if the difference is clear."""
    if not row or row.ratio is None or row.ratio_low is None or row.ratio_high is None:
        return None
    return Number(row.ratio, RATIO, (row.ratio_low, row.ratio_high), clear(row))


def p_value(row: ComparisonRow | None) -> Number | None:
    """The two-sided p of a paired test."""
    return Number(row.p) if row else None


def clear(row: ComparisonRow) -> bool:
    """Whether the paired test rejects equality at the level of the 95% intervals."""
    return row.p < 0.05


def ranked(scores: Scores) -> list[str]:
    """The systems from best to worst on the task's main metric, the oracle last."""
    return sorted(
        scores.systems,
        key=lambda system: (
            family(system) == ORACLE,
            -scores.means[system, scores.main_metric].mean,
        ),
    )
