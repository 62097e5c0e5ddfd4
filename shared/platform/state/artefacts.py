"""The names of the files that jobs make for clients. Each says what it holds, so it never goes out of date."""

import re

CLIP = re.compile(r"clip(\d)_(-?\d{1,10})\.mp4", re.ASCII)
"""Its camera and its second."""
REPORT = re.compile(r"report(\d{1,9})_(-?\d{1,10})\.zip", re.ASCII)
EXPORT = re.compile(r"export(\d{1,9})_(-?\d{1,10})_([a-z]+)\.(?:xml|txt|json)", re.ASCII)
AUDIT = re.compile(r"audit(\d{1,9})_(-?\d{1,10})_([0-9a-f]{16})\.zip", re.ASCII)
"""These three have the cursor of the last revision that they hold, and the second that had been analysed."""
INCIDENT = re.compile(r"incident(\d{1,9})\.(jpg|mp4)", re.ASCII)
"""The cursor of its revision."""
DOWNLOADS = (CLIP, REPORT, EXPORT, AUDIT, INCIDENT)
