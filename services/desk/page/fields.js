// The controls that both corrections and checks are made of.

import { button, h, labelled, select } from "./dom.js";
import { teamNames } from "./words.js";

export const BALL = "0";
export const PARTS = ["Arm", "Shoulder", "Trunk", "Head", "Leg", "Foot"].map((part) => [
  `BODY_PART_${part.toUpperCase()}`,
  part,
]);
export const ENDS = [
  ["END_LEFT", "The left goal"],
  ["END_RIGHT", "The right goal"],
];
export const teamsOf = (setup) => [...Object.entries(teamNames(setup)), ["TEAM_UNSPECIFIED", "Neither"]];

/** Everyone at the moment, with what the decision knows of them laid over the archive. */
export function peopleOf(player) {
  const all = [...player.evidence.people(player.moment), ...(player.made?.situation.offside?.bodies ?? [])];
  const people = [...new Map(all.map((one) => [one.track, one])).values()];
  return people.sort((a, b) => a.track.localeCompare(b.track, undefined, { numeric: true }));
}

export function optionsOf(people, setup) {
  return people.map(({ track, team }) => [track, `${track} (${teamNames(setup)[team] ?? "no team"})`]);
}

/** A choice does nothing until its button is pressed, so that the arrow keys can pass over the others. */
export function choice(text, options, chosen, action, verb = "Set") {
  const control = select(text, options, chosen);
  const apply = button(verb, () => action(control.value), {
    name: `${verb} ${text}`,
    "aria-label": `${verb}: ${text}`,
  });
  return h("div.field", {}, labelled(text, control), apply);
}

/** Asks for the feet of someone who was not tracked. Gives their new track and the facts about them, or null. */
export async function missedPlayer(player, people, team) {
  let count = 1;
  while (people.some(({ track }) => track === `added ${count}`)) count++;
  const track = `added ${count}`;
  const point = await player.askPoint(track, "Where are their feet?");
  return point && { track, team, facts: [point, { team: { track, team } }] };
}
