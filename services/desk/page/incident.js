// One incident on the desk, or one moment that is to be checked.

import { call, newId } from "./api.js";
import { checkForm } from "./check.js";
import { correctionsOf } from "./corrections.js";
import { button, fill, h, notify } from "./dom.js";
import { Player } from "./player.js";
import { author, caller } from "./session.js";
import { buildUp, grounds, history, verdictLines } from "./verdict.js";
import { classOf, clock, teamNames } from "./words.js";

export class Incident {
  #leaving = new AbortController();
  #more = { open: false };

  /** `desk` has the match, its log and the page's parts. There is either a decision's `id`, or a `moment`. */
  constructor(desk, { id, moment }) {
    Object.assign(this, { desk, id });
    this.signal = AbortSignal.any([desk.signal, this.#leaving.signal]);
    fill(desk.stage, h("p.empty.soft", {}, "Opening…"));
    if (!id) {
      desk.verdict.className = "card verdict";
      fill(
        desk.verdict,
        h("h2", {}, `A check near ${clock(moment)}`),
        h("p.soft", {}, "Step to the kick or the contact, and say who was involved."),
      );
    }
    this.refresh();
    this.#open(id ? this.#latest.time_s : moment);
  }

  get #latest() {
    return this.desk.log.revisions(this.id).at(-1);
  }

  close() {
    this.#leaving.abort();
    for (const viewer of this.player?.viewers ?? []) viewer.stopAiming();
  }

  async #open(moment) {
    const { match, markings, stage, transport, tools, panel } = this.desk;
    try {
      this.player = await Player.open(match.id, moment, markings, this.signal);
    } catch (error) {
      if (!this.signal.aborted)
        fill(
          stage,
          h(
            "div.empty",
            {},
            h("p.failure", {}, error.message),
            button("Try again", () => this.#open(moment)),
          ),
        );
      return;
    }
    const { player } = this;
    stage.style.setProperty("--columns", Math.ceil(Math.sqrt(player.viewers.length)));
    fill(
      stage,
      player.viewers.map(({ element }) => element),
    );
    fill(transport, player.transport);
    fill(tools, player.tools);
    if (this.id && caller.may_write) player.offerHandles((fact) => this.#correct(fact));
    if (!this.id)
      fill(
        panel,
        this.#plan(),
        checkForm(player, (kind, facts) => this.#check(kind, facts)),
      );
    this.shown = null;
    this.refresh();
    player.stand(player.moment);
  }

  /** With no camera, the plan is the picture, and only its key is needed here. */
  #plan() {
    const [home, away] = Object.values(teamNames(this.desk.match.setup));
    const lines = this.#latest?.offside_line ? " Solid: the line. Dashed: the receiver, in the 95% band." : "";
    return (
      this.player && [
        this.player.cameras.length > 0 && this.player.plan.element,
        h("p.soft", {}, `● ${home} ■ ${away} ◆ Neither.${lines}`),
      ]
    );
  }

  /** After any change to the match's decisions. The controls are rebuilt only for a new revision of this one. */
  refresh() {
    if (!this.id) return;
    const [{ desk, player }, made, all] = [this, this.#latest, this.desk.log.standing];
    desk.verdict.className = `card verdict ${classOf(made)}`;
    const lines = verdictLines(made, all);
    if (desk.verdict.textContent !== lines.map((line) => line.textContent).join("")) fill(desk.verdict, lines);
    if (this.shown === made) return;
    this.shown = made;
    if (player) {
      const moved = player.moment !== made.time_s;
      [player.made, player.moment] = [made, made.time_s];
      if (moved && !(player.times[0] <= made.time_s && made.time_s <= player.times.at(-1))) return desk.reopen();
      if (moved) player.stand(made.time_s);
      player.draw();
    }
    fill(
      desk.panel,
      this.#plan(),
      made.kind === "KIND_GOAL" && buildUp(made, all, desk.linkTo),
      player && caller.may_write && correctionsOf(made, player, (...facts) => this.#correct(...facts), this.#more),
      grounds(made),
      history(desk.log.revisions(this.id), desk.match.setup),
    );
  }

  /** It carries the revision that was on the screen, so that the API can tell if someone else got there first. */
  async #correct(...facts) {
    const request = {
      match_id: this.desk.match.id,
      decision_id: this.id,
      revision: this.shown.revision,
      facts,
      request_id: newId(),
    };
    const { decision } = await call("CorrectDecision", { ...request, author: await author() });
    this.desk.take(decision);
    notify(`Revision ${decision.revision} is saved.`, 2);
  }

  async #check(kind, facts) {
    const request = { match_id: this.desk.match.id, kind, facts, request_id: newId(), author: await author() };
    const { decision } = await call("RequestCheck", request);
    this.desk.take(decision);
    location.hash = this.desk.linkTo(decision);
  }
}
