import re

import pytest

from ebmsum.bundle import ROOT
from ebmsum.errors import EbmsumError
from ebmsum.pipeline.plan import Plan
from ebmsum.pipeline.validation import checked, schema


def test_the_defaults_are_the_papers(config):
    signatures, compression = config["signatures"], config["compression"]
    assert (signatures["alpha"], signatures["beta"], signatures["iterations"]) == (0.15, 0.15, 30)
    assert config["similarity"] == {"mu": 0.6}
    assert config["ranking"] == {"gamma": 0.4, "delta": 0.5}
    assert (compression["paths"], compression["min_words"], compression["eta"]) == (50, 8, 0.4)
    assert list(config["sarker"].values()) == [1.0, 0.8, 0.1, 0.8, 0.1, 0.1]


def test_config_schema_and_manual_have_the_same_keys(config):
    shapes = schema()["properties"]
    assert shapes.keys() == config.keys()
    manual = (ROOT / "docs/configuration.md").read_text()
    for name, shape in shapes.items():
        assert f"`{name}`" in manual
        if config[name] and "properties" in shape:
            assert shape["properties"].keys() == config[name].keys()


def test_values_from_the_command_line_get_their_types(config):
    changes = {"compression": {"eta": "0.5", "synonyms": "false"}, "budget": {"words": "null"}}
    found = checked(config, changes)
    assert found["compression"] == config["compression"] | {"eta": 0.5, "synonyms": False}
    assert found["budget"] == config["budget"]


def test_a_section_whose_lines_are_all_commented_out_changes_nothing(config):
    assert checked(config, {"compression": None, "datasets": None}) == config


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ranking": {"gama": 1}}, "unknown key ranking.gama. Did you mean gamma?"),
        ({"eta": 0.5}, "--config 'compression={eta: ...}'"),
        ({"similarity": {"mu": 2}}, "similarity.mu: 2 is greater than the maximum of 1"),
        ({"imports": {"obo": ["gone.obo"]}}, "no file or folder gone.obo"),
        ({"metamap": "."}, "Set umls to the release that MetaMap used"),
        ({"source": "longtext"}, "unknown key source"),
        ({"variants": {"b": {"source": "longtext"}}}, "unknown key variants.b.source"),
        ({"variants": {"b": {"shards": 3}}}, "variants.b.shards: set this for the whole run"),
        ({"variants": {"default": {}}}, "variants.default: that name is taken"),
        ({"datasets": {"../up": "."}}, "datasets: '../up' does not match"),
        ({"datasets": {"resources": "."}}, "datasets.resources: that name is taken"),
        ({"systems": {"snip": ["lexrnak"]}}, "no system lexrnak. Did you mean lexrank?"),
        ({"own_systems": {"snip": ["head"]}}, "head is ours"),
    ],
)
def test_a_wrong_setting_is_named(changes, message):
    with pytest.raises(EbmsumError, match=re.escape(message)):
        Plan(changes)
