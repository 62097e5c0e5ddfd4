"""Google's MediaPipe models (Apache-2.0): where they are kept, and the one command that downloads anything."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from touchline.errors import InputError
from touchline.files import write_whole

# Later wheels no longer hold the models, and installing this one would force an old protobuf on us.
RELEASE = "mediapipe==0.10.21"
WHEEL_SHA256 = "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3"
POSE = "pose_landmark_full.tflite"
HAND = "hand_landmark_lite.tflite"
FACES = "face_detection_short_range.tflite"
FACE = "face_landmark.tflite"
IRIS = "iris_landmark.tflite"
NAMES = (POSE, HAND, FACES, FACE, IRIS)
HOW_TO_GET = "Run `touchline fetch-models`."


def present(folder: Path, *names: str) -> bool:
    return all((folder / name).is_file() for name in names)


def fetch(folder: Path) -> bool:
    """Through pip, so that the user's own index and proxy apply. False if they were there already."""
    if present(folder, *NAMES):
        return False
    with tempfile.TemporaryDirectory() as downloads:
        # The models are the same for every platform, so one wheel, with one checksum, serves all.
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--dest", downloads]
        command += ["--platform", "manylinux_2_28_x86_64", "--python-version", "3.11", "--disable-pip-version-check"]
        done = subprocess.run([*command, RELEASE], capture_output=True, text=True)
        if done.returncode:
            reason = done.stderr.strip().rpartition("\n")[2]
            raise InputError(f"pip could not download {RELEASE}, which holds the models: {reason}")
        (wheel,) = Path(downloads).iterdir()
        unpack(wheel, folder)
    return True


def unpack(wheel: Path, folder: Path) -> None:
    with wheel.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != WHEEL_SHA256:
            raise InputError(f"{wheel.name} is not the file that Google published: its SHA-256 differs.")
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel) as content:
        for member in content.namelist():
            if (name := member.rpartition("/")[2]) in NAMES:
                write_whole(folder / name, content.read(member))
