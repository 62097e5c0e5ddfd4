// A match that has started: its progress, its incidents as they arrive, and the one that is open.
import { call, watch } from "./api.js";
import { button, dialog, fill, h, labelled, list } from "./dom.js";
import { offerAudit, offerExports } from "./exports.js";
import { Incident } from "./incident.js";
import { listenToKeys, showKeys } from "./keys.js";
import { kitQuestion } from "./kits.js";
import { Log } from "./log.js";
import { Queue } from "./queue.js";
import { caller } from "./session.js";
import { Timeline } from "./timeline.js";
import { Watching } from "./watching.js";
import { clock, secondsOf, stateOf, titleOf } from "./words.js";

const OVERVIEW_EVERY_MS = 5000;
const isRunning = (match) => match.state === "MATCH_STATE_RUNNING";

function troubleOf(match, lost) {
  const dropped =
    Number(match.dropped_frames) > 0 && `${match.dropped_frames} frames were dropped because the analysis was behind.`;
  return [lost, ...match.problems.toReversed(), dropped].filter(Boolean);
}

function emptyStage({ match, overview }, waiting) {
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
  const hint = "That does not mean that nothing was wrong. To look at any moment, choose Watch or click the timeline.";
  return [h("h2", {}, "Nothing was flagged"), h("p", {}, overview?.headline), h("p.soft", {}, hint)];
}

async function stop(match) {
  const [name, verb, what] = match.live
    ? ["EndMatch", "End", "What has come so far is still analysed."]
    : ["CancelMatch", "Stop", "The decisions so far stand. The rest is not analysed."];
  if (await dialog(`${verb} this match?`, h("p", {}, what), verb)) await call(name, { match_id: match.id });
}

/** Incidents and players read its match, log, overview and markings, and fill its verdict, stage and panel. */
class Desk {
  log = new Log();
  overview = null;
  verdict = h("div.card.verdict", { "aria-live": "polite" });
  stage = h("div.stage");
  panel = h("aside.card.panel", { tabIndex: -1 });
  transport = h("div");
  tools = h("span.row.tools");
  #state = h("span.soft");
  #trouble = h("details.card.problem.trouble", { hidden: true });
  #question = h("div", { hidden: true });
  /** An Incident, or Watching. */
  #open = null;
  #wanted = [];
  #isCaughtUp = false;
  #hasChanged = true;
  #lost = "";
  #overviewOf = { stage: "", atMs: -Infinity };

  linkTo = (made) => `#/${this.match.id}/${made.id}`;
  linkAt = (time) => `#/${this.match.id}/at/${time.toFixed(2)}`;

