// Every camera and the plan around one moment, in step.

import { call } from "./api.js";
import { Clip } from "./clip.js";
import { attempt, button, fill, h, select } from "./dom.js";
import { Evidence, nearest } from "./evidence.js";
import { LAYERS, castOf, paintPicture, paintPlan } from "./overlays.js";
import { planViewer } from "./plan.js";
import { Viewer } from "./viewer.js";
import { clock } from "./words.js";

const SPEEDS = [
  ["0.1", "0.1×"],
  ["0.25", "0.25×"],
  ["0.5", "0.5×"],
  ["1", "Real speed"],
];
const USUAL_LAYERS = '["Lines", "Players", "Skeletons", "Ball path", "Gaze"]';

export class Player {
  /** The decision that is drawn, if there is one. */
  made = null;
  /** Adds a view's handles, given the viewer and its projection. */
  decorate = () => {};
  onPick = () => {};
  onTime = () => {};
  #rate = 0;
  #layers = new Set(JSON.parse(sessionStorage.getItem("layers") ?? USUAL_LAYERS));

  static async open(matchId, moment, markings, signal) {
    const request = { match_id: matchId, time_s: moment };
    const answer = await call("GetEvidence", request, signal);
    const player = new Player(new Evidence(answer), moment, markings, signal);
    for (const listed of answer.clips) player.#load(request, listed);
    return player;
  }

  constructor(evidence, moment, markings, signal) {
    Object.assign(this, { evidence, moment, signal, time: moment, times: evidence.times });
    this.plan = planViewer(evidence.setup.pitch, markings, (pen, project, viewer) => {
      paintPlan(pen, project, this.#scene(this.time, this.atMoment), viewer.scale > 0.45);
      if (!this.cameras.length) this.decorate(pen, viewer, project);
    });
    this.cameras = evidence.setup.cameras.map((camera, index) => this.#camera(camera, index));
    this.viewers = this.cameras.length ? this.cameras.map(({ viewer }) => viewer) : [this.plan];
    [this.main] = this.viewers;
    for (const viewer of this.viewers) viewer.canvas.onfocus = () => (this.main = viewer);
    this.#buildControls();
  }

  get atMoment() {
    return !this.#rate && nearest(this.times, this.time) === nearest(this.times, this.moment);
  }

  #scene(time, atMoment) {
    return {
      evidence: this.evidence,
      setup: this.evidence.setup,
      made: this.made,
      layers: this.#layers,
      time,
      atMoment,
    };
  }

  #camera({ name, width, height }, index) {
    const viewer = new Viewer(width, height, `${name}, with the evidence drawn on it`, (pen) => {
      if (clip.shown < 0) return;
      const [time, atMoment] = [clip.times[clip.shown], clip.shown === nearest(clip.times, this.moment)];
      fill(viewer.caption, `${name} · frame ${clip.frames[clip.shown]}`);
      paintPicture(pen, this.#scene(time, atMoment), index, clip.frames[clip.shown]);
      this.decorate(pen, viewer, this.evidence.projectionAt(index, time));
    });
    const clip = new Clip(() => ((viewer.source = clip.video), viewer.draw()));
    viewer.camera = index;
    viewer.onPick = ([u, v]) => {
      const boxes = [...this.evidence.boxes(index, clip.frames?.[clip.shown])].filter(([track]) => track !== "0");
      const hit = boxes.find(([, [left, top, right, bottom]]) => left <= u && u <= right && top <= v && v <= bottom);
      if (hit) this.onPick(hit[0]);
    };
    return { viewer, clip, name };
  }

  async #load(request, listed) {
    const { viewer, clip, name } = this.cameras[listed.camera];
    try {
      await clip.load(
        request,
        listed,
        (share) => fill(viewer.caption, `${name} · cutting the clip, ${Math.round(100 * share)}%`),
        this.signal,
      );
    } catch (error) {
      return fill(viewer.caption, `${name} · ${error.message}`);
    }
    this.times = this.cameras.find((camera) => camera.clip.times.length).clip.times;
    const boxes = this.evidence.boxes(listed.camera, clip.frames[nearest(clip.times, this.moment)]);
    const shown = [...castOf(this.made).keys()].flatMap((track) => (boxes.has(track) ? [boxes.get(track)] : []));
    const tallest = Math.max(1, ...shown.map((box) => box[3] - box[1]));
    viewer.frame(
      shown.flatMap((box) => [box.slice(0, 2), box.slice(2)]),
      Math.min(Math.max(viewer.height / (4 * tallest), 1), 3),
    );
    this.show(this.time);
  }

