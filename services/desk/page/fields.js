// The controls that both corrections and checks are made of.

import { button, h, labelled, select } from "./dom.js";
import { personName, teamNames } from "./words.js";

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

/** Everyone at that time, with what the decision and the officials say of them laid over the archive. */
export const peopleOf = ({ evidence, made, desk }, time) =>
  evidence
    .everyone(time, made, desk.log.said)
    .sort((a, b) => a.track.localeCompare(b.track, undefined, { numeric: true }));

export function optionsOf(people, setup) {
  return people.map((one) => [one.track, `${personName(one)} (${teamNames(setup)[one.team] ?? "no team"})`]);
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
export async function missedPlayer(player, people, team, role = "ROLE_UNSPECIFIED") {
  let count = 1;
  while (people.some(({ track }) => track === `added ${count}`)) count++;
  const track = `added ${count}`;
  const point = await player.askPoint(track, "Where are their feet?");
  return point && { track, team, facts: [point, { team: { track, team, role } }] };
}
