"""Runs benchmarks by name: `python -m benchmarks [NAME ...] [--quick]`."""

import argparse
import importlib

from benchmarks.data import MissingDataError
from touchline.shared.platform.threads import calm_libraries

NAMES = (
    "clips",
    "painted_out",
    "following",
    "copies",
    "amateur",
    "grounds",
    "pictures",
    "shirts",
    "formations",
    "detector",
    "two_camera",
    "scenes",
    "broadcast",
    "pitch_stills",
    "joints",
    "handballs",
    "real_incidents",
    "orientation",
    "gaze",
    "body_cost",
    "actions",
    "kicks",
    "moved_keepers",
    "penalties",
    "penalty_paper",
    "speed",
    "live_camera",
    "feed_touches",
    "feed_flow",
    "moved_defenders",
    "freeze_frames",
    "audit",
    "feed_speed",
    "evaluate_rate",
    "live_feeds",
    "shared_cell",
    "long_matches",
    "replicas",
    "desk",
    "whole_recording",
    "long_seeks",
)

calm_libraries()
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
parser.add_argument("--quick", action="store_true", help="a short form, whose figures are not the published ones")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(NAMES):
    parser.error(f"no benchmark is called {unknown.pop()}; choose from {', '.join(NAMES)}")
for name in arguments.names or NAMES:
    module = importlib.import_module(f"benchmarks.{name}")
    print(f"{name}: {(module.__doc__ or '').splitlines()[0]}", flush=True)
    try:
        for label, figure in module.run(arguments.quick).items():
            print(f"  {label}: {figure}", flush=True)
    except MissingDataError as error:
        print(f"  skipped: {error}")
