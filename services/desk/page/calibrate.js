// One camera's calibration: the pitch as Touchline found it, or from what the user clicks in any frame.
import { call } from "./api.js";
import { projection } from "./camera.js";
import { Clicks } from "./clicks.js";
import { attempt, button, fill, h, labelled, list, select } from "./dom.js";
import { COLOURS } from "./pen.js";
import { planViewer } from "./plan.js";
import { pictureOf } from "./stretch.js";
import { Viewer } from "./viewer.js";
import { capital, clock, secondsOf } from "./words.js";

/** A point counts two, and a click on a line one. */
const FEWEST_NUMBERS = 8;
const WELL_PAINTED_SHARE = 0.35;
const isPoint = (mark) => "x_m" in mark && "y_m" in mark;
const numbersIn = (clicks) => clicks.length + clicks.filter(isPoint).length;

export class Calibrator {
  /** The frame that is shown, in the video's own time. */
  time = 0;
  #fit = null;
  #found = {};
  #bad = new Set();
  #asked = 0;
  #framesAsked = 0;

  constructor(match, index, signal) {
    const camera = match.setup.cameras[index];
    Object.assign(this, { camera, signal, isLive: match.live, request: { match_id: match.id, index } });
    this.clicks = new Clicks(`${match.id} ${index}`);
    this.viewer = new Viewer(camera.width, camera.height, `A picture of ${camera.name}`, (pen) => this.#paint(pen));
    [this.status, this.tools, this.clicked] = [h("div", { "aria-live": "polite" }), h("div"), h("div")];
    this.element = h("section.card.picture", {}, h("h2", {}, camera.name), this.viewer.element, this.status);
  }

  get #marks() {
    return [...this.markings.landmarks, ...(this.clicks.moves ? this.markings.straight_lines : [])];
  }

