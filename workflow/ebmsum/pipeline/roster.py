"""Which systems answer a task, and the inputs and parameters of each one's jobs."""

from collections.abc import Mapping
from typing import Any

from ebmsum.config import merged
from ebmsum.digests import code_digest, content_digest, module_file
from ebmsum.pipeline.plan import ORACLE, STAGED, Plan
from ebmsum.pipeline.variants import DEFAULT, Declared, Wildcards, variant_of
from ebmsum.systems.registry import LEARNERS, SYSTEMS, System

_MODEL = "results/{dataset}/models/{variant}/{model}"


class Roster:
    """`resources` are the inputs that stand for the names in a system's `needs`."""

    def __init__(self, plan: Plan, resources: Mapping[str, Declared]) -> None:
        self._plan, self._variants, self._resources = plan, plan.variants, resources

    def summaries(self, wildcards: Any) -> list[str]:
        """The files of answers to a `{dataset}`'s `{task}`."""
        dataset, task = wildcards["dataset"], wildcards["task"]
        folder = f"results/{dataset}/{task}"
        return [f"{folder}/{system}/summaries.jsonl" for system in self._systems(dataset, task)]

    def needs(self, wildcards: Any) -> dict[str, str]:
        """The resources of a `{system}` or `{model}`, and a learned system's models."""
        values = dict(wildcards.items())
        system = _system(values)
        paths = {name: self._resources[name].resolve(values) for name in system.needs}
        if system.model and "system" in values:
            model = system.shipped_model.stem
            owner = self._variants.owner(variant_of(values), self._keys(_name(values)))
            paths["models"] = _MODEL.format(dataset=values["dataset"], variant=owner, model=model)
        return paths

    def settings(self, wildcards: Any) -> dict[str, Any]:
        """The sections of the config that the system declares. Scored answers get no extras."""
        values = dict(wildcards.items())
        system = _system(values)
        keys = [*system.sections, *(["training.min_questions"] if "model" in values else [])]
        settings = self._variants.chosen(variant_of(values), keys)
        scored = self._plan.datasets[values["dataset"]].scored
        return merged(settings, {"budget": {"extra": 0}}) if scored else settings

    def code(self, wildcards: Any) -> str:
        """A digest of the system's modules and of its shipped model."""
        system = _system(dict(wildcards.items()))
        shipped = content_digest([system.shipped_model] if system.model else [])
        return f"{code_digest([module_file(system.module)])} {shipped}"

    def _systems(self, dataset: str, task: str) -> list[str]:
        """The task's systems, each followed by the variants that could change its answers."""
        config, scored = self._plan.config, self._plan.datasets[dataset].scored
        names = []
        for name in config["systems"][task]:
            if name != ORACLE or scored:
                keys = self._keys(name)
                changed = (
                    f"{name}@{variant}"
                    for variant in config["variants"]
                    if self._variants.owner(variant, keys) != DEFAULT
                )
                names += [name, *changed]
        return [*names, *config["own_systems"].get(task, ())]

    def _keys(self, name: str) -> set[str]:
        if name == ORACLE:
            return {"budget"}
        system = SYSTEMS[name]
        return {
            *system.sections,
            *(["training.min_questions"] if system.model else []),
            *(["metamap"] if name in STAGED else []),
            *(key for need in system.needs for key in self._resources[need].depends_on),
        }


def _name(wildcards: Wildcards) -> str:
    return wildcards["system"].partition("@")[0]


def _system(wildcards: Wildcards) -> System:
    return LEARNERS[wildcards["model"]] if "model" in wildcards else SYSTEMS[_name(wildcards)]
