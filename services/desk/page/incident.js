// One incident on the desk.
import { call, newId } from "./api.js";
import { correctionsOf } from "./corrections.js";
import { button, fill, h, notify } from "./dom.js";
import { Player } from "./player.js";
import { author, caller } from "./session.js";
import { signingOf } from "./signing.js";
import { planWithKey, putOnStage } from "./stage.js";
import { buildUp, grounds, history, verdictLines } from "./verdict.js";
import { classOf } from "./words.js";

export class Incident {
  #leaving = new AbortController();
  #more = { open: false };
  #parts = { plan: h("div"), told: h("div"), controls: h("div"), record: h("div") };
  /** The revision from which the controls were built, and whether any of them has been changed since. */
  #seen = null;
  #isEntering = false;
  #isSending = false;

  /** `desk` has the match, its log and the page's parts. */
  constructor(desk, id) {
    Object.assign(this, { desk, id, signal: AbortSignal.any([desk.signal, this.#leaving.signal]) });
    this.#parts.controls.oninput = () => (this.#isEntering = true);
    fill(desk.stage, h("p.empty.soft", {}, "Opening…"));
    fill(desk.panel, Object.values(this.#parts));
    this.refresh();
    this.#open();
  }

  get #latest() {
    return this.desk.log.revisions(this.id).at(-1);
  }

  close() {
    this.#leaving.abort();
    for (const viewer of this.player ? [...this.player.viewers, this.player.plan] : []) viewer.stopAiming();
  }

  async #open() {
    const player = Object.assign(new Player(this.desk, this.#latest.time_s, true, this.signal), { made: this.#latest });
    try {
      await player.open();
    } catch (error) {
      const ways = [h("p.failure", {}, error.message), button("Try again", () => this.#open())];
      return this.signal.aborted || fill(this.desk.stage, h("div.empty", {}, ways));
    }
    this.player = putOnStage(this.desk, player);
    if (caller.may_write) player.offerHandles((fact) => this.#correct(fact));
    this.#rebuild();
    player.stand(player.moment);
  }

  /** After any change to the match's decisions. Whatever this official is entering stays as it is. */
  refresh() {
    const [{ desk, player }, made] = [this, this.#latest];
    const lines = verdictLines(made, desk.log.standing);
    desk.verdict.className = `card verdict ${classOf(made)}`;
    if (desk.verdict.textContent !== lines.map((line) => line.textContent).join("")) fill(desk.verdict, lines);
    const undo = caller.may_write && ((number) => this.#correct({ undo: number }));
    const record = () => [
      made.kind === "KIND_GOAL" && buildUp(made, desk.log.standing, desk.linkTo),
      grounds(made),
      history(desk.log, this.id, desk.match.setup, undo),
    ];
    if (this.recorded !== (this.recorded = made) || made.kind === "KIND_GOAL") fill(this.#parts.record, record());
    if (!player || this.#seen === made || this.#isSending) return;
    if (this.#isEntering || player.isAiming || !player.atMoment) this.#tell(made);
    else this.#rebuild();
  }

  #tell(made) {
    const isNew = made.corrections.at(-1)?.number !== this.#seen.corrections.at(-1)?.number;
    const who = isNew ? made.corrections.at(-1).author : "Touchline";
    const text = `${who} saved revision ${made.revision} meanwhile. What you are entering is kept.`;
    const show = button("Drop mine", () => this.#rebuild());
    fill(this.#parts.told, caller.may_write && h("div.card.problem", { role: "alert" }, h("p", {}, text), show));
    if (!caller.may_write) this.#rebuild();
  }

  #rebuild() {
    const [{ player }, made] = [this, this.#latest];
    const hasMoved = player.moment !== made.time_s;
    [this.#seen, this.#isEntering, player.made, player.moment] = [made, false, made, made.time_s];
    const send = (...facts) => this.#correct(...facts);
    fill(this.#parts.plan, planWithKey(player));
    fill(this.#parts.told);
    fill(
      this.#parts.controls,
      caller.may_write && correctionsOf(made, player, send, this.#more),
      signingOf(this.desk, made, caller.may_write && send),
    );
    if (hasMoved) player.seek(made.time_s);
    player.draw();
  }

  /** It carries the revision that was being worked on, so that the API can tell if someone else got there first. */
  async #correct(...facts) {
    const request = { match_id: this.desk.match.id, decision_id: this.id, facts, request_id: newId() };
    Object.assign(request, { revision: (this.#seen ?? this.#latest).revision, author: await author() });
    this.#isSending = true;
    try {
      const { decision } = await call("CorrectDecision", request);
      this.desk.take(decision);
      if (this.player && !this.signal.aborted) this.#rebuild();
      notify(`Revision ${decision.revision} is saved.`, 2);
    } catch (error) {
      if (error.code !== "ABORTED") throw error;
      this.#seen = this.#latest;
      throw new Error(`${error.message} To replace theirs, save yours again.`);
    } finally {
      this.#isSending = false;
    }
  }
}