  constructor({ main, heading, signal, reopen }, match, markings) {
    Object.assign(this, { match, markings, signal, reopen });
    this.queue = new Queue(this.linkTo);
    this.timeline = new Timeline(this.linkTo, (time) => this.#watchAt(time));
    const enlarge = () => (this.enlarging.ariaPressed = layout.classList.toggle("large"));
    this.enlarging = button("Large", enlarge, { "aria-pressed": false, title: "F", tabIndex: -1 });
    const tools = h("div.row.tools", {}, this.tools, this.enlarging);
    const work = [
      this.#trouble,
      this.#question,
      this.verdict,
      this.stage,
      this.transport,
      tools,
      this.timeline.element,
    ];
    const layout = h("div.review", {}, this.queue.element, h("section.work", {}, work), this.panel);
    const toControls = () => (this.panel.querySelector("button, select") ?? this.panel).focus();
    fill(heading, button("To the controls", toControls, { className: "skip" }), this.#headingParts());
    fill(main, layout);
    document.title = `${titleOf(match.setup)} · Touchline`;
    listenToKeys({ player: () => this.#open?.player, go: (step) => this.#go(step), enlarge, toControls }, signal);
    const onTrouble = (error) => ((this.#lost = `Not up to date. ${error.message}`), this.#showProgress());
    watch(match.id, (response) => this.#onResponse(response), onTrouble, signal);
  }

  #headingParts() {
    const { match } = this;
    this.stopping = button(match.live ? "End the match" : "Stop", () => stop(match));
    this.needingAnalysis = [
      button("Watch", () => this.#watchAt(this.#open?.player?.time ?? match.start_s)),
      caller.may_write && button("Check a moment", () => this.#askMoment()),
      button("Calls", () => offerAudit(this)),
      button("Export", () => offerExports(match)),
    ].filter(Boolean);
    const setUp = caller.may_write && h("a.button", { href: `#/${match.id}/setup` }, "Set-up");
    const actions = [this.stopping, ...this.needingAnalysis, setUp, button("Keys", showKeys)];
    return [h("h1", {}, titleOf(match.setup)), this.#state, h("div.row", {}, actions)];
  }

  take(made) {
    this.log.add(made);
    this.#showDecisions();
  }

  /** Opens whatever the rest of the address names. */
  choose(within) {
    const moment = within[0] === "at" ? Number(within[1]) : NaN;
    if (this.#open instanceof Watching && Number.isFinite(moment)) return this.#open.player.seek(moment);
    this.#open?.close();
    [this.#wanted, this.#open] = [within, null];
    for (const part of [this.verdict, this.transport, this.tools, this.panel]) fill(part);
    if (Number.isFinite(moment)) this.#open = new Watching(this, moment);
    this.#showDecisions();
    this.queue.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #watchAt(time) {
    window.history[this.#open instanceof Watching ? "replaceState" : "pushState"](null, "", this.linkAt(time));
    this.choose(["at", time]);
  }

  async #askMoment() {
    const value = clock(this.#open?.player?.time ?? this.match.start_s);
    const time = h("input", { required: true, value, pattern: "\\s*-?\\d+(:\\d+){0,2}([.,]\\d+)?\\s*" });
    if (await dialog("Check a moment", labelled("Time, such as 1:23.4", time), "Open"))
      this.#watchAt(secondsOf(time.value));
  }

  #go(step) {
    const { queued } = this.log;
    const next = queued[queued.findIndex(({ id }) => id === this.#open?.id) + step];
    if (next) location.hash = this.linkTo(next);
  }

  #showDecisions() {
    const { log } = this;
    if (this.#open) this.#open.refresh();
    else if (this.#isCaughtUp) {
      const made = log.revisions(this.#wanted[0]).at(-1) ?? log.queued[0];
      if (made) window.history.replaceState(null, "", this.linkTo(made));
      if (made) this.#open = new Incident(this, made.id);
    }
    this.queue.show(log, this.#open?.id, isRunning(this.match) ? "No incidents yet." : "No incidents.");
    this.#showProgress();
  }

  #showProgress() {
    const [{ match }, lines] = [this, troubleOf(this.match, this.#lost)];
    fill(this.#state, stateOf(match));
    this.stopping.hidden = !isRunning(match) || !caller.may_write;
    for (const control of this.needingAnalysis) control.disabled = match.analysed_s <= match.start_s;
    this.verdict.hidden = this.enlarging.hidden = !this.#open;
    if (this.#trouble.title !== (this.#trouble.title = lines.join("\n")))
      fill(this.#trouble, h("summary", {}, lines[0]), list(lines.slice(1)));
    this.#trouble.hidden = !lines.length;
    this.timeline.show(this, this.#open?.id);
    if (this.#open) return;
    const notes = this.overview?.notes ?? match.setup.notes;
    this.stage.style.removeProperty("--columns");
    fill(this.stage, h("div.empty", {}, emptyStage(this, !this.#isCaughtUp)));
    fill(this.panel, h("h3", {}, "Set-up"), list([`Laws of the Game ${match.setup.edition}.`, ...notes]));
  }

  async #loadOverview() {
    const { match } = this;
    const stage = `${match.state} ${match.analysed_s} ${match.cursor}`;
    const isTooSoon = isRunning(match) && performance.now() - this.#overviewOf.atMs < OVERVIEW_EVERY_MS;
    if (stage === this.#overviewOf.stage || isTooSoon || match.analysed_s <= match.start_s) return;
    this.#overviewOf = { stage, atMs: performance.now() };
    try {
      this.overview = await call("GetOverview", { match_id: match.id }, this.signal);
    } catch {
      return (this.#overviewOf.stage = "");
    }
    const question = kitQuestion(this, this.reopen);
    if (question?.textContent !== this.#question.textContent) fill(this.#question, question).hidden = !question;
    this.#open?.refresh();
    this.#showProgress();
  }

  #onResponse({ decision, match: progress }) {
    if (decision) return (this.log.add(decision), (this.#hasChanged = true));
    Object.assign(this.match, progress, { setup: this.match.setup, live: this.match.live });
    [this.#isCaughtUp, this.#lost] = [true, ""];
    if (this.#hasChanged) this.#showDecisions();
    else this.#showProgress();
    this.#hasChanged = false;
    this.#loadOverview();
  }
}

/** Returns the function that opens whatever the rest of the address names. */
export async function showReview(page, match) {
  const desk = new Desk(page, match, await call("Markings", match.setup.pitch, page.signal));
  return (within) => desk.choose(within);
}
