import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from ebmsum.artifacts import built
from ebmsum.config import default_config
from ebmsum.downloads import resource
from ebmsum.text.tagging import open_tagger

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of real data; a test that asks for it is skipped without it."""
    if not os.environ.get("EBMSUM_TEST_DATA"):
        pytest.skip("EBMSUM_TEST_DATA is not set")
    return Path(os.environ["EBMSUM_TEST_DATA"]).resolve()


@pytest.fixture
def config():
    return default_config()


@pytest.fixture(scope="session")
def tagger():
    return open_tagger(resource("tagger"))


@pytest.fixture(scope="session")
def files():
    """Built resources by name."""
    names = ("tagger", "wordnet", "rrf", "umls_graph", "concepts", "pos_lm", "piboso")
    return built(names, default_config())


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
