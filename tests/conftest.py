import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.commands import SAMPLE, SAMPLE_MATCH, touchline

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    root = os.environ.get("TOUCHLINE_DATA")
    if not root or not Path(root).is_dir():
        pytest.skip("needs real footage: set TOUCHLINE_DATA (see docs/data.md)")
    return Path(root).resolve()


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory):
    """The output folder and the printed summary of `analyse` on the rendered sample."""
    out = tmp_path_factory.mktemp("sample")
    done = touchline("analyse", SAMPLE, "--match", SAMPLE_MATCH, "--out", out, "--video")
    assert done.returncode == 0, done.stderr
    return out, done.stdout
