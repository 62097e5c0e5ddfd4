// One camera's calibration: the pitch as Touchline found it, or from landmarks that the user clicks.

import { call } from "./api.js";
import { projection } from "./camera.js";
import { attempt, button, fill, h, labelled, list, select } from "./dom.js";
import { COLOURS } from "./pen.js";
import { planViewer } from "./plan.js";
import { Viewer } from "./viewer.js";
import { capital } from "./words.js";

const FEWEST = 4;

export class Calibrator {
  /** The clicked pixel for each landmark's name. */
  clicks = new Map();
  /** From the clicks, once they fit. */
  fit = null;
  #found = null;
  #asked = 0;

  constructor(matchId, index, camera, signal) {
    Object.assign(this, { camera, signal, request: { match_id: matchId, index } });
    this.viewer = new Viewer(camera.width, camera.height, `The first picture of ${camera.name}`, (pen) =>
      this.#paint(pen),
    );
    [this.status, this.tools] = [h("div", { "aria-live": "polite" }), h("div")];
    this.element = h("section.card.picture", {}, h("h2", {}, camera.name), this.viewer.element, this.status);
  }

  get landmarks() {
    const clicked = this.markings.landmarks.filter(({ name }) => this.clicks.has(name));
    return clicked.map((mark) => ({
      ...mark,
      u_px: this.clicks.get(mark.name)[0],
      v_px: this.clicks.get(mark.name)[1],
    }));
  }

  /** At first, and whenever the pitch's size changes. */
  async setPitch(pitch, markings) {
    this.markings = markings;
    this.#buildTools(pitch);
    fill(this.status, h("p", {}, "Looking for the pitch…"));
    this.#found = await call("GetCalibration", this.request, this.signal).catch((error) => ({
      failure: error.message,
    }));
    if (this.#found.picture && !this.viewer.source) {
      const picture = h("img", { src: `data:image/jpeg;base64,${this.#found.picture}` });
      await picture.decode();
      this.viewer.source = picture;
    }
    await this.refit();
  }

  async refit() {
    const [landmarks, asked] = [this.landmarks, ++this.#asked];
    this.#show();
    const fit =
      landmarks.length < FEWEST
        ? null
        : await call("GetCalibration", { ...this.request, landmarks }).catch((error) => error);
    if (asked !== this.#asked) return;
    const bad = landmarks.filter((_, index) => fit?.used && !fit.used[index]);
    [this.fit, this.bad] = [fit?.calibration ? fit : null, new Set(bad.map(({ name }) => name))];
    fill(this.status, this.#inWords(landmarks, fit));
    this.#show();
  }

  #inWords(landmarks, fit) {
    if (fit instanceof Error) return h("p.failure", {}, fit.message);
    if (fit)
      return fit.notes.map((note) =>
        h(/left out/.test(note) ? "p.failure" : "p", {}, capital(note.replace(/^.*?: /, ""))),
      );
    if (landmarks.length)
      return h("p", {}, `${landmarks.length} clicked. At least ${FEWEST} are needed, and 8 or more are better.`);
    if (this.#found.failure) return h("p.failure", {}, this.#found.failure);
    if (this.#found.calibration)
      return h("p", {}, "The pitch was found. If the blue lines lie on the painted ones, start the analysis.");
    return h(
      "p",
      {},
      "No pitch was found in this first picture. Start anyway if the camera moves, or if this is a close-up. For a fixed camera, click landmarks.",
    );
  }

  #show() {
    this.viewer.draw();
    this.plan.draw();
    const remove = (name) =>
      button("Remove", () => (this.clicks.delete(name), this.refit()), { "aria-label": `Remove ${name}` });
    const line = ({ name }) => [
      this.bad?.has(name) ? h("span.failure", {}, `${capital(name)}: a bad click`) : capital(name),
      " ",
      remove(name),
    ];
    fill(this.clicked, list(this.landmarks.map(line)));
  }

  #buildTools(pitch) {
    const marks = this.markings.landmarks;
    const choice = select(
      "Landmark",
      marks.map(({ name }) => [name, capital(name)]),
    );
    const place = async () => {
      const name = choice.value;
      const at = await this.viewer.aim(`Where is the ${name}?`, this.clicks.get(name));
      if (!at) return;
      this.clicks.set(name, at);
      // Not awaited, so that the next landmark can be placed meanwhile.
      this.refit();
    };
    this.plan = planViewer(pitch, this.markings, (pen, project) => {
      for (const { name, x_m, y_m } of marks) {
        const done = this.clicks.has(name) && { shape: "square", inside: COLOURS.player };
        pen.dot(project(x_m, y_m), name === choice.value ? 7 : 3.5, done || { inside: "#2b633d" });
      }
      pen.label(project(0, -pitch.width_m / 2), "camera side", COLOURS.plain, 8);
    });
    this.plan.canvas.tabIndex = -1;
    this.plan.onPick = (at) => {
      const { x_m, y_m } = this.plan.above.place(...at);
      const away = (mark) => Math.hypot(mark.x_m - x_m, mark.y_m - y_m);
      choice.value = marks.reduce((best, mark) => (away(mark) < away(best) ? mark : best)).name;
      this.plan.draw();
      attempt(place)();
    };
    choice.onchange = () => this.plan.draw();
    this.clicked = h("div");
    const how = h(
      "p.soft",
      {},
      "Only for a camera that does not move. Pick a point on the plan, then the same point in the picture. The wheel, or + and -, zooms.",
    );
    const field = h("div.field", {}, labelled("Landmark", choice), button("Place", place));
    const summary = h("summary", {}, `Click landmarks in ${this.camera.name}`);
    fill(
      this.tools,
      h("details", { open: this.clicks.size > 0 }, summary, how, this.plan.element, field, this.clicked),
    );
  }

  #paint(pen) {
    const calibration = (this.clicks.size >= FEWEST ? this.fit : this.#found)?.calibration;
    const project = calibration && projection(calibration.parameters, this.camera.width, this.camera.height);
    for (const line of project ? this.markings.lines : [])
      pen.line(
        line.map(([x, y]) => project(x, y)),
        COLOURS.line,
        1,
      );
    for (const [name, at] of this.clicks) {
      const drop = attempt((to) => (this.clicks.set(name, to), this.refit()));
      this.viewer.handles.push({ at, drop, colour: this.bad?.has(name) ? COLOURS.bad : COLOURS.player });
      if (this.bad?.has(name)) pen.label(at, `✕ ${name}`, COLOURS.bad, -20);
    }
  }
}
