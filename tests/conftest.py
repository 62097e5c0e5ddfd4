import fcntl
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from benchmarks.stack import up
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
def sample_run(tmp_path_factory, worker_id):
    """The output folder and the printed summary of `analyse` on the rendered sample. Test processes share it."""
    base = tmp_path_factory.getbasetemp() / ("." if worker_id == "master" else "..")
    with (base / "sample.txt").open("a+") as printed:
        fcntl.flock(printed, fcntl.LOCK_EX)
        if not printed.seek(0, 2):
            done = touchline("analyse", SAMPLE, "--match", SAMPLE_MATCH, "--out", base.resolve() / "sample", "--video")
            assert done.returncode == 0, done.stderr
            printed.write(done.stdout)
        printed.seek(0)
        return base.resolve() / "sample", printed.read()


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    with up(tmp_path_factory.mktemp("stack"), "--camera-hosts", "127.0.0.1", "--takeover-s", 2) as running:
        yield running


@pytest.fixture
def client(stack):
    with stack.client() as opened:
        yield opened


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
