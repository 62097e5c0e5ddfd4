"""Records what officials say, as new revisions. Each is added only if nothing came between, and is otherwise redone."""

import hashlib
import math
import secrets
from collections.abc import Callable, Sequence

from touchline.services.api.backend import Backend, check_request_id
from touchline.services.coordinator.corrections import review
from touchline.services.coordinator.corrections.revising import Reviser
from touchline.services.decision.evaluate import evaluate
from touchline.shared.archive.windows import Archive
from touchline.shared.errors import ConflictError, LimitError, NotFoundError
from touchline.shared.feeds.windows import LATEST_TIME_S
from touchline.shared.limits import LONGEST_ID
from touchline.shared.platform.checks import check_values, require
from touchline.shared.platform.serving.calls import UnavailableError
from touchline.v1.correction_pb2 import Correction, Fact
from touchline.v1.decision_pb2 import KIND_HANDBALL, KIND_OFFSIDE, Decision
from touchline.v1.review_pb2 import CorrectDecisionRequest, RequestCheckRequest

MOST_FACTS = 30
MOST_IN_MATCH = 2000
MOST_ON_DECISION = 50
MOST_TRIES = 50


def history(backend: Backend, match_id: str, decision_id: str) -> list[Decision]:
    if not (revisions := backend.log.history(match_id, decision_id)):
        raise NotFoundError(f"The match has no decision {decision_id[:40]!r}.")
    return revisions


def correct(backend: Backend, request: CorrectDecisionRequest, author: str) -> Decision:
    def base_of(reviser: Reviser) -> Decision:
        revisions = history(backend, request.match_id, request.decision_id)
        require(1 <= request.revision <= len(revisions), "revision", f"must be from 1 to {len(revisions)}")
        review.check_fits(request.facts, revisions[-1].situation)
        seen = {one.number for one in revisions[request.revision - 1].corrections}
        for other in (one for one in revisions[-1].corrections if one.number not in seen):
            own = other.decision_id == request.decision_id
            if any(
                _clash(theirs, ours)
                for theirs in other.facts
                if own or theirs.HasField("team")
                for ours in request.facts
            ):
                raise ConflictError(
                    f"{other.author} has changed the same fact since revision {request.revision}. Look at "
                    f"revision {len(revisions)} first."
                )
        base = backend.log.uncorrected(request.match_id, revisions[-1])
        base.withdrawn = False
        return base

    return _record(backend, request, request.decision_id, author, base_of)


def _clash(theirs: Fact, ours: Fact) -> bool:
    """A point belongs to the frame in which it was placed."""
    kinds = {theirs.WhichOneof("fact"), ours.WhichOneof("fact")}
    return kinds == {"time_s", "point"} or (review.subject(theirs) == review.subject(ours) and theirs != ours)


def check(backend: Backend, request: RequestCheckRequest, author: str) -> Decision:
    require(request.kind in (KIND_OFFSIDE, KIND_HANDBALL), "kind", "must be KIND_OFFSIDE or KIND_HANDBALL")
    for needed in ("time_s", "player", "passer")[: 3 if request.kind == KIND_OFFSIDE else 2]:
        require(any(fact.WhichOneof("fact") == needed for fact in request.facts), "facts", f"must give {needed}")
    decision_id = "check-" + hashlib.sha256(request.request_id.encode() or secrets.token_bytes()).hexdigest()[:10]

    def base_of(reviser: Reviser) -> Decision:
        base = review.blank(reviser.setup, request.kind, decision_id)
        review.check_fits(request.facts, base.situation)
        return base

    return _record(backend, request, decision_id, author, base_of)


def _check_facts(facts: Sequence[Fact], archive: Archive) -> None:
    require(1 <= len(facts) <= MOST_FACTS, "facts", f"must hold from 1 to {MOST_FACTS}")
    for index, fact in enumerate(facts):
        path, kind = f"facts.{index}", fact.WhichOneof("fact")
        check_values(fact, f"{path}.")
        if kind == "time_s":
            analysed = abs(fact.time_s) <= LATEST_TIME_S and archive.window(math.floor(fact.time_s))
            require(analysed, f"{path}.time_s", "is not a moment that has been analysed")
        if kind in ("player", "passer", "team", "point"):
            track = fact.player or fact.passer or fact.team.track or fact.point.track
            require(0 < len(track) <= LONGEST_ID, f"{path}.{kind}", f"needs a track of 1 to {LONGEST_ID} characters")
        require(kind != "point" or fact.point.WhichOneof("at"), f"{path}.point", "needs a pixel or a place")
        require(kind != "attacks" or fact.attacks, f"{path}.attacks", "must be an end")


def _record(
    backend: Backend,
    request: CorrectDecisionRequest | RequestCheckRequest,
    decision_id: str,
    author: str,
    base_of: Callable[[Reviser], Decision],
) -> Decision:
    check_request_id(request.request_id)
    for _ in range(MOST_TRIES):
        match = backend.analysed(request.match_id)
        (setup, archive), batch = backend.store.opened(match.id), backend.log.batch(match.id)
        _check_facts(request.facts, archive)
        reviser = Reviser(backend.log, match.id, setup, archive, evaluate, batch)
        for earlier in (
            one for one in batch.corrections if request.request_id and one.request_id == request.request_id
        ):
            require(
                (earlier.decision_id, earlier.facts) == (decision_id, request.facts),
                "request_id",
                "was used before for another correction",
            )
            return reviser.latest([decision_id])[0]
        base = base_of(reviser)
        if (
            len(batch.corrections) >= MOST_IN_MATCH
            or sum(one.decision_id == decision_id for one in batch.corrections) >= MOST_ON_DECISION
        ):
            raise LimitError(
                f"The limit is {MOST_ON_DECISION} corrections to one decision, and {MOST_IN_MATCH} in a match."
            )
        correction = Correction(
            decision_id=decision_id,
            facts=request.facts,
            author=author,
            number=len(batch.corrections) + 1,
            request_id=request.request_id,
        )
        correction.create_time.GetCurrentTime()
        batch.corrections.append(correction)
        made = reviser.decide(base)
        reviser.follow_on(made, whole_match=any(fact.HasField("team") for fact in request.facts))
        if backend.log.correct(match.id, correction, batch):
            return made
    raise UnavailableError("The match's decisions keep changing. Send the correction again.")
