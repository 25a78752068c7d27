"""A user's config, laid over the defaults and checked against the schema."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

import jsonschema
import yaml

from ebmsum.bundle import ROOT
from ebmsum.config import Config, merged
from ebmsum.errors import EbmsumError

# The keys that name files or folders.
PATH_KEYS = (
    *("ebm", "umls", "metamap", "datasets", "resources", "imports"),
    *("pos_lm.corpus", "training.piboso", "training.lm_text"),
)


@cache
def schema() -> dict[str, Any]:
    return yaml.safe_load((ROOT / "workflow" / "schemas" / "config.schema.yaml").read_bytes())


def checked(base: Config, changes: Config, prefix: str = "") -> dict[str, Any]:
    """`base` with `changes`, or an error that names the first wrong key (after `prefix`)."""
    config = merged(base, _typed(changes, schema()))
    for error in jsonschema.Draft202012Validator(schema()).iter_errors(config):
        place = prefix + "".join(f"{part}." for part in error.absolute_path)
        if error.validator == "additionalProperties":
            known = cast(Config, error.schema)["properties"]
            key = next(key for key in cast(Config, error.instance) if key not in known)
            raise EbmsumError(f"config: unknown key {place}{key}. {_hint(str(key), known)}")
        raise EbmsumError(f"config: {place.rstrip('.')}: {error.message}.")
    for key in PATH_KEYS:
        for path in paths_at(config, key):
            if not path.exists():
                raise EbmsumError(f"config: {prefix}{key}: there is no file or folder {path}.")
    if config["metamap"] and not config["umls"]:
        raise EbmsumError(
            f"config: {prefix}metamap: its concepts are the UMLS's, which the open terminology "
            "lacks. Set umls to the release that MetaMap used."
        )
    return config


def value_at(config: Config, key: str) -> Any:
    """The value of a key such as `ranking` or `ranking.delta`."""
    section, _, rest = key.partition(".")
    return config[section][rest] if rest else config[section]


def paths_at(config: Config, key: str) -> list[Path]:
    """The files and folders that one of `PATH_KEYS` names."""
    return [Path(text) for text in _strings(value_at(config, key))]


def required_path(config: Config, key: str) -> Path:
    """The file or folder at a key that is optional, except for the rule that asks."""
    if not value_at(config, key):
        raise EbmsumError(f"config: {key} is not set, and this rule needs it.")
    return Path(value_at(config, key))


def choices(word: str, known: Iterable[str]) -> str:
    """A remedy for a word that is not among `known`."""
    close = difflib.get_close_matches(word, list(known), n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(known)}."


def _hint(key: str, known: Iterable[str]) -> str:
    for name, section in schema()["properties"].items():
        if key in section.get("properties", ()) and name not in ("systems", "own_systems"):
            return f"It belongs in a section, as in --config '{name}={{{key}: ...}}'."
    return choices(key, known)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif value is not None:
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(part)


def _typed(value: Any, shape: Mapping[str, Any]) -> Any:
    """Snakemake hands over every value inside `--config 'section={...}'` as a string."""
    if isinstance(value, Mapping):
        shapes = shape.get("properties", {})
        return {key: _typed(part, shapes.get(key, {})) for key, part in value.items()}
    kinds = shape.get("type", "string")
    if value is None and kinds in ("object", "array"):
        return {} if kinds == "object" else []
    if isinstance(value, str) and ("string" not in kinds or ("null" in kinds and value == "null")):
        with suppress(yaml.YAMLError):
            return yaml.safe_load(value)
    return value
