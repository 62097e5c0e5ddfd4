"""Checks what an official says, and adds it to the journal with the revisions that follow from it."""

import hashlib
import secrets
from collections.abc import Sequence

from touchline.errors import ConflictError, LimitError, NotFoundError
from touchline.services.coordinator.corrections import review, standing
from touchline.services.coordinator.corrections.revising import CHECK, Reviser
from touchline.shared.archive.tracks import Track
from touchline.shared.archive.windows import Archive
from touchline.shared.feeds.windows import LATEST_TIME_S
from touchline.shared.football.setups import HIGHEST_NUMBER, LONGEST_NAME
from touchline.shared.limits import LONGEST_ID
from touchline.shared.platform.checks import check_values, require
from touchline.shared.platform.state.matches import start_again
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED
from touchline.v1.correction_pb2 import Correction, Fact
from touchline.v1.decision_pb2 import KIND_FOUL, Decision
from touchline.v1.review_pb2 import CorrectDecisionRequest, RequestCheckRequest

MOST_FACTS = 60
MOST_IN_MATCH = 20_000
LONGEST_TEXT = 2000
Request = CorrectDecisionRequest | RequestCheckRequest


def id_for(request: Request) -> str:
    if isinstance(request, CorrectDecisionRequest):
        return request.decision_id
    return CHECK + hashlib.sha256(request.request_id.encode() or secrets.token_bytes()).hexdigest()[:10]


def record(reviser: Reviser, request: Request, decision_id: str) -> None:
    """A request that has been recorded before changes nothing."""
    history, entry = reviser.history, reviser.entry
    _check_facts(
        request.facts, reviser.archive, {one.number for one in history.corrections if one.decision_id == decision_id}
    )
    for earlier in (one for one in history.corrections if request.request_id and one.request_id == request.request_id):
        same = (earlier.decision_id, earlier.facts) == (decision_id, request.facts)
        return require(same, "request_id", "was used before for another correction")
    base = (
        _corrected(reviser, request)
        if isinstance(request, CorrectDecisionRequest)
        else _checked(reviser, request, decision_id)
    )
    if len(history.corrections) >= MOST_IN_MATCH:
        raise LimitError(f"The limit is {MOST_IN_MATCH:,} corrections in a match.")
    correction = Correction(
        decision_id=decision_id, facts=request.facts, author=request.author, request_id=request.request_id
    )
    correction.number, correction.analysis = len(history.corrections) + 1, entry.record.analysis
    correction.create_time.GetCurrentTime()
    entry.corrections.append(correction)
    reviser.follow_on(reviser.decide(base))
    teams_changed = standing.stated_teams(history.corrections) != standing.stated_teams(
        [*history.corrections, correction]
    )
    seen = any(track.id == fact.team.track for fact in request.facts for track in _people(reviser, decision_id))
    if (
        teams_changed
        and (seen or any(fact.undo for fact in request.facts))
        and entry.record.match.state == MATCH_STATE_FINISHED
    ):
        # The track may be in passes that have no decision yet.
        start_again(entry.record, analyse=False)
    return None


def _people(reviser: Reviser, decision_id: str) -> Sequence[Track]:
    second = reviser.archive.second_at(reviser.latest[decision_id].decision.time_s)
    return second.people if second else ()


def _checked(reviser: Reviser, request: RequestCheckRequest, decision_id: str) -> Decision:
    require(request.kind in review.CHECKED, "kind", "must be KIND_OFFSIDE, KIND_HANDBALL or KIND_FOUL")
    for needed in ("time_s", "player", *["opponent"] * (request.kind == KIND_FOUL)):
        require(any(standing.kind_of(fact) == needed for fact in request.facts), "facts", f"must give {needed}")
    base = review.blank(reviser.setup, request.kind, decision_id)
    review.check_fits(request.facts, base.situation)
    return base


def _corrected(reviser: Reviser, request: CorrectDecisionRequest) -> Decision:
    if request.decision_id not in reviser.latest:
        raise NotFoundError(f"The match has no decision {request.decision_id[:40]!r}.")
    revisions = [made for made in reviser.history.revisions if made.id == request.decision_id]
    require(1 <= request.revision <= len(revisions), "revision", f"must be from 1 to {len(revisions)}")
    review.check_fits(request.facts, revisions[-1].situation)
    seen = max((one.number for one in revisions[request.revision - 1].corrections), default=0)
    for other in (one for one in revisions[-1].corrections if one.number > seen):
        own = other.decision_id == request.decision_id
        theirs = [fact for fact in other.facts if own or standing.kind_of(fact) in standing.OF_A_TRACK]
        if any(_clash(their, our) for their in theirs for our in request.facts):
            raise ConflictError(
                f"{other.author} has changed the same fact since revision {request.revision}. "
                f"Look at revision {len(revisions)} first."
            )
    base = reviser.own(request.decision_id)
    base.withdrawn = False
    return base


def _clash(theirs: Fact, ours: Fact) -> bool:
    """A point belongs to the frame in which it was placed."""
    kinds = {standing.kind_of(theirs), standing.kind_of(ours)}
    return kinds == {"time_s", "point"} or (standing.subject(theirs) == standing.subject(ours) and theirs != ours)


def _check_facts(facts: Sequence[Fact], archive: Archive, numbers: set[int]) -> None:
    """`numbers` are those of the decision's corrections so far."""
    require(1 <= len(facts) <= MOST_FACTS, "facts", f"must hold from 1 to {MOST_FACTS}")
    for index, fact in enumerate(facts):
        kind = standing.kind_of(fact)
        path = f"facts.{index}.{kind}"
        check_values(fact, f"facts.{index}.")
        track = fact.player or fact.passer or fact.opponent or fact.team.track or fact.point.track or fact.name.track
        is_of_track = kind in ("player", "passer", "opponent", "team", "point", "name")
        require(not is_of_track or 0 < len(track) <= LONGEST_ID, path, f"needs a track of 1 to {LONGEST_ID} characters")
        analysed = kind != "time_s" or (abs(fact.time_s) <= LATEST_TIME_S and archive.second_at(fact.time_s))
        require(analysed, path, "is not a moment that has been analysed")
        # An empty message would read as the centre mark, or as the picture's corner.
        is_placed = fact.point.place.ByteSize() or fact.point.pixel.u_px or fact.point.pixel.v_px
        require(kind != "point" or is_placed, path, "needs a pixel or a place, and both are empty")
        require(kind != "attacks" or fact.attacks, path, "must be an end")
        require(kind != "undo" or fact.undo in numbers, path, "is not the number of one of this decision's corrections")
        require(kind != "overrule" or fact.overrule.reason.strip(), path, "needs a reason")
        require(kind != "note" or fact.note.strip(), path, "is empty")
        require(0 <= fact.name.number <= HIGHEST_NUMBER, path, f"needs a number from 1 to {HIGHEST_NUMBER}")
        require(len(fact.name.name) <= LONGEST_NAME, path, f"is over {LONGEST_NAME} characters")
        require(
            len(fact.note + fact.dismiss + fact.overrule.reason) <= LONGEST_TEXT,
            path,
            f"is over {LONGEST_TEXT} characters",
        )
