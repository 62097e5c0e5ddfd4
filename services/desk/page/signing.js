// What an official does with a verdict as a whole: accepts, overrules or dismisses it, notes something, or sends it on.
import { button, dialog, h, labelled, select } from "./dom.js";
import { saveArtefact } from "./exports.js";

const GIVEN = {
  KIND_OFFSIDE: ["Offside", "Onside"],
  KIND_HANDBALL: ["Handball", "No handball"],
  KIND_FOUL: ["Foul", "No foul"],
  KIND_PENALTY_KICK: ["The keeper offended", "No offence"],
  KIND_GOAL: ["Goal", "No goal"],
  KIND_OUT_OF_PLAY: ["The ball was out", "It stayed in play"],
};

/** The dialog comes back with the text in it if saving fails. */
async function withText(title, label, required, save, ...more) {
  const text = h("textarea", { required, maxLength: 2000, rows: 3 });
  for (let failure = ""; await dialog(title, [more, labelled(label, text), h("p.failure", {}, failure)], "Save");) {
    try {
      return await save(text.value.trim());
    } catch (error) {
      failure = error.message;
    }
  }
}

function overrule(made, send) {
  const [given, refused] = GIVEN[made.kind];
  const verdict = select("Your verdict", [
    ["given", given],
    ["refused", refused],
  ]);
  const save = (reason) => send({ overrule: { given: verdict.value === "given", reason } });
  return withText("Overrule this verdict", "Reason", true, save, labelled("Your verdict", verdict));
}

/** `send` takes facts. It is false for someone who may only look. */
export function signingOf({ match, log }, made, send) {
  const last = log.said.corrections.find((one) => one.decision_id === made.id && !one.facts.some(({ undo }) => undo));
  const file = (part) => () => saveArtefact("GetIncident", { match_id: match.id, decision_id: made.id }, part);
  const changes = send && [
    button("Reviewed", () => send({ reviewed: !made.reviewed }), { "aria-pressed": made.reviewed, title: "R" }),
    button("Overrule", () => overrule(made, send)),
    !made.dismissed &&
      button("Dismiss", () => withText("Dismiss this incident", "Reason", false, (dismiss) => send({ dismiss }))),
    button("Note", () => withText("Add a note", "Note", true, (note) => send({ note }))),
    last && button("Undo", () => send({ undo: last.number }), { title: "U" }),
  ];
  const files = [button("Picture", file("picture")), match.setup.cameras.length > 0 && button("Clip", file("clip"))];
  return h("section", {}, h("h3", {}, "The verdict"), h("div.row.tools", {}, changes, files));
}