  /** Those of a camera that does not move. */
  get landmarks() {
    return this.clicks.moves ? [] : this.clicks.times.flatMap((time) => this.clicks.listed(time, this.#marks));
  }

  /** At first, and whenever the pitch changes. */
  async setPitch(pitch, markings) {
    const isFirst = !this.markings;
    Object.assign(this, { pitch, markings });
    if (isFirst && !this.clicks.isKept && this.camera.clicked.length) {
      this.clicks.moves = true;
      for (const { time_s, clicks } of this.camera.clicked) this.clicks.take(time_s, clicks, this.#marks);
    }
    this.#buildTools();
    await this.#showFrame(isFirst ? (this.clicks.times[0] ?? 0) : this.time);
  }

  useLandmarks(landmarks) {
    this.clicks.clear();
    [this.clicks.moves, this.time] = [false, 0];
    this.clicks.take(0, landmarks, this.#marks);
    this.clicks.keep();
    this.#buildTools();
    return this.#showFrame(0);
  }

  /** The camera as the set-up is to have it, and what to note of it. */
  async calibrated() {
    const { camera, clicks } = this;
    if (clicks.moves && clicks.times.length) {
      const clicked = clicks.times.map((time_s) => ({ time_s, clicks: clicks.listed(time_s, this.#marks) }));
      return { camera: { ...camera, calibration: undefined, clicked }, notes: [] };
    }
    const fit = this.landmarks.length ? await this.#fitted(this.landmarks) : null;
    if (this.landmarks.length && !fit?.calibration)
      throw new Error(`The landmarks of ${camera.name} give no calibration yet. Mend them, or remove them.`);
    const calibration = fit?.calibration ?? (this.isForgotten ? undefined : camera.calibration);
    return { camera: { ...camera, clicked: [], calibration }, notes: fit?.notes ?? [] };
  }

  async #showFrame(time_s) {
    fill(this.status, h("p", {}, "Looking for the pitch…"));
    const request = { ...this.request, clicked: { time_s } };
    const turn = ++this.#framesAsked;
    this.timeField.value = clock(time_s);
    const found = await call("GetCalibration", request, this.signal).catch((error) => ({ failure: error.message }));
    const picture = found.picture && (await pictureOf(found.picture));
    if (turn !== this.#framesAsked) return;
    this.#found = found;
    if (picture) [this.viewer.source, this.time] = [picture, time_s];
    await this.#refit();
  }

  #fitted(clicks) {
    const given = this.clicks.moves ? { clicked: { time_s: this.time, clicks } } : { landmarks: clicks };
    if (numbersIn(clicks) < FEWEST_NUMBERS) return null;
    return call("GetCalibration", { ...this.request, clicked: { time_s: this.time }, ...given }).catch(
      (error) => error,
    );
  }

  #changed() {
    this.clicks.keep();
    return this.#refit();
  }

  async #refit() {
    const clicks = this.clicks.moves ? this.clicks.listed(this.time, this.#marks) : this.landmarks;
    const asked = ++this.#asked;
    this.#show();
    const fit = await this.#fitted(clicks);
    if (asked !== this.#asked) return;
    const bad = clicks.filter((_, index) => fit?.used && !fit.used[index]);
    [this.#fit, this.#bad] = [fit?.calibration ? fit : null, new Set(bad.map(({ name }) => name))];
    fill(this.status, this.#inWords(clicks, fit));
    this.#show();
  }

  #inWords(clicks, fit) {
    const note = (text) => h(/left out/.test(text) ? "p.failure" : "p", {}, capital(text.replace(/^.*?: /, "")));
    const unpainted = "Few of the drawn lines lie on paint. Look whether the camera has been moved.";
    if (fit instanceof Error) return h("p.failure", {}, fit.message);
    if (fit) return [fit.notes.map(note), fit.painted_share < WELL_PAINTED_SHARE && h("p.soft", {}, unpainted)];
    if (clicks.length) return h("p", {}, `${clicks.length} clicked. At least 4 points are needed, and 8 are better.`);
    if (this.#found.failure) return h("p.failure", {}, this.#found.failure);
    if (this.#given) return h("p", {}, "This camera has been calibrated. ", button("Forget that", this.#forget));
    if (this.#found.calibration)
      return h("p", {}, "The pitch was found. The blue lines should lie on the painted ones.");
    return h("p", {}, "No pitch was found in this frame. Others may show it. If none does, click landmarks in one.");
  }

  get #given() {
    return !this.isForgotten && this.camera.calibration;
  }

  #forget = () => ((this.isForgotten = true), this.#refit());

  #show() {
    this.viewer.draw();
    this.plan.draw();
    const line = (time, name) => {
      const remove = () => (this.clicks.in(time).delete(name), this.#changed());
      const text = this.#bad.has(name) ? h("span.failure", {}, `${capital(name)}: a bad click`) : capital(name);
      return [text, " ", button("Remove", remove, { "aria-label": `Remove ${name}` })];
    };
    const frame = (time) =>
      time === this.time || !this.clicks.moves
        ? list([...this.clicks.in(time).keys()].map((name) => line(time, name)))
        : h(
            "p",
            {},
            button(`The clicks at ${clock(time)}`, () => this.#showFrame(time)),
          );
    fill(this.clicked, this.clicks.times.map(frame));
  }

  #buildTools() {
    const choice = select(
      "Landmark",
      this.#marks.map(({ name }) => [name, capital(name)]),
    );
    const place = async () => {
      const [name, pixels] = [choice.value, this.clicks.in(this.time)];
      const at = await this.viewer.aim(`Where is the ${name}?`, pixels.get(name));
      if (!at) return;
      if (!this.clicks.moves) for (const time of this.clicks.times) this.clicks.in(time).delete(name);
      pixels.set(name, at);
      // Not awaited, so that the next landmark can be placed meanwhile.
      this.#changed();
    };
    this.#buildPlan(choice, place);
    const moves = h("input", { type: "checkbox", name: "moves", checked: this.clicks.moves });
    moves.onchange = () => ((this.clicks.moves = moves.checked), this.#buildTools(), this.#changed());
    this.timeField = h("input", { value: clock(this.time) });
    const show = attempt(() => {
      if (!(secondsOf(this.timeField.value) >= 0)) throw new Error("Give a time such as 1:23.4.");
      return this.#showFrame(secondsOf(this.timeField.value));
    });
    const recorded = !this.isLive && [
      h("label.tick", {}, moves, "The camera pans or zooms"),
      h("form.field", { onsubmit: show }, labelled("Frame at", this.timeField), h("button", {}, "Show")),
    ];
    const how = "Pick a point on the plan, then the same point in the picture. The wheel, a pinch, or + and - zooms.";
    const open = this.tools.firstChild?.open || this.clicks.times.length > 0;
    const parts = [
      h("summary", {}, `Click landmarks in ${this.camera.name}`),
      recorded,
      h("p.soft", {}, how),
      this.plan.element,
      h("div.field", {}, labelled("Landmark", choice), button("Place", place)),
      this.clicked,
    ];
    fill(this.tools, h("details", { open }, parts));
  }

  #buildPlan(choice, place) {
    const points = this.markings.landmarks;
    this.plan = planViewer(this.pitch, this.markings, (pen, project) => {
      for (const { name, x_m, y_m } of points) {
        const done = this.clicks.in(this.time).has(name) && { shape: "square", inside: COLOURS.player };
        pen.dot(project(x_m, y_m), name === choice.value ? 7 : 3.5, done || { inside: "#2b633d" });
      }
      pen.label(project(0, -this.pitch.width_m / 2), "camera side", COLOURS.plain, 8);
    });
    this.plan.canvas.tabIndex = -1;
    this.plan.onPick = (at) => {
      const { x_m, y_m } = this.plan.above.place(...at);
      const away = (mark) => Math.hypot(mark.x_m - x_m, mark.y_m - y_m);
      choice.value = points.reduce((best, mark) => (away(mark) < away(best) ? mark : best)).name;
      this.plan.draw();
      attempt(place)();
    };
    choice.onchange = () => this.plan.draw();
  }

  #paint(pen) {
    const pixels = this.clicks.in(this.time);
    const calibration = this.#fit?.calibration || (!pixels.size && (this.#given || this.#found.calibration));
    const project = calibration && projection(calibration.parameters, this.camera.width, this.camera.height);
    for (const line of project ? this.markings.lines : [])
      pen.line(
        line.map(([x, y]) => project(x, y)),
        COLOURS.line,
        1,
      );
    for (const [name, at] of pixels) {
      const drop = attempt((to) => (pixels.set(name, to), this.#changed()));
      this.viewer.handles.push({ at, drop, colour: this.#bad.has(name) ? COLOURS.bad : COLOURS.player });
      if (this.#bad.has(name)) pen.label(at, `✕ ${name}`, COLOURS.bad, -20);
    }
  }
}
