"""Stops libraries from calling home. Call these before the library is imported."""

import os

from touchline.shared.platform.settings import cache_folder


def quiet_openvino() -> None:
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"


def quiet_ultralytics() -> None:
    """Also keeps a weights file from running code as it loads."""
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", ULTRALYTICS_SAFE_LOAD="1", YOLO_VERBOSE="false")
    settings = cache_folder() / "ultralytics"
    settings.mkdir(parents=True, exist_ok=True)
    os.environ["YOLO_CONFIG_DIR"] = str(settings)
