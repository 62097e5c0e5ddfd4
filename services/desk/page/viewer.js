// A picture that can be zoomed and moved, in which a point can be placed by pointer or keyboard, under a magnifier.

import { button, fill, h } from "./dom.js";
import { COLOURS, Pen } from "./pen.js";

const [MOST_ZOOM, GRIP_PX, LOUPE_PX, LOUPE_ZOOM] = [16, 16, 70, 4];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Viewer {
  /** An image or a video. */
  source = null;
  /** Points that can be dragged: each has `at` and `drop(pixel)`. `paint` sets them. */
  handles = [];
  /** A click that places nothing. */
  onPick = () => {};
  #zoom = 1;
  #aim = null;
  #drag = null;
  /** Where each finger is on the screen. */
  #fingers = new Map();

  constructor(width, height, label, paint) {
    Object.assign(this, { width, height, paint, centre: [width / 2, height / 2] });
    this.canvas = h("canvas", { tabIndex: 0, role: "application", "aria-label": label });
    [this.caption, this.prompt] = [h("p"), h("p.prompt", { role: "status" })];
    this.element = h("div.viewer", {}, this.canvas, this.caption, this.prompt);
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.canvas.onpointerdown = (event) => this.#press(event);
    this.canvas.onpointermove = (event) => this.#move(event);
    this.canvas.onpointerup = (event) => this.#release(event);
    this.canvas.onpointercancel = ({ pointerId }) => (this.#fingers.delete(pointerId), (this.#drag = null));
    this.canvas.onkeydown = (event) => {
      if (!this.#key(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.canvas.onwheel = (event) => (event.preventDefault(), this.zoomBy(0.998 ** event.deltaY, this.#under(event)));
  }

  get isBusy() {
    return Boolean(this.#aim || this.#drag?.handle);
  }

  get scale() {
    return this.#zoom * Math.min(this.canvas.clientWidth / this.width, this.canvas.clientHeight / this.height);
  }

  toScreen = ([u, v]) => [
    (u - this.centre[0]) * this.scale + this.canvas.clientWidth / 2,
    (v - this.centre[1]) * this.scale + this.canvas.clientHeight / 2,
  ];

  #under({ offsetX, offsetY }) {
    const [left, top] = this.toScreen([0, 0]);
    return [clamp((offsetX - left) / this.scale, 0, this.width), clamp((offsetY - top) / this.scale, 0, this.height)];
  }

  zoomBy(factor, about = this.#aim?.at ?? this.centre) {
    const before = this.#zoom;
    this.#zoom = clamp(before * factor, 1, MOST_ZOOM);
    this.centre = this.centre.map((value, axis) => about[axis] + ((value - about[axis]) * before) / this.#zoom);
    this.draw();
  }

  /** Shows these pixels with room around them; with none, the whole picture. */
  frame(points = [], mostZoom = 3) {
    const along = (axis) => points.map((point) => point[axis]);
    const spans = [0, 1].map((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
    const fits = spans.map(([low, high], axis) => [this.width, this.height][axis] / (1.5 * (high - low) + 1));
    this.#zoom = points.length ? clamp(Math.min(...fits), 1, mostZoom) : 1;
    if (points.length) this.centre = spans.map(([low, high]) => (low + high) / 2);
    this.draw();
  }

  /** Resolves to a pixel, or to null if it is cancelled. With no `start`, Enter takes nothing until the aim has moved. */
  aim(text, start = null) {
    this.stopAiming();
    const opener = document.activeElement;
    const cancel = button("Cancel", () => this.stopAiming(), { title: "Esc" });
    fill(this.prompt, `${text} Click, or use the arrow keys and Enter. `, cancel);
    this.canvas.focus();
    this.element.scrollIntoView({ block: "nearest" });
    const at = [...(start ?? this.centre)];
    const placed = new Promise((resolve) => (this.#aim = { at, unmoved: !start && at, resolve, opener }));
    this.#reveal();
    return placed;
  }

  stopAiming(result = null) {
    const aim = this.#aim;
    this.#aim = null;
    fill(this.prompt);
    if (document.activeElement === this.canvas) aim?.opener?.focus({ preventScroll: true });
    aim?.resolve(result);
    this.draw();
  }

  #reveal() {
    const reach = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => (0.45 * side) / this.scale);
    this.centre = this.#aim.at.map((value, axis) => clamp(this.centre[axis], value - reach[axis], value + reach[axis]));
    this.draw();
  }

  #key({ key, shiftKey, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return false;
    if (key === "Enter" && this.#aim && this.#aim.at === this.#aim.unmoved) return true;
    if (this.#aim && (key === "Enter" || key === "Escape")) this.stopAiming(key === "Enter" ? this.#aim.at : null);
    else if (this.#aim && key in ARROWS) {
      const step = shiftKey ? 20 : 1;
      this.#aim.at = this.#aim.at.map((value, axis) =>
        clamp(value + step * ARROWS[key][axis], 0, [this.width, this.height][axis]),
      );
      this.#reveal();
    } else if (shiftKey && key in ARROWS) {
      this.centre = this.centre.map((value, axis) => value + (60 * ARROWS[key][axis]) / this.scale);
      this.draw();
    } else if ("+=-0".includes(key)) this.zoomBy({ "-": 1 / 1.5, 0: 0 }[key] ?? 1.5);
    else return false;
    return true;
  }

  #handleAt(at) {
    const away = (handle) => Math.hypot(handle.at[0] - at[0], handle.at[1] - at[1]) * this.scale;
    return this.handles.filter((handle) => away(handle) < GRIP_PX).sort((a, b) => away(a) - away(b))[0];
  }

  #press(event) {
    if (event.button) return;
    const at = this.#under(event);
    this.canvas.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    if (this.#fingers.size > 1) return (this.#drag = null);
    // A finger hides what it points at, so it steers the aim where a mouse would move the picture.
    const steering = this.#aim && event.pointerType !== "mouse";
    this.#drag = { at, steering, from: [event.offsetX, event.offsetY], handle: !this.#aim && this.#handleAt(at) };
    this.#move(event);
  }

  /** Zooms about the finger that stays, by how much further away the other has moved. */
  #pinch({ pointerId, offsetX, offsetY }) {
    const [, other] = [...this.#fingers].find(([id]) => id !== pointerId);
    const apart = ([x, y]) => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
    const factor = apart([offsetX, offsetY]) / apart(this.#fingers.get(pointerId));
    this.zoomBy(factor, this.#under({ offsetX: other[0], offsetY: other[1] }));
  }

  #move(event) {
    const isDown = this.#fingers.has(event.pointerId);
    if (isDown && this.#fingers.size > 1) this.#pinch(event);
    if (isDown) this.#fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    if (this.#fingers.size > 1) return;
    const [at, drag] = [this.#under(event), this.#drag];
    if (this.#aim) this.#aim.at = at;
    if (drag && (drag.moved ||= Math.hypot(event.offsetX - drag.from[0], event.offsetY - drag.from[1]) > 3)) {
      if (drag.handle) drag.to = drag.handle.at.map((value, axis) => value + at[axis] - drag.at[axis]);
      else if (!drag.steering) this.centre = this.centre.map((value, axis) => value + drag.at[axis] - at[axis]);
    }
    this.canvas.style.cursor =
      this.#aim || drag?.to ? "none" : this.#handleAt(at) ? "move" : this.#zoom > 1 ? "grab" : "";
    if (this.#aim || drag) this.draw();
  }

  #release(event) {
    const drag = this.#drag;
    this.#drag = null;
    this.#fingers.delete(event.pointerId);
    if (drag?.to) drag.handle.drop(drag.to);
    else if (drag && this.#aim && (!drag.moved || drag.steering)) this.stopAiming(this.#under(event));
    else if (drag && !drag.moved) this.onPick(drag.at);
    this.draw();
  }

  draw() {
    const { canvas } = this;
    const size = [canvas.clientWidth, canvas.clientHeight];
    if (!size[0] || !size[1]) return;
    this.centre = [this.width, this.height].map((side, axis) => {
      const half = Math.min(size[axis] / this.scale, side) / 2;
      return clamp(this.centre[axis], half, side - half);
    });
    [canvas.width, canvas.height] = size.map((side) => Math.round(side * devicePixelRatio));
    const [context, scale, [left, top]] = [canvas.getContext("2d"), this.scale, this.toScreen([0, 0])];
    context.scale(devicePixelRatio, devicePixelRatio);
    context.save();
    context.rect(left, top, this.width * scale, this.height * scale);
    context.clip();
    if (this.source) context.drawImage(this.source, left, top, this.width * scale, this.height * scale);
    const pen = new Pen(context, ([u, v]) => [left + u * scale, top + v * scale]);
    this.handles = [];
    this.paint(pen, this);
    for (const handle of this.handles) pen.dot(handle.at, 7, { edge: handle.colour, width: 2 });
    context.restore();
    const aimed = this.#drag?.to ?? this.#aim?.at;
    if (aimed) this.#magnify(context, aimed, size);
  }

  #magnify(context, at, [width]) {
    const [x, y] = this.toScreen(at);
    const middle = [clamp(x, LOUPE_PX, width - LOUPE_PX), y + (y < 2 * LOUPE_PX + 40 ? 1 : -1) * (LOUPE_PX + 35)];
    const [pen, scale] = [new Pen(context, (point) => point), Math.max(LOUPE_ZOOM * this.scale, 3)];
    const cross = ([u, v]) => {
      for (const [du, dv] of Object.values(ARROWS))
        pen.line(
          [
            [u + 3 * du, v + 3 * dv],
            [u + 14 * du, v + 14 * dv],
          ],
          COLOURS.player,
          1,
        );
    };
    cross([x, y]);
    if (!this.source) return;
    context.save();
    pen.dot(middle, LOUPE_PX, { inside: "#000", width: 4 });
    context.clip();
    context.drawImage(
      this.source,
      middle[0] - at[0] * scale,
      middle[1] - at[1] * scale,
      this.width * scale,
      this.height * scale,
    );
    context.restore();
    cross(middle);
  }
}
