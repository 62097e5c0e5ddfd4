"""`touchline evaluate`."""

import json

import pytest

from tests.commands import ROOT, decisions_in, refusal, touchline


def test_the_command_decides_the_sample_situation():
    made = json.loads(touchline("evaluate", ROOT / "samples" / "situation.json").stdout)
    assert (
        made["sentence"]
        == "Offside: home player 9 was 0.8 m beyond the last defender. Indirect free kick to the away team."
    )
    assert made["judged"] == ["Did away player 4 play the ball deliberately? No (set by a person)."]


def test_the_command_decides_a_written_decision_again(sample_run, tmp_path):
    written = decisions_in(sample_run[0])[1]
    (tmp_path / "again.json").write_text(json.dumps(written))
    assert json.loads(touchline("evaluate", tmp_path / "again.json").stdout) == written | {"id": "", "revision": 0}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1"),
        ("[]", "one JSON object"),
        ("{}", "needs one of"),
        ('{"offside": {"ball": {"x_m": null}}}', "x_m is null"),
        ('{"offside": {"bodies": [{"track": 4}]}}', "a Body has no x_m"),
        ('{"handball": {"teem": "home"}}', "no field 'teem'"),
        ('{"handball": {"team": "hosts"}}', "one of home, away"),
        ('{"ball_out": {"home_attacks": "left"}}', "ball_out.path is missing"),
        ('{"ball_out": {"home_attacks": "left", "path": [{"x_m": 5300}]}}', "ball_out.path.0.x_m"),
    ],
)
def test_the_command_names_what_is_wrong(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    assert cause in refusal(touchline("evaluate", tmp_path / "bad.json"))
