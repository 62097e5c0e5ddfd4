// The list of a match's incidents.
import { fill, h } from "./dom.js";
import { isOpen } from "./log.js";
import { classOf, kindOf, timeOf, verdictOf } from "./words.js";

export class Queue {
  #rows = new WeakMap();

  constructor(linkTo) {
    this.linkTo = linkTo;
    this.element = h("nav.card.queue", { "aria-label": "Incidents" });
  }

  #row(made) {
    if (!this.#rows.has(made)) {
      const sign = made.corrections.length > 0 && h("span.soft", { title: "Corrected" }, " ✎");
      const lines = [
        h("span", {}, `${timeOf(made)} ${kindOf(made)}`),
        h("span", {}, h("span.badge", {}, verdictOf(made)), made.reviewed ? h("span.soft", {}, " reviewed") : sign),
      ];
      this.#rows.set(made, h(`a.${classOf(made)}`, { href: this.linkTo(made), name: made.id }, lines));
    }
    return this.#rows.get(made);
  }

  /** Only one row is a stop for Tab, so that a long queue is no obstacle. */
  show({ queued }, chosenId, empty) {
    const stop = queued.find(({ id }) => id === chosenId) ?? queued[0];
    for (const made of queued) {
      const ariaCurrent = made.id === chosenId ? "true" : null;
      Object.assign(this.#row(made), { ariaCurrent, tabIndex: made === stop ? 0 : -1 });
    }
    const group = (name, belongs) => {
      const own = queued.filter(belongs);
      return own.length > 0 && [h("h3", {}, `${name} (${own.length})`), own.map((made) => this.#row(made))];
    };
    const groups = [group("To decide", isOpen), group("Decided", (made) => !isOpen(made))];
    fill(this.element, queued.length ? groups : h("p.soft", {}, empty));
  }
}
