"""The resources that systems need, built on first use by the builders that the workflow calls."""

import json
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from ebmsum.bundle import MODELS
from ebmsum.cache import cache_folder, cached
from ebmsum.config import Config
from ebmsum.digests import code_digest, combined, content_digest, module_file
from ebmsum.downloads import register, resource
from ebmsum.errors import EbmsumError


@dataclass(frozen=True)
class _Build:
    """How to fill one folder of the cache, and all on which its content depends."""

    name: str
    title: str
    module: str
    inputs: object
    fill: Callable[[Path], object]
    licensed: bool = False

    @property
    def key(self) -> str:
        # Nobody else can read a licensed build, so each user of a shared cache has their own.
        owner = os.getuid() if self.licensed else None
        inputs = json.dumps([self.inputs, owner], sort_keys=True, default=str)
        return combined([inputs, code_digest([module_file(self.module)])])

    def folder(self) -> Path:
        return cached(f"{self.name}-{self.key}", self._announced_fill)

    def _announced_fill(self, folder: Path) -> None:
        print(f"Building {self.title}, once.", file=sys.stderr)
        if self.licensed:
            folder.chmod(0o700)
        self.fill(folder)
        if self.licensed:
            for path in folder.rglob("*"):
                path.chmod(0o700 if path.is_dir() else 0o600)


def built(names: Iterable[str], config: Config) -> dict[str, Path]:
    """The path of each named resource. It is built again whenever its code or inputs change."""
    try:
        return {name: _RESOURCES[name](config) for name in names}
    except OSError as error:
        raise EbmsumError(
            f"{error.filename or cache_folder()}: {error.strerror or error}. If the cache is full "
            "or cannot be written, set EBMSUM_CACHE to another folder."
        ) from error


def _download(name: str, config: Config) -> Path:
    return resource(name, config["resources"][name])


def _download_digest(name: str, config: Config) -> str:
    own = config["resources"][name]
    return content_digest([resource(name, own)]) if own else register()[name].sha256


def _wordnet(config: Config) -> _Build:
    def fill(folder: Path) -> None:
        from ebmsum.knowledge.wordnet import build_wordnet

        build_wordnet(_download("wordnet", config), folder)

    inputs = _download_digest("wordnet", config)
    return _Build("wordnet-graph", "the WordNet graph", "ebmsum.knowledge.wordnet", inputs, fill)


def _open_terminology(config: Config) -> _Build:
    def fill(folder: Path) -> None:
        from ebmsum.knowledge.open_terminology import write_open_terminology

        write_open_terminology(_download("terminology", config), folder, config["imports"])

    imports = {kind: content_digest(map(Path, paths)) for kind, paths in config["imports"].items()}
    inputs = (_download_digest("terminology", config), imports)
    return _Build("rrf", "the open terminology", "ebmsum.knowledge.open_terminology", inputs, fill)


def _release(config: Config) -> Path:
    return Path(config["umls"]) if config["umls"] else _open_terminology(config).folder()


def _release_digest(config: Config) -> str:
    if not config["umls"]:
        return _open_terminology(config).key
    from ebmsum.knowledge.rrf import Release

    return content_digest(Release(config["umls"]).paths)


def _umls_graph(config: Config) -> _Build:
    def fill(folder: Path) -> None:
        from ebmsum.knowledge.umls_graph import build_umls_graph

        build_umls_graph(_release(config), folder, config["terminology"])

    inputs = (_release_digest(config), config["terminology"])
    module = "ebmsum.knowledge.umls_graph"
    return _Build("umls-graph", "the concept graph", module, inputs, fill, bool(config["umls"]))


def _concepts(config: Config) -> _Build:
    def fill(folder: Path) -> None:
        from ebmsum.knowledge.concept_index import build_concept_index

        build_concept_index(_release(config), folder, config["terminology"])

    inputs = (_release_digest(config), config["terminology"])
    module = "ebmsum.knowledge.concept_index"
    return _Build("concepts", "the concept index", module, inputs, fill, bool(config["umls"]))


def _pos_tags(config: Config) -> Path:
    corpus = [Path(path) for path in config["pos_lm"]["corpus"]]
    if not corpus:
        from ebmsum.compression.pos_training import SHIPPED_TAGS

        return SHIPPED_TAGS

    def fill(folder: Path) -> None:
        from ebmsum.compression.tag_corpus import tag_corpus
        from ebmsum.text.tagging import open_tagger

        tag_corpus(corpus, open_tagger(_download("tagger", config)), folder / "tags.txt")

    inputs = (content_digest(corpus), _download_digest("tagger", config))
    module = "ebmsum.compression.tag_corpus"
    return _Build("pos-tags", "the corpus's tags", module, inputs, fill).folder() / "tags.txt"


def _pos_lm(config: Config) -> _Build:
    tags = _pos_tags(config)

    def fill(folder: Path) -> None:
        from ebmsum.compression.pos_training import train

        train([tags], folder, config["pos_lm"])

    inputs = (content_digest([tags]), config["pos_lm"]["order"])
    module = "ebmsum.compression.pos_training"
    return _Build("pos-lm", "the POS language model", module, inputs, fill)


def _piboso(config: Config) -> Path:
    model = "piboso.npz"
    if not config["training"]["piboso"]:
        return MODELS / model
    corpus = Path(config["training"]["piboso"])

    def fill(folder: Path) -> None:
        from ebmsum.evidence.piboso import train

        train(corpus, folder / model)

    inputs, module = content_digest([corpus]), "ebmsum.evidence.piboso"
    return _Build("piboso", "the sentence classifier", module, inputs, fill).folder() / model


_RESOURCES: dict[str, Callable[[Config], Path]] = {
    "tagger": lambda config: _download("tagger", config),
    "wordnet": lambda config: _wordnet(config).folder(),
    "rrf": _release,
    "umls_graph": lambda config: _umls_graph(config).folder(),
    "concepts": lambda config: _concepts(config).folder(),
    "pos_lm": lambda config: _pos_lm(config).folder(),
    "piboso": _piboso,
}
