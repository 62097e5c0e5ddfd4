"""What `analyse` and `submit` were given: videos or a feed, and the set-up for them."""

from dataclasses import dataclass
from pathlib import Path

from touchline.cli.match_file import load_setup, plain_name
from touchline.errors import InputError
from touchline.shared.feeds.providers import MOST_FEED_FILES, PROVIDER_FILES
from touchline.shared.limits import SLOWEST_PLAYBACK
from touchline.v1.setup_pb2 import Feed, MatchSetup


def with_speed(setup: MatchSetup, speed: float | None) -> MatchSetup:
    if speed is not None:
        if not SLOWEST_PLAYBACK <= speed <= 1:
            raise InputError(
                f"--playback-speed must be from {SLOWEST_PLAYBACK} to 1: 0.25 is four times slower than life."
            )
        for camera in setup.cameras:
            camera.playback_speed = speed
    return setup


@dataclass(frozen=True)
class Inputs:
    videos: list[Path]
    parts: list[Path]
    tracking: list[Path]
    provider: str | None
    match: Path | None
    playback_speed: float | None

    def read(self) -> tuple[MatchSetup, list[Path]]:
        if bool(self.videos) + bool(self.parts) + bool(self.tracking) != 1:
            raise InputError("Give either one or more videos, --parts FIRST SECOND, or --tracking FILE.")
        if not self.tracking:
            if self.provider:
                raise InputError("--provider goes with --tracking, not with videos.")
            setup = with_speed(load_setup(self.match, self.videos or self.parts[:1]), self.playback_speed)
            setup.parts.extend(plain_name(path.name) for path in self.parts)
            return setup, self.videos or self.parts
        files: list[Path] = self.tracking
        for path in files:
            if not path.is_file():
                raise InputError(f"{path} is a folder, not a file." if path.is_dir() else f"{path} does not exist.")
            if path.stat().st_size == 0:
                raise InputError(f"{path} is empty.")
        provider = self.provider or "csv"
        if provider == "csv" and (len(files) > 1 or files[0].suffix.lower() in (".xml", ".json", ".jsonl", ".dat")):
            ways = "".join(f"\n  --provider {name}: {takes}" for name, takes in PROVIDER_FILES.items())
            raise InputError(f"Say whose files these are, and give them in its order:{ways}")
        if len(files) > MOST_FEED_FILES:
            raise InputError(f"There are {len(files)} files, and the limit is {MOST_FEED_FILES}.")
        return load_setup(
            self.match, [], Feed(provider=provider, files=[plain_name(path.name) for path in files])
        ), files
