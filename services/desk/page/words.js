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
export const timeOf = (made) => (made.clock ? `${made.clock} (${clock(made.time_s)})` : clock(made.time_s));

export function verdictOf(made) {
  if (made.dismissed) return "Dismissed";
  const isNoGoal = made.kind === "KIND_GOAL" && made.verdict === "VERDICT_OFFENCE";
  return isNoGoal ? "No goal" : capital(plain(made.verdict, "VERDICT_"));
}

export const classOf = (made) => plain(made.verdict, "VERDICT_").replace(" ", "-");
export const teamNames = (setup) => ({ TEAM_HOME: setup.home?.name || "Home", TEAM_AWAY: setup.away?.name || "Away" });

export function sourcesOf({ feed, parts, cameras }) {
  return feed?.files ?? (parts.length ? parts : cameras.map((camera) => camera.name));
}

export const lacksInput = (match) => match.inputs.length < sourcesOf(match.setup).length;

/** A track's id has a letter before it, so that nobody takes it for a shirt's number. */
export const trackName = (track) => (track === "0" ? "the ball" : /^\d+$/.test(track) ? `T${track}` : track);
export const personName = ({ track, number }) => (number ? `No. ${number}` : trackName(track));

export function passInWords({ verdict, margin_m, cause }) {
  const margin = !cause && margin_m !== undefined && ` by ${Math.abs(margin_m).toFixed(1)} m`;
  return `${capital(verdict)}${margin || ""}. ${cause}`.trim();
}

const FIELD_NAMES = {
  "setup.pitch.length_m": "The pitch's length",
  "setup.pitch.width_m": "The pitch's width",
  "setup.home.players": "The home line-up",
  "setup.away.players": "The away line-up",
  "setup.periods.start_s": "The change of ends",
  "facts.time_s": "That time",
  time_s: "That time",
};

/** The API's messages begin with a field's path, which means nothing to an official. */
export function plainly(message) {
  return message.replace(/^(?:(?:setup|facts|venue)\.[\w.]*\w|time_s|point)(?=[ :])/, (path) => {
    const names = path.split(".").filter((name) => !/^\d+$/.test(name));
    const words = names
      .slice(names.length > 1)
      .join(" ")
      .replace(/_(m|s|px)$/, "")
      .replaceAll("_", " ");
    return FIELD_NAMES[names.join(".")] ?? `The ${words}`;
  });
}

export function titleOf(setup) {
  const named = setup.home?.name || setup.away?.name;
  return named ? Object.values(teamNames(setup)).join(" v ") : sourcesOf(setup).join(", ") || "Live match";
}

export function stateOf(match) {
  const upTo = clock(match.analysed_s);
  const share = match.end_s ? ` of ${clock(match.end_s)}` : "";
  return {
    MATCH_STATE_CREATED: match.setup && lacksInput(match) ? "Its upload has not finished" : "Not started",
    MATCH_STATE_RUNNING: match.live ? `Live, analysed to ${upTo}` : `Analysing: ${upTo}${share}`,
    MATCH_STATE_FINISHED: "Analysed",
    MATCH_STATE_FAILED: `Failed at ${upTo}`,
    MATCH_STATE_CANCELLED: `Stopped at ${upTo}`,
  }[match.state];
}

/** The verdict with what follows from it, which for a clear build-up is the goal. */
export function headlineOf(made, all) {
  if (made.withdrawn) return "Withdrawn: there was nothing to decide.";
  if (made.dismissed) return made.sentence;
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
  for (const part of ["player", "passer", "opponent"]) if (fact[part]) return `the ${part} is ${trackName(fact[part])}`;
  if (fact.team) return `${trackName(fact.team.track)} plays for ${teamNames(setup)[fact.team.team] ?? "neither team"}`;
  if (fact.name) return `${trackName(fact.name.track)} is number ${fact.name.number} ${fact.name.name}`.trim();
  if (fact.point) return `placed ${trackName(fact.point.track)}`;
  if ("dismiss" in fact) return `dismissed${fact.dismiss && `: ${fact.dismiss}`}`;
  if (fact.overrule) return `overruled: ${fact.overrule.reason}`;
  if (fact.note) return `noted: ${fact.note}`;
  if ("reviewed" in fact) return fact.reviewed ? "reviewed" : "no longer reviewed";
  if (fact.undo) return `undid correction ${fact.undo}`;
  if (fact.part) return `it met the ${plain(fact.part, "BODY_PART_")}`;
  if (fact.attacks) return `they attack the ${plain(fact.attacks, "END_")} goal`;
  const answer = { ANSWER_YES: "yes", ANSWER_NO: "no" }[fact.ruling.answer] ?? "open";
  return `${fact.ruling.field.split(".").pop().replaceAll("_", " ")}: ${answer}`;
}
