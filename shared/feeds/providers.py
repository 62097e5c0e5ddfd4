"""The kinds of tracking feed, and the files that each takes."""

PROVIDER_FILES = {
    "csv": "one tracks.csv, plain or .gz",
    "sportec": "the match information XML, then the positions XML",
    "tracab": "the metadata, then the .dat or .json positions",
    "secondspectrum": "the metadata, then the .jsonl positions",
    "skillcorner": "the match data, then the tracking data",
    "metrica": "the home CSV then the away CSV, or the EPTS metadata then its positions",
    "hawkeye": "the .ball and .centroids files, and the metadata if there is any",
    "statsperform": "the MA1 file, then the MA25 file",
    "pff": "the metadata, the rosters, then the positions",
}
MOST_FEED_FILES = 200
STREAM = "stream"
"""The provider of a feed whose frames come through the API."""
