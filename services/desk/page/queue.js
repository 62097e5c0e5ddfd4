// A match's decisions: every revision of each, the queue, and the timeline.

import { fill, h } from "./dom.js";
import { classOf, clock, kindOf, verdictOf } from "./words.js";

const isOpen = (made) => made.verdict === "VERDICT_UNDETERMINED";

export class Log {
  #revisions = new Map();
  #standing = null;

  /** A revision may come twice: in the answer to a correction, and through the watch. */
  add(made) {
    if (!this.#revisions.has(made.id)) this.#revisions.set(made.id, []);
    this.#revisions.get(made.id)[made.revision - 1] ??= made;
    this.#standing = null;
  }

  revisions(id) {
    return this.#revisions.get(id)?.filter(Boolean) ?? [];
  }

  /** The latest of each, in order of time. */
  get standing() {
    const latest = () =>
      [...this.#revisions.values()].map((revisions) => revisions.at(-1)).filter((made) => !made.withdrawn);
    return (this.#standing ??= latest().sort((a, b) => a.time_s - b.time_s));
  }

  /** The undetermined ones first. */
  get queued() {
    return this.standing.toSorted((a, b) => isOpen(b) - isOpen(a));
  }
}

export class Queue {
  #drawn = new WeakMap();
  #span = [0, 1];

  constructor(linkTo, onMoment) {
    this.linkTo = linkTo;
    this.element = h("nav.card.queue", { "aria-label": "Incidents" });
    [this.marks, this.strip, this.ends] = [h("div"), h("div"), h("p.ends.soft")];
    const onclick = (event) => {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      if (!event.target.href)
        onMoment(this.#span[0] + ((event.clientX - left) / width) * (this.#span[1] - this.#span[0]));
    };
    this.timeline = h(
      "div",
      {},
      h("div.timeline", { onclick, "aria-hidden": true }, this.strip, this.marks),
      this.ends,
    );
  }

  #parts(made) {
    if (!this.#drawn.has(made)) {
      const [href, title] = [this.linkTo(made), `${clock(made.time_s)} ${kindOf(made)}`];
      const verdict = h(
        "span",
        {},
        h("span.badge", {}, verdictOf(made)),
        made.corrections.length > 0 && h("span.soft", { title: "Corrected" }, " ✎"),
      );
      const row = h(`a.${classOf(made)}`, { href, name: made.id }, h("span", {}, title), verdict);
      this.#drawn.set(made, [
        row,
        h(`a.mark.${classOf(made)}`, { href, tabIndex: -1, title: `${title}: ${made.sentence}` }),
      ]);
    }
    return this.#drawn.get(made);
  }

  /** Only one row is a stop for Tab, so that a long queue is no obstacle. */
  showDecisions(log, chosenId, empty) {
    const { queued } = log;
    const stop = queued.find(({ id }) => id === chosenId) ?? queued[0];
    for (const made of queued) {
      for (const part of this.#parts(made)) part.ariaCurrent = made.id === chosenId ? "true" : null;
      this.#parts(made)[0].tabIndex = made === stop ? 0 : -1;
    }
    const group = (name, own) =>
      own.length > 0 && [h("h3", {}, `${name} (${own.length})`), own.map((made) => this.#parts(made)[0])];
    const groups = [
      group("To decide", queued.filter(isOpen)),
      group(
        "Decided",
        queued.filter((made) => !isOpen(made)),
      ),
    ];
    fill(this.element, queued.length ? groups : h("p.soft", {}, empty));
    fill(
      this.marks,
      queued.map((made) => this.#parts(made)[1]),
    );
  }

  showProgress(log, match) {
    const times = [...log.standing.map(({ time_s }) => time_s), match.end_s ?? match.analysed_s];
    const [from, until] = (this.#span = [Math.min(match.start_s, ...times), Math.max(match.start_s + 1, ...times)]);
    const placed = (element, start_s, end_s = start_s) => {
      element.style.left = `${(100 * (start_s - from)) / (until - from)}%`;
      if (end_s > start_s) element.style.width = `${(100 * (Math.min(end_s, until) - start_s)) / (until - from)}%`;
      return element;
    };
    for (const made of log.standing) placed(this.#parts(made)[1], made.time_s);
    const gaps = match.blind.map(({ start_s, end_s }) => placed(h("span.gap", { title: "Not seen" }), start_s, end_s));
    fill(this.strip, placed(h("span.done"), from, match.analysed_s), gaps);
    fill(
      this.ends,
      h("span", {}, clock(from)),
      gaps.length > 0 && h("span", {}, "Hatched: not seen"),
      h("span", {}, clock(until)),
    );
  }
}
