// The review page's keyboard.

import { dialog, h } from "./dom.js";

const KEYS = [
  ["↑ ↓", "The incident before, or after"],
  ["← →", "One frame back, or on"],
  ["Space", "Play, or pause"],
  ["M", "Back to the deciding moment"],
  ["K", "The kick, or the contact, is this frame"],
  ["R, U", "Mark it reviewed; undo the last correction"],
  ["C", "To the controls"],
  ["+ - 0", "Zoom in, out, and to the whole picture"],
  ["Shift and an arrow", "Move a zoomed picture that has the focus"],
  ["F", "The picture alone, or with the panels"],
];

export const showKeys = () =>
  dialog(
    "Keys",
    KEYS.map(([key, text]) => h("p", {}, h("kbd", {}, key), ` ${text}`)),
    "Close",
    null,
  );

/** A key is left to any control that has its own use for it. */
export function listenToKeys({ player, go, enlarge, toControls }, signal) {
  const pressing = (name) => () => document.querySelector(`button[name="${name}"]`)?.click();
  const actions = {
    arrowup: () => go(-1),
    arrowdown: () => go(1),
    arrowleft: () => player()?.step(-1),
    arrowright: () => player()?.step(1),
    " ": () => player()?.playOrPause(),
    m: () => player()?.seek(player().moment),
    k: pressing("moment"),
    r: pressing("Reviewed"),
    u: pressing("Undo"),
    c: toControls,
    "+": () => player()?.main.zoomBy(1.5),
    "=": () => player()?.main.zoomBy(1.5),
    "-": () => player()?.main.zoomBy(1 / 1.5),
    0: () => player()?.main.frame(),
    f: enlarge,
    "?": showKeys,
  };
  function onKey(event) {
    const key = event.key.toLowerCase();
    const taken = [
      "dialog, select, textarea, input:not([type=range])",
      key === " " && "button, summary",
      key.startsWith("arrow") && "input",
    ];
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.target.closest(taken.filter(Boolean).join()) ||
      !actions[key]
    )
      return;
    event.preventDefault();
    actions[key]();
  }
  document.addEventListener("keydown", onKey, { signal });
}
