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


LIGHT = """
import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder).lower()]
before = set(sys.modules)
from touchline import client
assert "unpacked" in client.__file__
print(len(list(client.Client(sys.argv[1]).all_matches(external_id="none"))))
print(*sorted({name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
"""


def test_the_client_alone_calls_the_api_with_grpcio_and_protobuf(tmp_path, stack):
    source = shutil.copytree(ROOT / "protos", tmp_path / "source")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "unpacked", "zip")
    printed = subprocess.check_output([sys.executable, "-c", LIGHT, stack.api], cwd=tmp_path / "unpacked", text=True)
    count, *imported = printed.split()
    assert count == "0" and not {"numpy", "cv2", "openvino", "av", "redis", "scipy"} & set(imported)
