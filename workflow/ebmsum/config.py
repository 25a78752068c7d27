"""The settings of `config.yaml`, which holds every default."""

from collections.abc import Mapping
from typing import Any

import yaml

from ebmsum.bundle import ROOT

Settings = Mapping[str, Any]
"""One section of `config.yaml`."""

Config = Mapping[str, Any]
"""Sections of `config.yaml` by name."""


def default_config() -> dict[str, Any]:
    """The shipped `config.yaml`."""
    return yaml.safe_load((ROOT / "config.yaml").read_bytes())


def merged(config: Config, changes: Config) -> dict[str, Any]:
    """`config` with `changes` laid over it, section by section."""
    result = dict(config)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
        result[key] = merged(result[key], value) if nested else value
    return result
