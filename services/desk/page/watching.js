// The match at any moment: its picture and overlays, the passes around then, and a check of that frame.
import { call, newId } from "./api.js";
import { checkForm } from "./check.js";
import { fill, h, list } from "./dom.js";
import { Player } from "./player.js";
import { author, caller } from "./session.js";
import { planWithKey, putOnStage } from "./stage.js";
import { clock, passInWords } from "./words.js";

const NEAR_S = 10;

export class Watching {
  #leaving = new AbortController();
  #passes = h("section");
  #near = "";

  /** `desk` has the match, its log and the page's parts. */
  constructor(desk, moment) {
    this.desk = desk;
    const player = new Player(desk, moment, false, AbortSignal.any([desk.signal, this.#leaving.signal]));
    this.player = putOnStage(desk, player);
    desk.verdict.className = "card verdict";
    const form = caller.may_write && checkForm(player, (kind, facts) => this.#check(kind, facts));
    const { onTime } = player;
    player.onTime = () => (onTime(), this.#showPasses());
    fill(desk.panel, planWithKey(player), form, this.#passes);
    this.refresh();
    player.seek(moment);
  }

  close() {
    this.#leaving.abort();
    for (const viewer of [...this.player.viewers, this.player.plan]) viewer.stopAiming();
  }

  refresh() {
    const how = `Drag along the timeline, or play. ${caller.may_write ? "Any frame can be checked." : ""}`;
    const lines = [h("h2", {}, "The whole match"), h("p.soft", {}, this.desk.overview?.headline || how)];
    if (this.desk.verdict.textContent !== lines.map((line) => line.textContent).join(""))
      fill(this.desk.verdict, lines);
    this.#showPasses();
  }

  #showPasses() {
    const { overview, linkTo, linkAt, log } = this.desk;
    const near = (overview?.passes ?? []).filter(({ time_s }) => Math.abs(time_s - this.player.time) < NEAR_S);
    if (this.#near === (this.#near = JSON.stringify(near))) return;
    const line = (pass) => {
      const href = log.revisions(pass.id).length ? linkTo(pass) : linkAt(pass.time_s);
      return [h("a", { href }, clock(pass.time_s)), ` ${passInWords(pass)}`];
    };
    fill(this.#passes, near.length > 0 && [h("h3", {}, "Passes around now"), list(near.map(line))]);
  }

  async #check(kind, facts) {
    const request = { match_id: this.desk.match.id, kind, facts, request_id: newId(), author: await author() };
    const { decision } = await call("RequestCheck", request);
    this.desk.take(decision);
    location.hash = this.desk.linkTo(decision);
  }
}
