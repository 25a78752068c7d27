"""Several configurations in one run, and which of them builds a stage that they have in common.

Every stage's path has a `{variant}` wildcard. A variant reads a stage from the first configuration
that agrees with it on every key that the stage, or any stage before it, declares.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ebmsum.config import Config, merged
from ebmsum.digests import content_digest
from ebmsum.errors import EbmsumError
from ebmsum.pipeline.validation import PATH_KEYS, checked, paths_at, value_at

DEFAULT = "default"

# These say what is run and how it is scored, which must be the same for all that is compared.
_OF_THE_WHOLE_RUN = (
    *("ebm", "datasets", "systems", "own_systems", "variants", "shards", "share_licensed"),
    *("evaluation", "corpus_url"),
)

Wildcards = Mapping[str, str]


@dataclass(frozen=True)
class Declared:
    """An input or a parameter of a rule, with the config keys on which it depends."""

    depends_on: frozenset[str]
    resolve: Callable[[Wildcards], Any]

    def __call__(self, wildcards: Any) -> Any:
        return self.resolve(dict(wildcards.items()))


def variant_of(wildcards: Wildcards) -> str:
    """The `{variant}` of a stage, or the part after `@` in a `{system}`."""
    return wildcards.get("variant") or wildcards.get("system", "").partition("@")[2] or DEFAULT


def keys_of(rule: Any) -> frozenset[str]:
    """Every config key on which a rule's output depends."""
    parts = (*rule.rule.input, *rule.rule.params)
    return frozenset().union(*(part.depends_on for part in parts if isinstance(part, Declared)))


class Variants:
    """The default configuration, the user's `variants`, and the workflow's own `internal` ones."""

    def __init__(self, config: Config, internal: Mapping[str, Config]) -> None:
        # `source` is no key of the schema, so only an internal variant can answer from `longtext`.
        base = {**config, "source": "abstracts"}
        self.configs: dict[str, Config] = {DEFAULT: base}
        for name, changes in config["variants"].items():
            if name == DEFAULT or name in internal:
                raise EbmsumError(f"config: variants.{name}: that name is taken. Choose another.")
            for key in changes:
                if key in _OF_THE_WHOLE_RUN:
                    raise EbmsumError(f"config: variants.{name}.{key}: set this for the whole run.")
            self.configs[name] = base | checked(config, changes, f"variants.{name}.")
        self.configs |= {name: merged(base, changes) for name, changes in internal.items()}

    def owner(self, variant: str, keys: Iterable[str]) -> str:
        """The first configuration that has the same values as `variant` at these keys."""
        wanted = {key: value_at(self.configs[variant], key) for key in keys}
        return next(
            name
            for name, config in self.configs.items()
            if all(value_at(config, key) == value for key, value in wanted.items())
        )

    def chosen(self, variant: str, keys: Iterable[str]) -> dict[str, Any]:
        """A config of only these keys, with a digest of any files that they name."""
        config = self.configs[variant]
        chosen: dict[str, Any] = {}
        for key in keys:
            section, _, rest = key.partition(".")
            value = value_at(config, key)
            chosen = merged(chosen, {section: {rest: value} if rest else value})
            if (key in PATH_KEYS or section in PATH_KEYS) and (digest := digest_at(config, key)):
                chosen[f"digest of {key}"] = digest
        return chosen

    def settings(self, *keys: str) -> Declared:
        """A rule's `params.settings`: all of the config that its script can see."""
        return Declared(frozenset(keys), lambda wildcards: self.chosen(variant_of(wildcards), keys))

    def made_by(self, rule: Any, output: str = "", **fixed: str) -> Declared:
        """A rule's input: another rule's output, from the variant that builds it."""
        keys = keys_of(rule)

        def path(wildcards: Wildcards) -> str:
            values = {**wildcards, **fixed}
            values["variant"] = self.owner(variant_of(values), keys)
            pattern = rule.output[output.format_map(values) if output else 0]
            return str(pattern).format_map(values)

        return Declared(keys, path)

    def constraint(self, systems: Iterable[str]) -> str:
        """A constraint on `{system}` that admits these systems under any variant."""
        return f"(?:{one_of(systems)})(?:@(?:{one_of(self.configs)}))?"

    def either(self, key: str, when_set: Declared | None, otherwise: Declared | None) -> Declared:
        """One input if the config sets `key`, else another; None is no input."""
        choices = [choice for choice in (when_set, otherwise) if choice]

        def path(wildcards: Wildcards) -> Any:
            choice = when_set if value_at(self.configs[variant_of(wildcards)], key) else otherwise
            return choice.resolve(wildcards) if choice else []

        return Declared(frozenset({key}).union(*(one.depends_on for one in choices)), path)


def one_of(names: Iterable[str]) -> str:
    """A wildcard constraint that admits just these names."""
    return "|".join(map(re.escape, names))


def each(
    source: Declared, wildcard: str, values: Iterable[object] | Callable[[Wildcards], Iterable[str]]
) -> Declared:
    """A list of inputs: `source` for every value of one wildcard."""

    def paths(wildcards: Wildcards) -> list[str]:
        listed = values(wildcards) if callable(values) else values
        return [source.resolve({**wildcards, wildcard: str(value)}) for value in listed]

    return Declared(source.depends_on, paths)


def digest_at(config: Config, key: str) -> str:
    """A digest of the files that one of `PATH_KEYS` names; empty if it names none."""
    paths = tuple(paths_at(config, key))
    return _digest(key, paths) if paths else ""


@cache
def _digest(key: str, paths: tuple[Path, ...]) -> str:
    if key == "umls":
        from ebmsum.knowledge.rrf import Release

        return content_digest(Release(paths[0]).paths)
    return content_digest(paths)
