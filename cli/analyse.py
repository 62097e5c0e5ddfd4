"""`touchline analyse`, `judge`, `audit` and `export`."""

from argparse import Namespace

from touchline.cli import library
from touchline.errors import InputError
from touchline.shared.report.audit.pages import by_official, tally


def _print(match: library.Match) -> None:
    assert match.folder is not None
    print(f"{match.summary}\n\nReport: {match.folder / 'report.html'}")


def run(arguments: Namespace) -> None:
    options = {name: value for name, value in vars(arguments).items() if name not in ("videos", "function")}
    _print(match := library.analyse(*arguments.videos, **options))
    if match.problems:
        raise InputError(f"{match.problems[0]} What could be analysed is in {match.folder}.")


def judge(arguments: Namespace) -> None:
    _print(library.judge(arguments.folder, arguments.match, arguments.clips))


def audit(arguments: Namespace) -> None:
    for official, found in by_official(library.audit(arguments.folder, arguments.calls)).items():
        print(f"{official}: {tally(found)}")
    print(f"\nAudit: {arguments.folder / 'audit.html'}")


def export(arguments: Namespace) -> None:
    library.export(arguments.folder, arguments.format, arguments.out)
    print(arguments.out)
