"""Builds situations briefly. Home attacks the right-hand goal."""

from touchline.v1 import football_pb2 as football
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_YES, Body, Judgement, Offside, Situation

HOME, AWAY = football.TEAM_HOME, football.TEAM_AWAY
YES, NO, UNKNOWN = Judgement(answer=ANSWER_YES), Judgement(answer=ANSWER_NO), Judgement()


def offside(player=31.0, defenders=(30.0, 25.0), keeper=50.0, ball=10.0, error_m=0.0, others=(), **facts):
    """A player is an x, or a dictionary of `Body` fields."""

    def body(track, team, given, **more):
        return Body(
            track=track,
            team=team,
            **{"error_m": error_m, **more, **(given if isinstance(given, dict) else {"x_m": given})},
        )

    bodies = [body("9", HOME, player), body("8", HOME, ball), *others]
    bodies += [body(f"d{index}", AWAY, given) for index, given in enumerate(defenders)]
    if keeper is not None:
        bodies.append(body("1", AWAY, keeper, role=football.ROLE_KEEPER))
    usual = {"team": HOME, "attacks": football.END_RIGHT, "passer": "8", "player": "9", "ball": Body(x_m=ball)}
    return Situation(offside=Offside(bodies=bodies, **{**usual, **facts}))
