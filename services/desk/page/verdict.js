// A decision in words: its verdict, a goal's build-up, what it rests on, and its history.

import { button, h, list } from "./dom.js";
import { capital, classOf, clock, factInWords, headlineOf, kindOf, timeOf, verdictOf } from "./words.js";

const BUILD_UP_S = 30;
const signed = (metres) => `${metres > 0 ? "+" : ""}${metres.toFixed(2)}`;
const badge = (made) => h(`span.badge.${classOf(made)}`, {}, verdictOf(made));

export function verdictLines(made, all) {
  const { low_m, high_m } = made.margin_interval ?? {};
  const about = [
    `${kindOf(made)} at ${timeOf(made)}`,
    `${made.law}, ${made.edition}`,
    made.margin_interval && `margin ${signed(low_m)} to ${signed(high_m)} m (95%)`,
    made.corrections.length > 0 && `corrected by ${made.corrections.at(-1).author}`,
    made.reviewed && "reviewed",
  ];
  return [
    h("h2", {}, headlineOf(made, all)),
    h(
      "p.soft",
      {},
      badge(made),
      about.filter(Boolean).map((text) => ` · ${text}`),
    ),
  ];
}

/** In the order that a referee checks it. A ball that was surely out ends the build-up, so only a doubtful one shows. */
export function buildUp(goal, all, linkTo) {
  const earlier = all.filter((made) => made.time_s < goal.time_s && made.situation.ball_out);
  const stopped = earlier.findLast((made) => made.verdict !== "VERDICT_UNDETERMINED")?.time_s ?? -Infinity;
  const attack = all.filter((made) => goal.situation.ball_out.build_up.includes(made.id));
  const steps = [
    ["Ball out", earlier.filter((made) => made.time_s > Math.max(stopped, goal.time_s - BUILD_UP_S))],
    ...["Offside", "Handball", "Foul", "Penalty kick"].map((kind) => [
      kind,
      attack.filter((made) => kindOf(made) === kind),
    ]),
  ];
  const line = (made) =>
    h("p", {}, h("a", { href: linkTo(made) }, clock(made.time_s)), " ", badge(made), ` ${made.sentence}`);
  const step = ([name, found], index) =>
    (found.length > 0 || index < 3) &&
    h("li", {}, h("strong", {}, name), found.length ? found.map(line) : ": nothing was flagged.");
  return h("section", {}, h("h3", {}, "Build-up"), h("ol", {}, steps.map(step)));
}

export function grounds(made) {
  const parts = {
    Notes: made.notes,
    "Still open": made.causes,
    Measured: made.measured,
    Judged: made.judged,
    "Assumed or not seen": made.assumed,
  };
  return Object.entries(parts).map(
    ([name, lines]) => lines.length > 0 && h("section", {}, h("h3", {}, name), list(lines)),
  );
}

/** `undo` takes a correction's number. It is false for someone who may only look. */
export function history(log, id, setup, undo) {
  const [revisions, counting] = [log.revisions(id), new Set(log.said.corrections.map(({ number }) => number))];
  const said = ({ number, author, create_time, facts, decision_id }) => {
    const what = capital(facts.map((fact) => factInWords(fact, setup)).join("; "));
    const text = `${author}, ${new Date(create_time).toLocaleString()}. ${what} (${number}). `;
    const named = { name: `undo ${number}`, "aria-label": `Undo correction ${number}` };
    if (!counting.has(number)) return h("p.soft", {}, text, "Undone.");
    return h("p.soft.tools", {}, text, undo && decision_id === id && button("Undo", () => undo(number), named));
  };
  const entry = (made, index) => {
    const known = Math.max(0, ...revisions.slice(0, index).map((one) => one.corrections.at(-1)?.number ?? 0));
    const fresh = made.corrections.filter(({ number }) => number > known);
    const authors = fresh.length ? fresh.map(said) : h("p.soft", {}, "Touchline");
    return h("li", {}, made.withdrawn ? "Withdrawn." : made.sentence, authors);
  };
  return h("section.history", {}, h("h3", {}, "History"), h("ol", { reversed: true }, revisions.map(entry).reverse()));
}
