// Every camera and the plan, in step, at any moment of the match.
import { attempt, fill, notify, pause } from "./dom.js";
import { nearest } from "./evidence.js";
import { castOf, paintPicture, paintPlan } from "./overlays.js";
import { planViewer } from "./plan.js";
import { STRETCH_S, Stretch } from "./stretch.js";
import { Transport } from "./transport.js";
import { Viewer } from "./viewer.js";

/** Clips are cut only where someone stays, so that scrubbing costs no more than its frames. */
const STAYS_S = 0.6;

export class Player {
  /** The decision that is drawn, if there is one. */
  made = null;
  /** Adds a view's handles, given the viewer and its projection. */
  decorate = () => {};
  onPick = () => {};
  onTime = () => {};
  isPlaying = false;
  #sought = null;
  #isSeeking = false;
  #next = null;

  /** `desk` has the match, its log and its markings. */
  constructor(desk, moment, isIncident, signal) {
    const { match, markings } = desk;
    Object.assign(this, { desk, moment, signal, time: moment, stretch: new Stretch(match, moment, signal) });
    this.plan = planViewer(match.setup.pitch, markings, (pen, project, viewer) => {
      paintPlan(pen, project, this.#scene(this.time, this.atMoment), viewer.scale > 0.45);
      this.decorate(pen, viewer, project);
    });
    this.cameras = match.setup.cameras.map((camera, index) => this.#camera(camera, index));
    this.viewers = this.cameras.length ? this.cameras : [this.plan];
    [this.main] = this.viewers;
    for (const viewer of this.viewers) viewer.canvas.onfocus = () => (this.main = viewer);
    this.transport = new Transport(this, isIncident);
  }

  get evidence() {
    return this.stretch.evidence;
  }

  get times() {
    return this.stretch.times;
  }

  get atMoment() {
    const isSame = nearest(this.times, this.time) === nearest(this.times, this.moment);
    return !this.isPlaying && isSame && Math.abs(this.time - this.moment) < 0.5;
  }

  get isAiming() {
    return [...this.viewers, this.plan].some((viewer) => viewer.isBusy);
  }

  #scene(time, atMoment) {
    const { evidence, made, desk } = this;
    return {
      evidence,
      made,
      setup: evidence.setup,
      said: desk.log.said,
      layers: this.transport.layers,
      time,
      atMoment,
    };
  }

  #camera({ name, width, height }, index) {
    const shown = () => {
      const source = this.stretch.sources[index];
      return source && { time: source.times[source.shown], frame: source.frames[source.shown], source };
    };
    const viewer = new Viewer(width, height, `${name}, with the evidence drawn on it`, (pen) => {
      const { time, frame, source } = shown() ?? {};
      const about = [name, source && `frame ${frame}`, this.stretch.notes[index]];
      fill(viewer.caption, about.filter(Boolean).join(" · "));
      if (!source) return;
      const atMoment = source.shown === nearest(source.times, this.moment) && Math.abs(time - this.moment) < 0.1;
      paintPicture(pen, this.#scene(time, atMoment), index, frame);
      this.decorate(pen, viewer, this.evidence.projectionAt(index, time));
    });
    viewer.camera = index;
    viewer.onPick = ([u, v]) => {
      const boxes = [...this.evidence.boxes(index, shown()?.frame)].filter(([track]) => track !== "0");
      const hit = boxes.find(([, [left, top, right, bottom]]) => left <= u && u <= right && top <= v && v <= bottom);
      if (hit) this.onPick(hit[0]);
    };
    return viewer;
  }

  /** Opens the deciding moment, with the picture zoomed to the players who are judged. */
  async open() {
    const stills = this.stretch.loadStills().catch(() => {});
    await this.#complete(this.stretch);
    stills.then(() => this.#zoomToCast());
  }

  #zoomToCast() {
    for (const viewer of this.cameras) {
      const source = this.stretch.sources[viewer.camera];
      const boxes = this.evidence.boxes(viewer.camera, source?.frames[nearest(source.times, this.moment)]);
      const shown = [...castOf(this.made).keys()].flatMap((track) => (boxes.has(track) ? [boxes.get(track)] : []));
      const tallest = Math.max(1, ...shown.map((box) => box[3] - box[1]));
      const corners = shown.flatMap((box) => [box.slice(0, 2), box.slice(2)]);
      viewer.frame(corners, Math.min(Math.max(viewer.height / (4 * tallest), 1), 3));
    }
    this.draw();
  }

  async #complete(stretch) {
    const ifShown = (action) => () => stretch === this.stretch && action();
    const show = ifShown(() => this.show(this.time));
    await (stretch.loading ??= stretch.loadWhole(
      show,
      ifShown(() => this.draw()),
    ));
    show();
  }

