// Draws on a viewer. Places are the picture's pixels; widths and sizes are the screen's, so they do not grow with zoom.

export const COLOURS = { line: "#00dcff", player: "#ffc800", plain: "#ffffff", gaze: "#8cff8c", bad: "#ff6b61" };
const usable = (point) => point && Number.isFinite(point[0] + point[1]);

export class Pen {
  constructor(context, toScreen) {
    Object.assign(this, { context, toScreen });
  }

  #trace(points) {
    this.context.beginPath();
    points.forEach((point, index) => {
      if (usable(point)) this.context[usable(points[index - 1]) ? "lineTo" : "moveTo"](...this.toScreen(point));
    });
  }

  /** A dark edge keeps any colour legible on any picture. */
  #stroke(colour, width, dash = []) {
    this.context.setLineDash(dash);
    for (const [strokeStyle, lineWidth] of [
      ["#0006", width + 1.5],
      [colour, width],
    ]) {
      Object.assign(this.context, { strokeStyle, lineWidth, lineJoin: "round" }).stroke();
    }
  }

  /** It breaks wherever a point is missing. */
  line(points, colour, width = 1.5, dash = []) {
    this.#trace(points);
    this.#stroke(colour, width, dash);
  }

  box([left, top, right, bottom], colour) {
    const corners = [left, right, right, left, left].map((u, index) => [u, [top, top, bottom, bottom, top][index]]);
    this.line(corners, colour, 1);
  }

  area(points, colour) {
    this.#trace(points.filter(usable));
    Object.assign(this.context, { fillStyle: colour }).fill();
  }

  arrow(from, to, colour, dash = []) {
    if (!usable(from) || !usable(to)) return;
    this.line([from, to], colour, 1.5, dash);
    const [[x0, y0], [x, y]] = [from, to].map(this.toScreen);
    const back = Math.atan2(y0 - y, x0 - x);
    this.context.beginPath();
    for (const turn of [-0.5, 0.5]) {
      this.context.moveTo(x, y);
      this.context.lineTo(x + 6 * Math.cos(back + turn), y + 6 * Math.sin(back + turn));
    }
    this.#stroke(colour, 1.5);
  }

  /** `shape` is "circle", "square" or "diamond". */
  dot(point, radius, { edge = COLOURS.plain, inside, shape = "circle", width = 1.5 } = {}) {
    if (!usable(point)) return;
    const [x, y] = this.toScreen(point);
    this.context.beginPath();
    if (shape === "circle") this.context.arc(x, y, radius, 0, 2 * Math.PI);
    for (const corner of shape === "circle" ? [] : [0, 1, 2, 3]) {
      const angle = (Math.PI / 2) * (corner + (shape === "square") / 2);
      this.context.lineTo(x + 1.25 * radius * Math.cos(angle), y + 1.25 * radius * Math.sin(angle));
    }
    this.context.closePath();
    if (inside) Object.assign(this.context, { fillStyle: inside }).fill();
    this.#stroke(edge, width);
  }

  /** Centred on the point, and `down` screen pixels below it. `sign` is a dot's options, to put one before the text. */
  label(point, text, colour = COLOURS.plain, down = -12, sign = null) {
    if (!usable(point)) return;
    const [x, y] = this.toScreen(point);
    Object.assign(this.context, { font: "600 12px system-ui", textAlign: "center", textBaseline: "middle" });
    const width = this.context.measureText(text).width + (sign ? 20 : 8);
    Object.assign(this.context, { fillStyle: "#000a" }).fillRect(x - width / 2, y + down - 8, width, 16);
    Object.assign(this.context, { fillStyle: colour }).fillText(text, x + (sign ? 6 : 0), y + down + 0.5);
    if (sign) new Pen(this.context, (at) => at).dot([x - width / 2 + 8, y + down], 4, sign);
  }
}
