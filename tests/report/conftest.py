"""Small runs, written in the workflow's own formats from invented questions."""

from dataclasses import replace
from pathlib import Path

import pytest

from ebmsum.compression.sketch import Sketch
from ebmsum.config import default_config, merged
from ebmsum.documents.document import Document
from ebmsum.documents.question import Explanation, Question, Snip
from ebmsum.evaluation import tables
from ebmsum.evaluation.coverage import CoverageRow
from ebmsum.evaluation.scoring import ItemScore
from ebmsum.evaluation.splits import split_of
from ebmsum.evaluation.tasks import answerable, examples
from ebmsum.knowledge.mention import Mention
from ebmsum.pipeline.ablations import ablated_systems
from ebmsum.pipeline.counts import count
from ebmsum.pipeline.grading import Graded, by_system
from ebmsum.pipeline.illustration import Illustration
from ebmsum.pipeline.provenance import Provenance, Resource
from ebmsum.pipeline.standings import Standing
from ebmsum.records import write_json, write_records, write_table
from ebmsum.report.page import write_report
from ebmsum.report.published import SHAFIEIBAVANI
from ebmsum.systems.sarker_tuning import Tuning
from ebmsum.systems.summariser import AnswerSentence, Source, answer_with

MARKUP = "</script><!--<img src=x onerror=document.title=1> $x_1$ & 5% \\input{y}"
SYSTEMS = {
    "question": ["findings", "wordgraph-paper", "sumy", "random", "tail", "oracle"],
    "abstract": ["findings", "sarker", "l3", "random", "oracle"],
}
# Each system scores this multiple of an item's base, so that every ratio is known exactly.
FACTORS = {
    "findings": 1.5,
    "wordgraph-paper": 0.8,
    "sarker": 1.1,
    "oracle": 2,
    "findings@short": 1.2,
}
FACTORS |= {"wordgraph-paper@wordnet-only": 0.4, "mu=0.3": 1.25}
BASES = {"test": 0.2, "dev": 0.1, "train": 0.3}


def question(number, text, quote="Zorbitol shortened the fever."):
    documents = (
        Document(f"9900{number}", f"RESULTS: {quote}", f"Trial {number}", pmid=f"9900{number}"),
        Document("12345", "RESULTS: Rest helped."),
    )
    snip = Snip("1", "It helps.", "A", (Explanation("1_1", "One trial.", (documents[0].id,)),))
    return Question(str(number), text, documents, f"Reference {number}.", (snip,))


QUESTIONS = [
    question(0, SHAFIEIBAVANI["table3"]["question"], f"=1+1 {MARKUP}"),
    question(1, f"Is {MARKUP} safe? {'x' * 200}", MARKUP),
    question(2, "Does quillamine ease gout?", "Quillamine eased the swelling."),
    *(question(number, f"Does zorbitol cure fever {number}?") for number in range(3, 24)),
    Question("24", "What has no abstract?", (Document("7"),), "Nothing.", missing=("8",)),
]


