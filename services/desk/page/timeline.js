// The whole match on one line: its decisions, every pass, where Touchline was blind, and the time that is shown.
import { fill, h } from "./dom.js";
import { classOf, clock, kindOf, passInWords, timeOf } from "./words.js";

const PASS_CLASSES = { onside: "no-offence", exempt: "no-offence", offside: "offence", undetermined: "undetermined" };

export class Timeline {
  #span = [0, 1];
  #marks = new WeakMap();
  #overview = null;

  /** `onScrub` is given a time for as long as the pointer is down. */
  constructor(linkTo, onScrub) {
    this.linkTo = linkTo;
    [this.marks, this.strip, this.passes] = [h("div"), h("div"), h("div")];
    [this.head, this.ends] = [h("span.head", { hidden: true }), h("p.ends.soft")];
    const line = h("div.timeline", { "aria-hidden": true }, this.strip, this.passes, this.marks, this.head);
    const scrub = ({ clientX }) => {
      const { left, width } = line.getBoundingClientRect();
      const [from, until] = this.#span;
      onScrub(from + Math.min(Math.max((clientX - left) / width, 0), 0.999) * (until - from));
    };
    line.onpointerdown = (event) => {
      if (event.target.href || event.button) return;
      line.setPointerCapture(event.pointerId);
      if (event.target.dataset.time) onScrub(Number(event.target.dataset.time));
      else scrub(event);
    };
    line.onpointermove = (event) => line.hasPointerCapture(event.pointerId) && event.movementX && scrub(event);
    this.element = h("div", {}, line, this.ends);
  }

  #placed(element, start_s, end_s = start_s) {
    const [from, until] = this.#span;
    element.style.left = `${(100 * (start_s - from)) / (until - from)}%`;
    if (end_s > start_s) element.style.width = `${(100 * (Math.min(end_s, until) - start_s)) / (until - from)}%`;
    return element;
  }

  #mark(made) {
    const title = `${timeOf(made)} ${kindOf(made)}: ${made.sentence}`;
    if (!this.#marks.has(made))
      this.#marks.set(made, h(`a.mark.${classOf(made)}`, { href: this.linkTo(made), tabIndex: -1, title }));
    return this.#placed(this.#marks.get(made), made.time_s);
  }

  #tick(pass) {
    const about = { title: `${clock(pass.time_s)} ${passInWords(pass)}`, "data-time": pass.time_s };
    return this.#placed(h(`span.pass.${PASS_CLASSES[pass.verdict]}`, about), pass.time_s);
  }

  showTime(time) {
    this.#placed(this.head, time).hidden = false;
  }

  show({ match, log, overview }, chosenId) {
    const times = [...log.standing.map(({ time_s }) => time_s), match.end_s ?? match.analysed_s];
    const span = [Math.min(match.start_s, ...times), Math.max(match.start_s + 1, ...times)];
    const isStale = overview !== this.#overview || String(span) !== String(this.#span);
    [this.#span, this.#overview] = [span, overview];
    const marks = log.standing.map((made) => this.#mark(made));
    log.standing.forEach(({ id }, index) => (marks[index].ariaCurrent = id === chosenId ? "true" : null));
    fill(this.marks, marks);
    if (isStale) fill(this.passes, overview?.passes.map((pass) => this.#tick(pass)) ?? []);
    const spans = (kind, title, found = []) =>
      found.map(({ start_s, end_s }) => this.#placed(h(`span.${kind}`, { title }), start_s, end_s));
    const gaps = spans("gap", "Not seen", [...match.blind, ...(overview?.blind ?? [])]);
    const passedOver = spans("passed", "A replay, the warm-up or an interval", overview?.passed_over);
    fill(this.strip, this.#placed(h("span.done"), span[0], match.analysed_s), passedOver, gaps);
    const key = [overview?.passes.length > 0 && "Ticks: passes", gaps.length > 0 && "Hatched: not seen"];
    const words = [clock(span[0]), key.filter(Boolean).join(". "), clock(span[1])];
    fill(
      this.ends,
      words.map((text) => h("span", {}, text)),
    );
  }
}
