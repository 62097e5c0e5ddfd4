// A match that has started: its progress, its incidents as they arrive, and the one that is open.

import { call, watch } from "./api.js";
import { button, dialog, fill, h, labelled, list } from "./dom.js";
import { offerExports } from "./exports.js";
import { Incident } from "./incident.js";
import { listenToKeys, showKeys } from "./keys.js";
import { Log, Queue } from "./queue.js";
import { caller } from "./session.js";
import { clock, secondsOf, stateOf, titleOf } from "./words.js";

const isRunning = (match) => match.state === "MATCH_STATE_RUNNING";

function troubleOf(match, lost) {
  const dropped =
    Number(match.dropped_frames) > 0 && `${match.dropped_frames} frames were dropped because the analysis was behind.`;
  return [lost, ...match.problems.toReversed(), dropped].filter(Boolean);
}

function emptyStage(match, waiting) {
  if (isRunning(match)) {
    const share = match.end_s ? (match.analysed_s - match.start_s) / (match.end_s - match.start_s) : undefined;
    return [
      h("h2", {}, stateOf(match)),
      h("progress", { value: share || undefined }),
      h("p.soft", {}, "Incidents appear as they are found."),
    ];
  }
  if (waiting) return h("p.soft", {}, "Opening…");
  if (match.state !== "MATCH_STATE_FINISHED")
    return [h("h2", {}, stateOf(match)), h("p", {}, match.problems.at(-1) ?? "No incident had been found by then.")];
  const hint =
    "Offside needs the pitch in view, and the ball seen at the pass. To look at any moment, click the timeline or choose Check a moment.";
  return [h("h2", {}, "Nothing was flagged"), h("p.soft", {}, hint)];
}

async function stop(match) {
  const [name, verb, what] = match.live
    ? ["EndMatch", "End", "What has come so far is still analysed."]
    : ["CancelMatch", "Stop", "The decisions so far stand. The rest is not analysed."];
  if (await dialog(`${verb} this match?`, h("p", {}, what), verb)) await call(name, { match_id: match.id });
}

/** Returns the function that opens whatever the rest of the address names. */
export async function showReview({ main, heading, signal }, match) {
  const markings = await call("Markings", match.setup.pitch, signal);
  const linkTo = (made) => `#/${match.id}/${made.id}`;
  const checkAt = (time) => caller.may_write && (location.hash = `#/${match.id}/at/${time.toFixed(2)}`);
  const [log, queue, state, trouble] = [
    new Log(),
    new Queue(linkTo, checkAt),
    h("span.soft"),
    h("details.card.problem.trouble", { hidden: true }),
  ];
  const desk = {
    match,
    markings,
    signal,
    log,
    linkTo,
    reopen: () => choose(wanted),
    take: (made) => (log.add(made), showDecisions()),
  };
  Object.assign(desk, {
    verdict: h("div.card.verdict", { "aria-live": "polite" }),
    stage: h("div.stage"),
    panel: h("aside.card.panel"),
  });
  Object.assign(desk, { transport: h("div"), tools: h("span.row.tools") });
  let [wanted, incident, caughtUp, changed, lost] = [[], null, false, true, ""];

  async function askMoment() {
    const time = h("input", {
      required: true,
      value: clock(incident?.player?.time ?? match.start_s),
      pattern: "\\s*-?\\d+(:\\d+){0,2}([.,]\\d+)?\\s*",
    });
    if (await dialog("Check a moment", labelled("Time, such as 1:23.4", time), "Open")) checkAt(secondsOf(time.value));
  }

  function choose(within) {
    incident?.close();
    [wanted, incident] = [within, null];
    for (const part of [desk.verdict, desk.transport, desk.tools, desk.panel]) fill(part);
    showDecisions();
    queue.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function showDecisions() {
    const isCheck = wanted[0] === "at" && Number.isFinite(Number(wanted[1])) && caller.may_write;
    if (!incident && !isCheck && caughtUp && !log.revisions(wanted[0]).length && log.queued.length) {
      wanted = [log.queued[0].id];
      window.history.replaceState(null, "", linkTo(log.queued[0]));
    }
    if (incident) incident.refresh();
    else if (isCheck) incident = new Incident(desk, { moment: Number(wanted[1]) });
    else if (caughtUp && log.revisions(wanted[0]).length) incident = new Incident(desk, { id: wanted[0] });
    queue.showDecisions(log, incident?.id, isRunning(match) ? "No incidents yet." : "No incidents.");
    showProgress();
  }

  function showProgress() {
    const lines = troubleOf(match, lost);
    fill(state, stateOf(match));
    stopping.hidden = !isRunning(match) || !caller.may_write;
    for (const control of needingAnalysis) control.disabled = match.analysed_s <= match.start_s;
    desk.verdict.hidden = enlarging.hidden = !incident;
    if (trouble.title !== (trouble.title = lines.join("\n")))
      fill(trouble, h("summary", {}, lines[0]), list(lines.slice(1)));
    trouble.hidden = !lines.length;
    queue.showProgress(log, match);
    if (incident) return;
    desk.stage.style.removeProperty("--columns");
    fill(desk.stage, h("div.empty", {}, emptyStage(match, !caughtUp)));
    fill(desk.panel, h("h3", {}, "Set-up"), list([`Laws of the Game ${match.setup.edition}.`, ...match.setup.notes]));
  }

  function onResponse({ decision, match: progress }) {
    if (decision) return (log.add(decision), (changed = true));
    Object.assign(match, progress, { setup: match.setup, live: match.live });
    [caughtUp, lost] = [true, ""];
    (changed ? showDecisions : showProgress)();
    changed = false;
  }

  function go(step) {
    const next = log.queued[log.queued.findIndex(({ id }) => id === incident?.id) + step];
    if (next) location.hash = linkTo(next);
  }

  const enlarge = () => (enlarging.ariaPressed = layout.classList.toggle("large"));
  const enlarging = button("Large", enlarge, { "aria-pressed": false, title: "F" });
  const stopping = button(match.live ? "End the match" : "Stop", () => stop(match));
  const needingAnalysis = [
    caller.may_write && button("Check a moment", askMoment),
    button("Export", () => offerExports(match.id)),
  ].filter(Boolean);
  const work = [
    trouble,
    desk.verdict,
    desk.stage,
    desk.transport,
    h("div.row.tools", {}, desk.tools, enlarging),
    queue.timeline,
  ];
  const layout = h("div.review", {}, queue.element, h("section.work", {}, work), desk.panel);
  const actions = [stopping, ...needingAnalysis, button("Keys", showKeys)];
  fill(heading, h("h1", {}, titleOf(match.setup)), state, h("div.row", {}, actions));
  fill(main, layout);
  document.title = `${titleOf(match.setup)} · Touchline`;
  listenToKeys({ player: () => incident?.player, go, enlarge }, signal);
  const onTrouble = (error) => ((lost = `Not up to date. ${error.message}`), showProgress());
  watch(match.id, onResponse, onTrouble, signal);
  return choose;
}
