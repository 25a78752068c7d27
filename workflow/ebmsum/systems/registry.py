"""Every summariser by name, with what it needs. A system's module is imported only when used."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from ebmsum.bundle import MODELS
from ebmsum.config import Config
from ebmsum.systems.summariser import Files, Summariser, Trainer


@dataclass(frozen=True)
class System:
    """A summariser's module, the sections of the config that it reads, and its resources.

    `model` names the shipped model of a learned system, and `trained_on` the task that it learns
    from. `options` are passed to the module's functions as keywords.
    """

    module: str
    sections: tuple[str, ...] = ("budget",)
    needs: tuple[str, ...] = ()
    model: str = ""
    trained_on: tuple[str, ...] = ()
    options: tuple[tuple[str, object], ...] = ()

    @property
    def shipped_model(self) -> Path:
        return MODELS / self.model

    def load(self, config: Config, files: Files) -> Summariser:
        return import_module(self.module).load(self._own(config), files, **dict(self.options))

    def trainer(self, config: Config, files: Files) -> Trainer:
        return import_module(self.module).trainer(self._own(config), files)

    def _own(self, config: Config) -> Config:
        return {section: config[section] for section in self.sections}


_WORDGRAPH = (
    *("concepts", "signatures", "similarity", "ranking", "clustering", "compression", "budget"),
)


def _baseline(part: str) -> System:
    return System("ebmsum.systems.baselines", ("baselines", "budget"), options=(("part", part),))


def _wordgraph(guarded: bool) -> System:
    needs = ("tagger", "wordnet", "concepts", "umls_graph", "pos_lm")
    return System("ebmsum.systems.wordgraph", _WORDGRAPH, needs, options=(("guarded", guarded),))


def _sarker(by_slot: bool) -> System:
    return System(
        "ebmsum.systems.sarker",
        ("sarker", "concepts", "budget"),
        ("concepts", "piboso"),
        "sarker.npz",
        ("abstract",),
        (("by_slot", by_slot),),
    )


def _outcomes(last: bool) -> System:
    return System("ebmsum.systems.outcomes", needs=("piboso",), options=(("last", last),))


SYSTEMS: Mapping[str, System] = {
    "findings": System(
        "ebmsum.systems.findings",
        needs=("piboso",),
        model="findings.npz",
        trained_on=("question", "snip", "abstract"),
    ),
    "wordgraph": _wordgraph(guarded=True),
    "wordgraph-paper": _wordgraph(guarded=False),
    "sarker": _sarker(by_slot=True),
    "sarker-pi": _sarker(by_slot=False),
    "fastsum": System("ebmsum.systems.fastsum", model="fastsum.npz", trained_on=("question",)),
    "lexrank": System("ebmsum.systems.lexrank"),
    "sumy": System("ebmsum.evaluation.peer"),
    "head": _baseline("head"),
    "random": _baseline("whole"),
    "tail": _baseline("tail"),
    "l3": System("ebmsum.systems.last_sentences"),
    "o3": _outcomes(last=True),
    "outcomes": _outcomes(last=False),
}
"""`oracle` is not among them: it reads references, and so lives in `ebmsum.evaluation`."""

LEARNERS: Mapping[str, System] = {
    system.shipped_model.stem: system for system in SYSTEMS.values() if system.model
}
"""For each model, a system that trains it."""
