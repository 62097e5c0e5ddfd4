// The player's controls: stepping, playing, the layers and the zoom.
import { button, fill, h, select } from "./dom.js";
import { nearest } from "./evidence.js";
import { LAYERS } from "./overlays.js";
import { clock } from "./words.js";

const SPEEDS = [
  ["0.1", "0.1×"],
  ["0.25", "0.25×"],
  ["0.5", "0.5×"],
  ["1", "Real speed"],
];
const USUAL_LAYERS = '["Lines", "Players", "Skeletons", "Ball path", "Gaze"]';

const named = (label, key) => ({ "aria-label": label, title: `${label} (${key})` });

/** Each of these has a key, or is seldom needed, so Tab stops at the first only and the arrow keys lead on. */
function toolbar(label, controls) {
  controls.forEach((control, index) => (control.tabIndex = index ? -1 : 0));
  function onkeydown(event) {
    const next = controls[controls.indexOf(event.target) + { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    if (next) (event.stopPropagation(), next.focus());
  }
  return h("span.row", { role: "toolbar", "aria-label": label, onkeydown }, controls);
}

export class Transport {
  layers = new Set(JSON.parse(sessionStorage.getItem("layers") ?? USUAL_LAYERS));

  /** `isIncident`: there is a deciding moment to go back to. */
  constructor(player, isIncident) {
    Object.assign(this, { player, isIncident });
    const slide = () => player.stand(player.times[this.slider.value]);
    this.slider = h("input", { type: "range", "aria-label": "Frame", tabIndex: -1, oninput: slide });
    this.speed = select("Speed", SPEEDS, isIncident ? "0.25" : "1");
    this.playing = button("Play", () => player.playOrPause(), { title: "Space" });
    this.clock = h("span.clock");
    this.element = h(
      "div.row",
      {},
      button("◀", () => player.step(-1), { ...named("Previous frame", "←"), tabIndex: -1 }),
      this.playing,
      button("▶", () => player.step(1), { ...named("Next frame", "→"), tabIndex: -1 }),
      this.speed,
      this.slider,
      this.clock,
      isIncident && button("To the moment", () => player.seek(player.moment), { title: "M", tabIndex: -1 }),
    );
    const layers = LAYERS.filter((layer) => player.cameras.length || !["Skeletons", "Facing", "Gaze"].includes(layer));
    this.tools = toolbar("Overlays and zoom", [
      ...layers.map((layer) =>
        button(layer, (event) => this.#toggle(layer, event.target), { "aria-pressed": this.layers.has(layer) }),
      ),
      button("+", () => player.main.zoomBy(1.5), named("Zoom in", "+")),
      button("−", () => player.main.zoomBy(1 / 1.5), named("Zoom out", "-")),
      button("Whole", () => player.viewers.forEach((viewer) => viewer.frame()), named("Whole picture", "0")),
    ]);
  }

  #toggle(layer, control) {
    if (!this.layers.delete(layer)) this.layers.add(layer);
    control.ariaPressed = this.layers.has(layer);
    sessionStorage.setItem("layers", JSON.stringify([...this.layers]));
    this.player.draw();
  }

  show() {
    const { time, times, moment, stretch, isPlaying } = this.player;
    const at = nearest(times, time);
    const away = at - nearest(times, moment);
    const place = away ? ` · ${Math.abs(away)} ${away < 0 ? "before" : "after"}` : " · the moment";
    Object.assign(this.slider, { max: times.length - 1, value: at, ariaValueText: clock(time) });
    fill(this.clock, clock(time), this.isIncident && stretch.holds(moment) && place);
    fill(this.playing, isPlaying ? "Pause" : "Play");
  }
}