  #buildControls() {
    const toggle = (layer) => (event) => {
      event.target.ariaPressed = !this.#layers.delete(layer) && Boolean(this.#layers.add(layer));
      sessionStorage.setItem("layers", JSON.stringify([...this.#layers]));
      this.draw();
    };
    const named = (label, key) => ({ "aria-label": label, title: `${label} (${key})` });
    const slide = () => this.stand(this.times[this.slider.value]);
    this.slider = h("input", { type: "range", "aria-label": "Frame", oninput: slide });
    this.speed = Object.assign(select("Speed", SPEEDS, "0.25"), {
      onchange: () => (this.#rate &&= Number(this.speed.value)),
    });
    [this.playing, this.clock] = [button("Play", () => this.playOrPause(), { title: "Space" }), h("span.clock")];
    this.transport = h(
      "div.row",
      {},
      button("◀", () => this.step(-1), named("Previous frame", "←")),
      this.playing,
      button("▶", () => this.step(1), named("Next frame", "→")),
      this.speed,
      this.slider,
      this.clock,
      button("To the moment", () => this.stand(this.moment), { title: "M" }),
    );
    const layers = LAYERS.filter((layer) => this.cameras.length || !["Skeletons", "Facing", "Gaze"].includes(layer));
    this.tools = [
      layers.map((layer) => button(layer, toggle(layer), { "aria-pressed": this.#layers.has(layer) })),
      button("+", () => this.main.zoomBy(1.5), named("Zoom in", "+")),
      button("−", () => this.main.zoomBy(1 / 1.5), named("Zoom out", "-")),
      button("Whole", () => this.viewers.forEach((viewer) => viewer.frame()), named("Whole picture", "0")),
    ];
  }

  draw() {
    for (const viewer of new Set([...this.viewers, this.plan])) viewer.draw();
  }

  show(time) {
    const at = nearest(this.times, (this.time = time));
    const away = at - nearest(this.times, this.moment);
    Object.assign(this.slider, { max: this.times.length - 1, value: at, ariaValueText: clock(time) });
    fill(this.clock, `${clock(time)} · ${away ? `${Math.abs(away)} ${away < 0 ? "before" : "after"}` : "the moment"}`);
    fill(this.playing, this.#rate ? "Pause" : "Play");
    for (const { clip } of this.cameras) clip.follow(time, this.#rate);
    this.plan.draw();
    this.onTime();
  }

  stand(time) {
    this.#rate = 0;
    this.show(time ?? this.time);
  }

  step(frames) {
    this.stand(this.times[Math.min(Math.max(nearest(this.times, this.time) + frames, 0), this.times.length - 1)]);
  }

  playOrPause() {
    if (this.#rate) return this.step(0);
    this.#rate = Number(this.speed.value);
    if (this.time >= this.times.at(-1)) this.time = this.times[0];
    let before = performance.now();
    const tick = () => {
      if (!this.#rate || this.signal.aborted) return;
      const waiting = this.cameras.some(({ clip }) => clip.video.seeking);
      const time = this.time + (waiting ? 0 : (this.#rate * (performance.now() - before)) / 1000);
      before = performance.now();
      if (!(time < this.times.at(-1))) return this.stand(this.times.at(-1));
      this.show(time);
      requestAnimationFrame(tick);
    };
    tick();
  }

  /** Asks for a point at the moment: in the camera that was used last, or on the plan if that has no calibration. */
  async askPoint(track, text, start) {
    this.stand(this.moment);
    const project = this.main !== this.plan && this.evidence.projectionAt(this.main.camera, this.moment);
    const viewer = project ? this.main : this.plan;
    const at = await viewer.aim(text, (start && (project || viewer.above.project)(start.x_m, start.y_m)) || undefined);
    return at && this.pointFact(track, viewer, at);
  }

  pointFact(track, viewer, [u_px, v_px]) {
    const where = viewer.above
      ? { place: viewer.above.place(u_px, v_px) }
      : { pixel: { camera: viewer.camera, u_px, v_px } };
    return { point: { track, ...where } };
  }

  /** Lets the offside's two foremost parts be dragged. */
  offerHandles(send) {
    this.decorate = (pen, viewer, project) => {
      const { offside_line: line, situation } = this.made ?? {};
      if (!line || !project || !this.atMoment || !this.#layers.has("Lines")) return;
      for (const [track, x_m] of [
        [situation.offside.player, line.player_x_m],
        [line.track, line.line_x_m],
      ]) {
        const body = situation.offside.bodies.find((one) => one.track === track);
        const at = body && project(x_m, body.y_m);
        const drop = attempt((to) => send(this.pointFact(track, viewer, to)));
        if (at) viewer.handles.push({ at, drop, colour: castOf(this.made).get(track).colour });
      }
    };
  }
}
