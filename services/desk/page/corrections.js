// The facts of a decision that an official can change. `send` takes facts, and makes one correction of them.

import { button, h, labelled, select } from "./dom.js";
import { BALL, ENDS, PARTS, choice, missedPlayer, optionsOf, peopleOf, teamsOf } from "./fields.js";
import { trackName } from "./words.js";

const ROLES = [
  ["ROLE_UNSPECIFIED", "As it is"],
  ["ROLE_PLAYER", "Outfield"],
  ["ROLE_KEEPER", "Keeper"],
];

const answerAt = (situation, path) => path.split(".").reduce((found, name) => found?.[name], situation)?.answer;

/** Those that are always the referee's to make, those that are open, and those that someone has made. */
function rulingsOf(made) {
  const { offside, handball } = made.situation;
  const rulings = new Map();
  const add = (field, text, yes = "Yes", no = "No") =>
    rulings.has(field) || rulings.set(field, { field, text, yes, no });
  offside?.opponent_touches.forEach(({ track }, index) => {
    add(
      `offside.opponent_touches.${index}.deliberate_play`,
      `Opponent ${trackName(track)}'s touch was`,
      "Deliberate play",
      "A deflection",
    );
    add(`offside.opponent_touches.${index}.save`, `Was opponent ${trackName(track)}'s touch a save?`);
  });
  if (offside?.involvement?.without_touch)
    add("offside.involvement.interfered", "Did they interfere with an opponent?");
  if (handball) add("handball.deliberate", "The contact was", "Deliberate", "Not deliberate");
  if (handball) add("handball.unnatural", "The arm's position was", "Unnatural", "Natural");
  for (const { field, text } of made.questions) add(field, text);
  for (const { ruling } of made.corrections.filter((one) => one.decision_id === made.id).flatMap((one) => one.facts)) {
    if (ruling)
      add(
        ruling.field,
        `${ruling.field
          .split(".")
          .pop()
          .replaceAll("_", " ")
          .replace(/^./, (first) => first.toUpperCase())}?`,
      );
  }
  return [...rulings.values()];
}

function ruling(made, { field, text, yes, no }, send) {
  const option = (word, answer) =>
    button(word, () => send({ ruling: { field, answer } }), {
      name: field + answer,
      "aria-pressed": answerAt(made.situation, field) === answer,
    });
  return h(
    "div.ruling",
    { role: "group", "aria-label": text },
    h("p", {}, text),
    h("div.row", {}, option(yes, "ANSWER_YES"), option(no, "ANSWER_NO")),
  );
}

function momentButton(player, word, send) {
  const control = button(`The ${word} is this frame`, () => send({ time_s: player.time }), {
    className: "primary wide",
    name: "moment",
    title: "K",
  });
  const hint = h("p.soft");
  player.onTime = () =>
    (hint.textContent = player.atMoment ? `Step to the true ${word} with ← and →.` : "Press K, or this button.");
  player.onTime();
  return [control, hint];
}

function personFields(people, setup, made, player, send) {
  const [who, team] = [select("Player", optionsOf(people, setup), made.track), select("Plays for", teamsOf(setup))];
  const [role, name] = [select("As", ROLES), h("input", { name: "Name", maxLength: 100 })];
  const number = h("input", { name: "Number", type: "number", min: 1, max: 99 });
  who.onchange = () => {
    const person = people.find(({ track }) => track === who.value);
    [team.value, number.value] = [person.team, person.number || ""];
  };
  who.onchange();
  player.onPick = (track) => {
    if (!people.some((one) => one.track === track)) return;
    [who.value, who.closest("details").open] = [track, true];
    who.onchange();
    team.focus();
  };
  const setting = (kind, fact) =>
    button("Set", () => send({ [kind]: { track: who.value, ...fact() } }), {
      name: kind,
      "aria-label": `Set: ${kind}`,
    });
  const teamOf = setting("team", () => ({ team: team.value, role: role.value }));
  const nameOf = setting("name", () => ({ number: Number(number.value), name: name.value.trim() }));
  return [
    h("div.field", {}, labelled("Player", who)),
    h("div.field", {}, labelled("Plays for", team), labelled("As", role), teamOf),
    h("div.field", {}, labelled("Number", number), labelled("Name", name), nameOf),
  ];
}

function pointFields(people, setup, made, player, send) {
  const { offside, handball, foul, penalty_kick: kick } = made.situation;

  async function place(track, what, start) {
    await player.seek(player.moment);
    const fact = await player.askPoint(track, `Where is ${what}?`, start);
    if (fact) await send(fact);
  }

  async function add(team) {
    await player.seek(player.moment);
    const added = await missedPlayer(player, people, team);
    if (added) await send(...added.facts);
  }

  const placeBody = (track) =>
    track === BALL
      ? place(track, "the ball", offside.ball)
      : place(
          track,
          `the foremost part of ${trackName(track)} that may score`,
          people.find((one) => one.track === track),
        );
  if (offside)
    return [
      choice("Body point of", [...optionsOf(people, setup), [BALL, "The ball"]], offside.player, placeBody, "Place"),
      choice("A missed player of", teamsOf(setup).slice(0, 2), undefined, add, "Add"),
    ];
  const [track, name, what] = kick
    ? [kick.keeper, "Place the keeper's rear foot", "the keeper's rear foot"]
    : [(handball ?? foul)?.track, "Place the contact", "the grass under the contact"];
  return (
    track &&
    h(
      "div.field",
      {},
      button(name, () => place(track, what)),
    )
  );
}

export function correctionsOf(made, player, send, more) {
  const { offside, handball, foul, penalty_kick: kick, ball_out: out } = made.situation;
  const [people, { setup }] = [peopleOf(player, player.moment), player.evidence];
  const incident = offside ?? handball ?? foul ?? kick;
  const someone = (text, chosen, fact) =>
    people.length > 0 && choice(text, optionsOf(people, setup), chosen, (track) => send({ [fact]: track }));
  return h(
    "section",
    {},
    h("h3", {}, "Correct a fact"),
    (offside || handball || foul) && momentButton(player, offside ? "kick" : "contact", send),
    rulingsOf(made).map((one) => ruling(made, one, send)),
    handball && choice("The ball met the", PARTS, handball.part, (part) => send({ part })),
    out && someone("Last touch", out.last_touch_track, "player"),
    h(
      "details",
      { open: more.open, ontoggle: (event) => (more.open = event.target.open) },
      h("summary", {}, "Players, teams and points"),
      offside && [someone("Receiver", offside.player, "player"), someone("Passer", offside.passer, "passer")],
      handball && someone("The ball met", handball.track, "player"),
      foul && [someone("Challenger", foul.track, "player"), someone("Opponent", foul.opponent, "opponent")],
      people.length > 0 && personFields(people, setup, made, player, send),
      pointFields(people, setup, made, player, send),
      incident && choice("Their team attacks", ENDS, incident.attacks, (attacks) => send({ attacks })),
    ),
  );
}
