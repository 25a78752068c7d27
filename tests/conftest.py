import os
from pathlib import Path

import pytest
from hypothesis import settings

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
