"""The command line that the picture nets' training shares."""

import argparse
import os
from pathlib import Path

import cv2
import torch


def parsed(description: str | None, steps: int) -> argparse.Namespace:
    """Also sets the threads that it names."""
    parser = argparse.ArgumentParser(description=description)
    for name in ("data", "run", "folder"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--float32", action="store_true", help="for processors without bfloat16")
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    return arguments
