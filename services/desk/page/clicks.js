// What someone has clicked in one camera's frames. It is kept in the browser until the set-up is saved.

const SAME_PLACE_M = 0.05;

export class Clicks {
  /** For each frame's time, the clicked pixel for each landmark's name. */
  #frames = new Map();
  /** The camera pans or zooms, so that clicks hold for their own frame only. */
  moves = false;

  constructor(key) {
    this.key = `clicks ${key}`;
    const kept = JSON.parse(localStorage.getItem(this.key) ?? "null");
    this.isKept = kept?.version === 1;
    if (!this.isKept) return;
    this.moves = kept.moves;
    this.#frames = new Map(kept.frames.map(([time, pixels]) => [time, new Map(pixels)]));
  }

  get times() {
    return [...this.#frames].filter(([, pixels]) => pixels.size).map(([time]) => time);
  }

  in(time) {
    if (!this.#frames.has(time)) this.#frames.set(time, new Map());
    return this.#frames.get(time);
  }

  /** As the API takes them. `marks` are the pitch's landmarks and lines. */
  listed(time, marks) {
    const pixels = this.in(time);
    const clicked = marks.filter(({ name }) => pixels.has(name));
    return clicked.map((mark) => ({ ...mark, u_px: pixels.get(mark.name)[0], v_px: pixels.get(mark.name)[1] }));
  }

  /** Replaces that frame's with the API's, which are known by their names or else by their places. */
  take(time, clicks, marks) {
    this.in(time).clear();
    for (const click of clicks) {
      const isThere = (mark) => Math.hypot(mark.x_m - click.x_m, mark.y_m - click.y_m) < SAME_PLACE_M;
      const mark = marks.find(({ name }) => name === click.name) ?? marks.find(isThere);
      if (mark) this.in(time).set(mark.name, [click.u_px, click.v_px]);
    }
  }

  keep() {
    const frames = this.times.map((time) => [time, [...this.in(time)]]);
    localStorage.setItem(this.key, JSON.stringify({ version: 1, moves: this.moves, frames }));
  }

  clear() {
    this.#frames.clear();
  }

  forget() {
    localStorage.removeItem(this.key);
  }
}
