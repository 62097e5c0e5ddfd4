// The pitch from above.

import { fromAbove } from "./camera.js";
import { Viewer } from "./viewer.js";

/** `paint` draws on top of the lines. The viewer's `above` turns metres into its pixels, and back. */
export function planViewer(pitch, markings, paint) {
  const above = fromAbove(pitch);
  const viewer = new Viewer(above.width, above.height, "The pitch from above", (pen) => {
    pen.area(
      [
        [0, 0],
        [above.width, 0],
        [above.width, above.height],
        [0, above.height],
      ],
      "#2b633d",
    );
    for (const line of markings.lines)
      pen.line(
        line.map(([x, y]) => above.project(x, y)),
        "#ffffff90",
        1,
      );
    paint(pen, above.project, viewer);
  });
  viewer.element.classList.add("plan");
  return Object.assign(viewer, { above });
}
