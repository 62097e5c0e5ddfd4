// Asks for a decision at a moment that Touchline did not flag. The moment is the frame that is shown.

import { button, fill, h, labelled, list, select } from "./dom.js";
import { BALL, ENDS, PARTS, choice, missedPlayer, optionsOf, peopleOf, teamsOf } from "./fields.js";
import { COLOURS } from "./pen.js";

/** `send` takes the kind and the facts. */
export function checkForm(player, send) {
  const [form, { setup }] = [h("section"), player.evidence];
  const chosen = { kind: "KIND_OFFSIDE", passer: "", player: "", part: PARTS[0][0], attacks: "" };
  let placed = [];

  function field(text, key, options) {
    const control = select(text, options, chosen[key]);
    control.onchange = () => ((chosen[key] = control.value), key === "kind" && render());
    return h("div.field", {}, labelled(text, control));
  }

  const everyone = () => [...peopleOf(player), ...placed.filter(({ track }) => track !== BALL)];

  async function place(team) {
    const ball = team === BALL && (await player.askPoint(BALL, "Where is the ball?"));
    const added = team === BALL ? ball && { track: BALL, facts: [ball] } : await missedPlayer(player, everyone(), team);
    if (added) placed = [...placed.filter(({ track }) => track !== added.track), added];
    render();
  }

  function ask() {
    const offside = chosen.kind === "KIND_OFFSIDE";
    if (!chosen.player || (offside && !chosen.passer))
      throw new Error(`Choose the ${offside ? "passer and the receiver" : "player"} first.`);
    const facts = [
      { time_s: player.time },
      { player: chosen.player },
      offside ? { passer: chosen.passer } : { part: chosen.part },
    ];
    return send(chosen.kind, [
      ...facts,
      ...(chosen.attacks ? [{ attacks: chosen.attacks }] : []),
      ...placed.flatMap((one) => one.facts),
    ]);
  }

  function render() {
    const [offside, people] = [
      chosen.kind === "KIND_OFFSIDE",
      [["", "Choose, or click in the picture"], ...optionsOf(everyone(), setup)],
    ];
    fill(
      form,
      h("h3", {}, "Ask for a check"),
      field("Of", "kind", [
        ["KIND_OFFSIDE", "Offside"],
        ["KIND_HANDBALL", "Handball"],
      ]),
      offside
        ? [field("Passer", "passer", people), field("Receiver", "player", people)]
        : [field("Player", "player", people), field("The ball met the", "part", PARTS)],
      field("Their team attacks", "attacks", [["", "As Touchline has it"], ...ENDS]),
      choice(
        "Missed by detection",
        [
          ...teamsOf(setup)
            .slice(0, 2)
            .map(([team, name]) => [team, `A player of ${name}`]),
          [BALL, "The ball"],
        ],
        undefined,
        place,
        "Place",
      ),
      list(placed.map(({ track }) => `Placed: ${track === BALL ? "the ball" : track}`)),
      h("div.field", {}, button("Decide this frame", ask, { className: "primary wide" })),
    );
    player.draw();
  }

  // Points belong to the frame that they were placed in.
  player.onTime = () => {
    if (player.moment === player.time) return;
    const changed = placed.length || player.evidence.windowAt(player.moment) !== player.evidence.windowAt(player.time);
    for (const key of ["passer", "player"]) if (placed.some(({ track }) => track === chosen[key])) chosen[key] = "";
    [player.moment, placed] = [player.time, []];
    if (changed) render();
  };
  player.onPick = (track) => {
    chosen[chosen.kind === "KIND_OFFSIDE" && !chosen.passer ? "passer" : "player"] = track;
    render();
  };
  player.decorate = (pen, viewer, project) => {
    for (const {
      track,
      facts: [{ point }],
    } of placed) {
      const at = point.place
        ? project?.(point.place.x_m, point.place.y_m)
        : point.pixel.camera === viewer.camera && [point.pixel.u_px, point.pixel.v_px];
      pen.dot(at, 4, { edge: COLOURS.player });
      pen.label(at, track === BALL ? "ball" : track, COLOURS.player, 16);
    }
  };
  render();
  return form;
}
