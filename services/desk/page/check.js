// Asks for a decision at a moment that Touchline did not flag. The moment is the frame that is shown.
import { button, fill, h, labelled, list, select } from "./dom.js";
import { BALL, ENDS, PARTS, choice, missedPlayer, optionsOf, peopleOf, teamsOf } from "./fields.js";
import { COLOURS } from "./pen.js";
import { trackName } from "./words.js";

/** For each kind of check, the people whom it needs, in the order in which clicks on the picture name them. */
const KINDS = {
  KIND_OFFSIDE: { name: "Offside", people: { passer: "Passer", player: "Receiver" } },
  KIND_HANDBALL: { name: "Handball", people: { player: "Player" } },
  KIND_FOUL: { name: "A challenge", people: { player: "Challenger", opponent: "Opponent" } },
};
const NO_PASSER = "nobody";
/** Further than this from where they were placed, points are of another incident. */
const SAME_INCIDENT_S = 2;

/** `send` takes the kind and the facts. */
export function checkForm(player, send) {
  const [form, { setup }] = [h("section"), player.desk.match];
  const chosen = { kind: "KIND_OFFSIDE", passer: "", player: "", opponent: "", part: PARTS[0][0], attacks: "" };
  let placed = [];
  let listed = "";

  function field(text, key, options) {
    const control = select(text, options, chosen[key]);
    control.onchange = () => ((chosen[key] = control.value), key === "kind" && render());
    return h("div.field", {}, labelled(text, control));
  }

  function everyone() {
    const all = [...peopleOf(player, player.time), ...placed.filter(({ team }) => team)];
    return [...new Map(all.map((one) => [one.track, one])).values()];
  }

  function keep(added) {
    if (added) placed = [...placed.filter(({ track }) => track !== added.track), { ...added, time: player.time }];
    render();
  }

  async function place(track) {
    const known = everyone().find((one) => one.track === track);
    const what = track === BALL ? "is the ball" : `is ${trackName(track)}`;
    const point = await player.askPoint(track, `Where ${what}?`, known);
    keep(point && { track, team: known?.team, facts: [point, ...(known?.facts?.slice(1) ?? [])] });
  }

  function ask() {
    const people = Object.entries(KINDS[chosen.kind].people);
    const lacking = people.find(([key]) => !chosen[key]);
    if (lacking) throw new Error(`Choose the ${lacking[1].toLowerCase()} first.`);
    return send(chosen.kind, [
      { time_s: player.time },
      ...people.filter(([key]) => chosen[key] !== NO_PASSER).map(([key]) => ({ [key]: chosen[key] })),
      ...(chosen.kind === "KIND_HANDBALL" ? [{ part: chosen.part }] : []),
      ...(chosen.attacks ? [{ attacks: chosen.attacks }] : []),
      ...placed.flatMap((one) => one.facts),
    ]);
  }

  function render() {
    const people = optionsOf(everyone(), setup);
    const person = ([key, text]) => {
      const nobody = key === "passer" ? [[NO_PASSER, "Nobody: position only"]] : [];
      return field(text, key, [["", "Choose, or click in the picture"], ...nobody, ...people]);
    };
    const teams = teamsOf(setup).slice(0, 2);
    const missed = [
      ...teams.map(([team, name]) => [team, `A player of ${name}`]),
      ...teams.map(([team, name]) => [`${team} ROLE_KEEPER`, `The keeper of ${name}`]),
    ];
    const add = async (who) => keep(await missedPlayer(player, everyone(), ...who.split(" ")));
    const remove = (track) => () => ((placed = placed.filter((one) => one.track !== track)), render());
    const line = ({ track }) => [
      `Placed: ${trackName(track)} `,
      button("Remove", remove(track), { "aria-label": `Remove ${trackName(track)}` }),
    ];
    const kinds = Object.entries(KINDS).map(([kind, { name }]) => [kind, name]);
    fill(
      form,
      h("h3", {}, "Ask for a check"),
      field("Of", "kind", kinds),
      Object.entries(KINDS[chosen.kind].people).map(person),
      chosen.kind === "KIND_HANDBALL" && field("The ball met the", "part", PARTS),
      field("Their team attacks", "attacks", [["", "As Touchline has it"], ...ENDS]),
      choice("Missed by detection", missed, undefined, add, "Place"),
      choice("Where it was", [[BALL, "The ball"], ...people], undefined, place, "Place"),
      list(placed.map(line)),
      h("div.field", {}, button("Decide this frame", ask, { className: "primary wide" })),
    );
    player.draw();
  }

  player.onTime = () => {
    if (player.isPlaying) return;
    placed = placed.filter(({ time }) => Math.abs(time - player.time) < SAME_INCIDENT_S);
    const tracks = everyone().map(({ track }) => track);
    for (const key of ["passer", "player", "opponent"])
      if (chosen[key] !== NO_PASSER && !tracks.includes(chosen[key])) chosen[key] = "";
    if (listed !== (listed = JSON.stringify([tracks, placed.length]))) render();
  };
  player.onPick = (track) => {
    const keys = Object.keys(KINDS[chosen.kind].people);
    chosen[keys.find((key) => !chosen[key]) ?? keys.at(-1)] = track;
    render();
  };
  player.decorate = (pen, viewer, project) => {
    for (const { track, facts } of placed) {
      const { place, pixel } = facts[0].point;
      const at = place ? project?.(place.x_m, place.y_m) : pixel.camera === viewer.camera && [pixel.u_px, pixel.v_px];
      pen.dot(at, 4, { edge: COLOURS.player });
      pen.label(at, trackName(track), COLOURS.player, 16);
    }
  };
  render();
  return form;
}
