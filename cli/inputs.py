"""What `analyse` and `submit` were given: videos or a feed, and the set-up for them."""

from argparse import Namespace
from pathlib import Path

from touchline.cli.match_file import load_setup
from touchline.shared.errors import InputError
from touchline.shared.feeds.providers import MOST_FEED_FILES, PROVIDER_FILES
from touchline.shared.limits import SLOWEST_PLAYBACK
from touchline.v1.setup_pb2 import MatchSetup


def with_speed(setup: MatchSetup, speed: float | None) -> MatchSetup:
    if speed is not None:
        if not SLOWEST_PLAYBACK <= speed <= 1:
            raise InputError(
                f"--playback-speed must be from {SLOWEST_PLAYBACK} to 1: 0.25 is four times slower than life."
            )
        for camera in setup.cameras:
            camera.playback_speed = speed
    return setup


def read_inputs(arguments: Namespace) -> tuple[MatchSetup, list[Path]]:
    if bool(arguments.videos) == bool(arguments.tracking):
        raise InputError("Give either one or more videos, or --tracking FILE.")
    if arguments.videos:
        if arguments.provider:
            raise InputError("--provider goes with --tracking, not with videos.")
        return with_speed(load_setup(arguments.match, arguments.videos), arguments.playback_speed), arguments.videos
    files: list[Path] = arguments.tracking
    for path in files:
        if not path.is_file():
            raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
        if path.stat().st_size == 0:
            raise InputError(f"{path} is empty.")
    provider = arguments.provider or "csv"
    if provider == "csv" and (len(files) > 1 or files[0].suffix.lower() in (".xml", ".json", ".jsonl", ".dat")):
        ways = "".join(f"\n  --provider {name}: {takes}" for name, takes in PROVIDER_FILES.items())
        raise InputError(f"Say whose files these are, and give them in its order:{ways}")
    if len(files) > MOST_FEED_FILES:
        raise InputError(f"There are {len(files)} files, and the limit is {MOST_FEED_FILES}.")
    setup = load_setup(arguments.match, [])
    setup.feed.provider = provider
    setup.feed.files.extend(path.name.encode(errors="replace").decode() for path in files)
    return setup, files
