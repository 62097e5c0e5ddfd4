"""Feeds with faults and habits of their own."""

import gzip

import pytest

from tests.commands import decisions_in, refusal, touchline
from tests.feeds import HEADER, analysed, feed, through_ball, written
from touchline.errors import InputError
from touchline.shared.report.overview import headline, survey

LATER = through_ball(start_s=10, end_s=6)


@pytest.mark.parametrize(
    "spoilt",
    [
        lambda text: gzip.compress(text.encode(), 0)[:-2000],
        lambda text: gzip.compress(text.replace("15.00,1,h3,player,home,", "15.00,1,h3,player,home,left").encode()),
        lambda text: gzip.compress(text.replace("15.00,1,h3,", "9.00,1,h3,").encode()),
    ],
)
def test_a_late_fault_keeps_the_earlier_decisions(tmp_path, spoilt):
    (path := tmp_path / "feed.csv.gz").write_bytes(spoilt(written(tmp_path, through_ball() + LATER).read_text()))
    assert "Nothing from there on" in refusal(touchline("analyse", "--tracking", path, "--out", tmp_path / "out"))
    assert [made["margin_m"] for made in decisions_in(tmp_path / "out")] == [3, 3]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_accents_are_read_as_they_were_typed_and_written_so_that_excel_shows_them(tmp_path, encoding):
    text = "\r\n".join([HEADER, *through_ball()]).replace(",h9,", ",Müller,").replace(",h8,", ",Möller,")
    (tmp_path / "feed.csv").write_text(text, encoding=encoding)
    assert touchline("analyse", "--tracking", tmp_path / "feed.csv", "--out", tmp_path).returncode == 0
    passes = (tmp_path / "passes.csv").read_bytes()
    assert passes.startswith(b"\xef\xbb\xbf") and "Möller,Müller" in passes.decode()


def test_a_long_gap_is_not_counted_as_analysed(tmp_path):
    analysis = analysed(written(tmp_path, through_ball(end_s=4) + through_ball(start_s=20_000, end_s=4)))
    assert headline(survey(analysis.archive), analysis.passes).startswith("7.9 s analysed")


def test_an_id_that_a_spreadsheet_made_a_decimal_is_whole_again(tmp_path):
    (made,) = analysed(written(tmp_path, [row.replace(",h9,", ",9.0,") for row in through_ball()])).decisions
    assert made.track == "9"


@pytest.mark.parametrize(("step_s", "accepted"), [(0.002, True), (0.001, False)])
def test_the_limit_on_frames_a_second_is_exact(tmp_path, step_s, accepted):
    first = [row.partition(",")[2] for row in feed((0, "h8"), end_s=0.04)]
    path = written(tmp_path, [f"{step_s * frame:.3f},{row}" for frame in range(round(1.1 / step_s)) for row in first])
    if accepted:
        assert survey(analysed(path).archive).problems == []
    else:
        with pytest.raises(InputError, match="500"):
            analysed(path)