class Run:
    """Writes result files under a folder, and the report of them."""

    markup, questions = MARKUP, QUESTIONS

    def __init__(self, folder, **changes):
        self.folder, self.inputs = Path(folder), []
        self.config = merged(default_config(), changes)
        umls = [Resource("UMLS", "2031AA", "f00d")] if self.config["umls"] else []
        made = Provenance("0.1", "c0ffee" * 7, "3.14", {"numpy": "2"}, umls, {}, self.config)
        write_json(self.path("provenance.json"), made)

    def path(self, name):
        self.inputs.append(path := self.folder / "results" / name)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def dataset(self, name, questions=QUESTIONS, systems=SYSTEMS, scored=True):
        if not scored:
            questions = [replace(one, reference="", snips=()) for one in questions]
        write_json(self.path(f"{name}/counts.json"), count(questions))
        write_records(self.path(f"{name}/questions/default/all-0.jsonl"), questions)
        graded = []
        for task, names in systems.items():
            asked = [one for q in questions for one in examples(q, task) if answerable(one)]
            for system in names:
                answers = [_answer(one.item) for one in reversed(asked)]
                write_records(self.path(f"{name}/{task}/{system}/summaries.jsonl"), answers)
            if scored:
                graded += (own := _graded(task, names, asked))
                write_records(self.path(f"{name}/{task}/item_scores.jsonl"), own)
        if scored:
            self._tabulate(name, graded, ["sumy", "lexrank", "random"])
        return self

    def illustrations(self, name):
        walks = ((0, 2, 3, 1), (0, 4, 3, 5, 1))
        edges = ((0, 2, 1), (2, 3, 1), (3, 1, 1), (0, 4, 1), (4, 3, 1), (3, 5, 1), (5, 1, 1))
        labels = ("start", "end", "zorbitol", "helps", "<b>&", "adults")
        sketch = Sketch(labels, edges, walks, (0, 2, 3, 5, 1), "Zorbitol helps adults")
        write_json(self.path(f"{name}/word_graph.json"), Illustration("3", [MARKUP], sketch))
        write_json(self.path(f"{name}/coverage.json"), [CoverageRow("neither", 3, 0.25, ("@a",))])
        mentions = [
            Mention("risk", "C1", "Risk", (), ("T081",), ("CONC",), 1000, False),
            Mention("major bleeding", "C2", "Bleed", (), ("T046",), ("DISO",), 861, False),
            Mention("patients", "C3", "Patients", (), ("T101",), ("LIVB",), 660, False),
            Mention("There", "C4", "Stray", (), (), (), 900, False),
        ]
        write_json(self.path(f"{name}/mapping_example.json"), mentions)
        percentiles = {"sarker": 96.5, "random": 50.0, "oracle": 100.0}
        standing = Standing("test", [0.1, 0.2, 0.3], [1, 8, 1], 0.15, 0.25, percentiles)
        write_json(self.path(f"{name}/percentiles.json"), [standing])
        return self

    def experiments(self, name, questions=QUESTIONS):
        asked = [
            one for q in questions if split_of(q.id) == "dev" for one in examples(q, "question")
        ]
        points = [f"{key}={step / 10}" for key in ("mu", "eta") for step in range(11)]
        self._tabulate(f"{name}/experiments/sweeps", _graded("question", points, asked), [])
        ablated = _graded("question", ablated_systems(self.config), asked)
        self._tabulate(
            f"{name}/experiments/ablations", ablated, ["wordgraph-paper", "sumy@longtext"]
        )
        tuning = Tuning(self.config["sarker"] | {"length": 0.4}, 0.171, 0.169, 0.165, 40)
        write_json(self.path(f"{name}/experiments/sarker_weights.json"), tuning)
        return self

    def report(self):
        self.page, self.tables = self.folder / "report.html", self.folder / "tables"
        write_report(self.inputs, self.page, self.tables)
        self.html = self.page.read_text("utf-8")
        return self

    def _tabulate(self, folder, graded, baselines):
        scores, settings = by_system(graded), {"resamples": 100, "seed": 0}
        paired = [row for one in baselines for row in tables.comparison_rows(scores, one, settings)]
        for name, kind, rows in (
            ("scores", tables.ScoreRow, tables.score_rows(scores, settings)),
            ("comparisons", tables.ComparisonRow, paired),
            ("deviations", tables.DeviationRow, tables.deviation_rows(scores)),
        ):
            write_table(self.path(f"{folder}/{name}.tsv"), kind, rows)


def _answer(item):
    quotes = [Source(one.id, one.abstract.removeprefix("RESULTS: ")) for one in item.documents]
    return answer_with(item, [AnswerSentence(one.quote.rstrip("."), (one,)) for one in quotes])


def _graded(task, systems, asked):
    metrics = ["rougeL"] if task == "abstract" else ["rouge1", "rouge2", "rougeSU4"]
    return [
        Graded(task, system, ItemScore(one.item.id, one.record, values, 30, 4, 3))
        for system in systems
        for one in asked
        for value in [FACTORS.get(system, 1) * BASES[split_of(one.record)]]
        for values in [dict.fromkeys([*metrics, "rouge2_novel"], value)]
    ]


@pytest.fixture
def new_run(tmp_path):
    return lambda **changes: Run(tmp_path, **changes)


@pytest.fixture(scope="session")
def full(tmp_path_factory):
    """The corpus with experiments and a variant, a lab's unscored questions, and the example."""
    run = Run(
        tmp_path_factory.mktemp("full"),
        variants={"short": {"budget": {"sentences": 2}}},
        concepts={"min_score": 700},
    )
    systems = SYSTEMS | {"question": [*SYSTEMS["question"], "findings@short", "mine"]}
    run.dataset("example", QUESTIONS[3:4], {"question": ["findings", "sumy"]})
    run.dataset("ebm", systems=systems).illustrations("ebm").experiments("ebm")
    return run.dataset("lab", QUESTIONS[:3], {"question": ["findings"]}, scored=False).report()
