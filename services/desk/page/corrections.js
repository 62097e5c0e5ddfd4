// The facts of a decision that an official can change. `send` takes facts, and makes one correction of them.

import { button, h, labelled, select } from "./dom.js";
import { BALL, ENDS, PARTS, choice, missedPlayer, optionsOf, peopleOf, teamsOf } from "./fields.js";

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
      `Opponent ${track}'s touch was`,
      "Deliberate play",
      "A deflection",
    );
    add(`offside.opponent_touches.${index}.save`, `Was opponent ${track}'s touch a save?`);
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

function teamField(people, setup, made, player, send) {
  const [who, team] = [select("Player", optionsOf(people, setup), made.track), select("Plays for", teamsOf(setup))];
  who.onchange = () => (team.value = people.find(({ track }) => track === who.value)?.team);
  who.onchange();
  player.onPick = (track) => ((who.value = track), who.onchange(), (who.closest("details").open = true), team.focus());
  const apply = button("Set", () => send({ team: { track: who.value, team: team.value } }), {
    name: "team",
    "aria-label": "Set: team",
  });
  return h("div.field", {}, labelled("Player", who), labelled("Plays for", team), apply);
}

function pointFields(people, setup, made, player, send) {
  const { offside, handball, penalty_kick: kick } = made.situation;
  async function place(track) {
    const what =
      track === BALL
        ? "the ball"
        : offside
          ? `the foremost part of ${track} that may score`
          : kick
            ? "the keeper's rear foot"
            : "the grass under the contact";
    const fact = await player.askPoint(
      track,
      `Where is ${what}?`,
      track === BALL ? offside.ball : people.find((one) => one.track === track),
    );
    if (fact) await send(fact);
  }
  async function add(team) {
    const added = await missedPlayer(player, people, team);
    if (added) await send(...added.facts);
  }
  if (!offside) {
    const track = handball?.track ?? kick?.keeper;
    return (
      track &&
      h(
        "div.field",
        {},
        button(kick ? "Place the keeper's rear foot" : "Place the contact", () => place(track)),
      )
    );
  }
  return [
    choice("Body point of", [...optionsOf(people, setup), [BALL, "The ball"]], offside.player, place, "Place"),
    choice("A missed player of", teamsOf(setup).slice(0, 2), undefined, add, "Add"),
  ];
}

export function correctionsOf(made, player, send, more) {
  const { offside, handball, penalty_kick: kick, ball_out: out } = made.situation;
  const [people, { setup }] = [peopleOf(player), player.evidence];
  const someone = (text, chosen, fact) =>
    people.length > 0 && choice(text, optionsOf(people, setup), chosen, (track) => send({ [fact]: track }));
  return h(
    "section",
    {},
    h("h3", {}, "Correct a fact"),
    (offside || handball) && momentButton(player, offside ? "kick" : "contact", send),
    rulingsOf(made).map((one) => ruling(made, one, send)),
    handball && choice("The ball met the", PARTS, handball.part, (part) => send({ part })),
    out && someone("Last touch", out.last_touch_track, "player"),
    h(
      "details",
      { open: more.open, ontoggle: (event) => (more.open = event.target.open) },
      h("summary", {}, "Players, teams and points"),
      offside && [someone("Receiver", offside.player, "player"), someone("Passer", offside.passer, "passer")],
      handball && someone("The ball met", handball.track, "player"),
      people.length > 0 && teamField(people, setup, made, player, send),
      pointFields(people, setup, made, player, send),
      !out && choice("Their team attacks", ENDS, (offside ?? handball ?? kick).attacks, (attacks) => send({ attacks })),
    ),
  );
}
