"""What is installed, as against what is in the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

from tests.commands import ROOT, SAMPLE, SAMPLE_MATCH, decisions_in

FROM_THE_WHEEL = """
import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder).lower()]
from touchline.cli import main
assert "unpacked" in main.__file__, main.__file__
assert main.main() == 0
assert "torch" not in sys.modules
"""


def test_the_wheel_does_the_main_job_outside_the_checkout_without_pytorch(tmp_path, sample_run):
    source = shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "build", "runs", "out", "*.egg-info")
    )
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source],
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if ".dist-info" not in name} == {"touchline"}
        wheel.extractall(tmp_path / "unpacked")
    subprocess.run(
        [sys.executable, "-c", FROM_THE_WHEEL, "analyse", SAMPLE, "--match", SAMPLE_MATCH, "--out", "out"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "unpacked")},
        check=True,
    )
    assert decisions_in(tmp_path / "out") == decisions_in(sample_run[0])


def test_the_generated_code_matches_the_protos(tmp_path):
    protos = sorted((ROOT / "protos").rglob("*.proto"))
    subprocess.run(
        [sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT / 'protos'}", f"--python_out={tmp_path}", *protos],
        check=True,
    )
    fresh = {path.name: path.read_text() for path in tmp_path.rglob("*_pb2.py")}
    assert fresh == {path.name: path.read_text() for path in (ROOT / "protos").rglob("*_pb2.py")}
