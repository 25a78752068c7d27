"""What a run's results were made from."""

import platform
import re
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from ebmsum.bundle import MODELS, ROOT
from ebmsum.digests import checksum
from ebmsum.records import read_json


@dataclass(frozen=True)
class Resource:
    """A download, a terminology or a shipped model."""

    name: str
    version: str
    checksum: str


@dataclass(frozen=True)
class Provenance:
    """`results/provenance.json`. `commit` is empty outside a checkout."""

    ebmsum: str
    commit: str
    python: str
    libraries: dict[str, str]
    resources: list[Resource]
    inputs: dict[str, str]
    """A digest of each dataset, and of each file or folder that the config names."""
    config: dict[str, Any]


def provenance(
    config: dict[str, Any], digests: dict[str, str], inputs: Mapping[str, Any]
) -> Provenance:
    """`inputs` has the receipt of each download that was used, and the UMLS graph."""
    receipts = [
        read_json(path, dict) for name in ("wordnet", "tagger", "terminology")
        if (path := inputs.get(name))
    ]  # fmt: skip
    resources = [Resource(one["title"], one["version"], one["checksum"]) for one in receipts]
    if config["umls"]:
        release = read_json(Path(inputs["umls_graph"], "release.json"), dict)
        resources.append(Resource("UMLS", release["version"], digests["umls"]))
    version = metadata.version("ebmsum")
    resources += [Resource(file.name, version, checksum(file)) for file in sorted(MODELS.iterdir())]
    python = platform.python_version()
    return Provenance(version, _commit(), python, _libraries(), resources, digests, config)


def _commit() -> str:
    if not (ROOT / ".git").exists():
        return ""
    with suppress(OSError):
        command = ["git", "-C", str(ROOT), "describe", "--always", "--dirty", "--abbrev=40"]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()
    return ""


def _libraries() -> dict[str, str]:
    versions = {}
    for requirement in metadata.requires("ebmsum") or ():
        name = re.split(r"[^\w.-]", requirement)[0]
        if "extra ==" not in requirement:
            with suppress(metadata.PackageNotFoundError):  # one for another version of Python
                versions[name] = metadata.version(name)
    return versions
