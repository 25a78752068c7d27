"""A key for each job that changes with its code and with all that comes before it.

Snakemake sees a script but not what it imports. And when a job fails after a change, Snakemake
deletes its output, forgets the change, and would take the old results further on as up to date.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ebmsum.digests import code_digest, combined


@dataclass(frozen=True)
class _Key:
    resolve: Callable[[dict[str, str]], str]

    def __call__(self, wildcards: Any) -> str:
        return self.resolve(dict(wildcards.items()))


class CacheKeys:
    """Call it with a rule's name for that rule's `params.key`. `folder` holds the rule files."""

    def __init__(self, workflow: Any, rules: Any, folder: Path) -> None:
        self._workflow, self._rules, self._folder = workflow, rules, folder
        self._lineages: dict[str, str] = {}

    def __call__(self, name: str) -> _Key:
        return _Key(lambda wildcards: self._key(getattr(self._rules, name).rule, wildcards))

    def _key(self, rule: Any, wildcards: dict[str, str]) -> str:
        inputs = (path for part in rule.input for path in _paths(part, wildcards))
        return combined([code_digest([self._folder / rule.script]), *map(self._lineage, inputs)])

    def _lineage(self, path: str) -> str:
        """A digest of the parameters of the job that makes `path`, among them its own key."""
        if path not in self._lineages:
            values = []
            for rule in self._workflow.rules:
                if any(isinstance(part, _Key) for part in rule.params) and rule.is_producer(path):
                    wildcards = rule.get_wildcards(path)
                    values += [part(wildcards) if callable(part) else part for part in rule.params]
            self._lineages[path] = combined([json.dumps(values, sort_keys=True)])
        return self._lineages[path]


def _paths(part: Any, wildcards: dict[str, str]) -> Iterator[str]:
    # `unpack` wraps its function.
    function = getattr(part, "callable", None) or part
    if not callable(function):
        yield str(part).format_map(wildcards)
        return
    found = function(wildcards)
    if isinstance(found, str):
        yield found
    else:
        yield from found.values() if isinstance(found, Mapping) else found
