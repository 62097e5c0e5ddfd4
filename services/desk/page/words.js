// How times, matches and decisions are written for people.

export function clock(seconds) {
  const hundredths = Math.round(Math.abs(seconds) * 100);
  const rest = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${seconds < 0 ? "-" : ""}${Math.floor(hundredths / 6000)}:${rest}`;
}

/** From "83.2", "1:23.2" or "1:01:23". NaN for anything else. */
export function secondsOf(text) {
  const parts = text
    .trim()
    .replace(",", ".")
    .match(/^(-?)(\d+(?::\d+){0,2}(?:\.\d+)?)$/);
  return parts ? (parts[1] ? -1 : 1) * parts[2].split(":").reduce((sum, part) => 60 * sum + Number(part), 0) : NaN;
}

const plain = (name, prefix) => name.slice(prefix.length).toLowerCase().replaceAll("_", " ");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const kindOf = (made) => capital(plain(made.kind, "KIND_"));
export const verdictOf = (made) =>
  made.kind === "KIND_GOAL" && made.verdict === "VERDICT_OFFENCE"
    ? "No goal"
    : capital(plain(made.verdict, "VERDICT_"));
export const classOf = (made) => plain(made.verdict, "VERDICT_").replace(" ", "-");
export const teamNames = (setup) => ({ TEAM_HOME: setup.home?.name || "Home", TEAM_AWAY: setup.away?.name || "Away" });
export const sourcesOf = (setup) => (setup.feed ? setup.feed.files : setup.cameras.map((camera) => camera.name));

export function titleOf(setup) {
  const named = setup.home?.name || setup.away?.name;
  return named ? Object.values(teamNames(setup)).join(" v ") : sourcesOf(setup).join(", ") || "Live match";
}

export function stateOf(match) {
  const upTo = clock(match.analysed_s);
  const share = match.end_s ? ` of ${clock(match.end_s)}` : "";
  return {
    MATCH_STATE_CREATED: "Not started",
    MATCH_STATE_RUNNING: match.live ? `Live, analysed to ${upTo}` : `Analysing: ${upTo}${share}`,
    MATCH_STATE_FINISHED: "Analysed",
    MATCH_STATE_FAILED: `Failed at ${upTo}`,
    MATCH_STATE_CANCELLED: `Stopped at ${upTo}`,
  }[match.state];
}

/** The verdict with what follows from it, which for a clear build-up is the goal. */
export function headlineOf(made, all) {
  if (made.withdrawn) return "Withdrawn: there was nothing to decide.";
  if (made.verdict !== "VERDICT_NO_OFFENCE" || made.restart || !["KIND_OFFSIDE", "KIND_HANDBALL"].includes(made.kind)) {
    return made.sentence;
  }
  const goal = all.find((other) => other.kind === "KIND_GOAL" && other.situation.ball_out?.build_up.includes(made.id));
  if (!goal) return /play on/i.test(made.sentence) ? made.sentence : `${made.sentence} Play on.`;
  const outcomes = { VERDICT_CONFIRMED: "Goal.", VERDICT_UNDETERMINED: "The goal is still to be decided." };
  return `${made.sentence.replace(/ Play on\.$/, "")} ${outcomes[goal.verdict] ?? "No goal, for another reason."}`;
}

export function factInWords(fact, setup) {
  if ("time_s" in fact) return `the moment is ${clock(fact.time_s)}`;
  if (fact.player) return `the player is ${fact.player}`;
  if (fact.passer) return `the passer is ${fact.passer}`;
  if (fact.team) return `${fact.team.track} plays for ${teamNames(setup)[fact.team.team] ?? "neither team"}`;
  if (fact.point) return `placed ${fact.point.track === "0" ? "the ball" : `player ${fact.point.track}`}`;
  if (fact.part) return `it met the ${plain(fact.part, "BODY_PART_")}`;
  if (fact.attacks) return `they attack the ${plain(fact.attacks, "END_")} goal`;
  const answer = { ANSWER_YES: "yes", ANSWER_NO: "no" }[fact.ruling.answer] ?? "open";
  return `${fact.ruling.field.split(".").pop().replaceAll("_", " ")}: ${answer}`;
}