  #use(stretch, time) {
    this.stretch.close();
    if (this.#next !== stretch) this.#next?.close();
    [this.stretch, this.#next] = [stretch, null];
    this.show(time);
  }

  /** Goes to any time of the match. While one frame is on its way, only the latest wish is kept. */
  async seek(time) {
    this.isPlaying = false;
    this.#sought = time;
    if (this.#isSeeking) return;
    this.#isSeeking = true;
    try {
      for (let reached = null; reached !== this.#sought;) await this.#reach((reached = this.#sought));
    } catch (error) {
      if (!this.signal.aborted) notify(`✕ ${error.message}`);
    }
    this.#isSeeking = false;
  }

  async #reach(time) {
    if (this.stretch.holds(time)) return this.stand(this.times[nearest(this.times, time)]);
    const stretch = new Stretch(this.desk.match, time, this.signal);
    await (this.cameras.length ? stretch.loadStills() : this.#complete(stretch));
    this.#use(stretch, stretch.sources.find(Boolean)?.times[0] ?? stretch.times[nearest(stretch.times, time)] ?? time);
    pause(STAYS_S).then(() => stretch === this.stretch && this.#complete(stretch).catch(() => {}));
  }

  draw() {
    for (const viewer of this.cameras) viewer.source = this.stretch.sources[viewer.camera]?.picture;
    for (const viewer of new Set([...this.viewers, this.plan])) viewer.draw();
  }

  show(time) {
    this.time = time;
    this.transport.show();
    this.stretch.follow(time, this.isPlaying ? Number(this.transport.speed.value) : 0);
    this.draw();
    this.desk.timeline.showTime(time);
    this.onTime();
  }

  stand(time) {
    this.isPlaying = false;
    this.show(time ?? this.time);
  }

  /** Only a clip knows the times of the frames, so the first step from a still waits for it. */
  async step(frames) {
    this.stand();
    await this.#complete(this.stretch).catch(() => {});
    await this.stretch.clipped;
    const { times } = this;
    const [at, frameS] = [nearest(times, this.time) + frames, times[1] - times[0] || 0.04];
    const { start_s, analysed_s } = this.desk.match;
    const beyond = this.time + frames * frameS;
    if (times[at] !== undefined) this.stand(times[at]);
    else if (start_s <= beyond && beyond < analysed_s - frameS / 2) this.seek(beyond);
  }

  /** The stretch that follows this one, fetched while this one plays. Null at the end of what has been analysed. */
  #following() {
    const { match } = this.desk;
    if (!this.#next && this.evidence.windows.at(-1)?.span.end_s < match.analysed_s) {
      this.#next = new Stretch(match, this.stretch.moment + STRETCH_S, this.signal);
      this.#complete(this.#next).catch(() => {});
    }
    return this.#next;
  }

  async playOrPause() {
    if (this.isPlaying) return this.stand(this.times[nearest(this.times, this.time)]);
    const turn = (this.isPlaying = Symbol());
    this.transport.show();
    this.#play(turn).catch((error) => this.signal.aborted || (this.stand(), notify(`✕ ${error.message}`)));
  }

  async #play(turn) {
    const goesOn = () => this.isPlaying === turn && !this.signal.aborted;
    for (let stretch = this.stretch; stretch; stretch = this.#following()) {
      await this.#complete(stretch);
      await stretch.clipped;
      if (!goesOn()) return;
      if (stretch !== this.stretch) this.#use(stretch, stretch.times[0]);
      this.#following();
      for (let before = performance.now(); this.time < this.times.at(-1);) {
        await new Promise(requestAnimationFrame);
        if (!goesOn()) return;
        const passedS = stretch.isSeeking ? 0 : (performance.now() - before) / 1000;
        before = performance.now();
        this.show(Math.min(this.time + passedS * this.transport.speed.value, this.times.at(-1)));
      }
    }
    this.stand();
  }

  /** Asks for a point in the frame that is shown: in the camera used last, or on the plan if it has no calibration. */
  async askPoint(track, text, start) {
    this.stand();
    const project = this.main !== this.plan && this.evidence.projectionAt(this.main.camera, this.time);
    const viewer = project ? this.main : this.plan;
    const known = start && (project || viewer.above.project)(start.x_m, start.y_m);
    const at = await viewer.aim(text, known?.every(Number.isFinite) ? known : null);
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
      const isOffered = project && this.viewers.includes(viewer) && this.transport.layers.has("Lines");
      if (!line || !isOffered || !this.atMoment) return;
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
