"""How times and decisions are written for people."""

from touchline.v1 import decision_pb2


def clock(time_s: float) -> str:
    minutes, hundredths = divmod(round(abs(time_s) * 100), 6000)
    return f"{'-' if time_s < 0 else ''}{minutes}:{hundredths / 100:05.2f}"


def when(decision: decision_pb2.Decision) -> str:
    """The recording's time, and the match clock beside it."""
    return f"{clock(decision.time_s)} ({decision.clock})" if decision.clock else clock(decision.time_s)


def verdict_of(decision: decision_pb2.Decision) -> str:
    if decision.dismissed:
        return "dismissed"
    return decision_pb2.Verdict.Name(decision.verdict).removeprefix("VERDICT_").replace("_", " ").lower()


def kind_of(decision: decision_pb2.Decision) -> str:
    return decision_pb2.Kind.Name(decision.kind).removeprefix("KIND_").replace("_", " ").lower()


def summary_line(decision: decision_pb2.Decision) -> str:
    interval = decision.margin_interval
    decided = (
        decision.HasField("margin_interval") and not decision.causes and decision.kind == decision_pb2.KIND_OFFSIDE
    )
    spread = f" [95%: {interval.low_m:+.2f} to {interval.high_m:+.2f} m]" if decided else ""
    return f"{when(decision):>8}  {decision.law:<8}  {decision.sentence}{spread}"
