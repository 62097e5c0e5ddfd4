// A decision in words: its verdict, a goal's build-up, what it rests on, and its history.

import { h, list } from "./dom.js";
import { capital, classOf, clock, factInWords, headlineOf, kindOf, verdictOf } from "./words.js";

const BUILD_UP_S = 30;
const signed = (metres) => `${metres > 0 ? "+" : ""}${metres.toFixed(2)}`;
const badge = (made) => h(`span.badge.${classOf(made)}`, {}, verdictOf(made));

export function verdictLines(made, all) {
  const { low_m, high_m } = made.margin_interval ?? {};
  const about = [
    `${kindOf(made)} at ${clock(made.time_s)}`,
    `${made.law}, ${made.edition}`,
    made.margin_interval && `margin ${signed(low_m)} to ${signed(high_m)} m (95%)`,
    made.corrections.length > 0 && `corrected by ${made.corrections.at(-1).author}`,
  ];
  const undetermined = made.verdict === "VERDICT_UNDETERMINED" && !made.withdrawn;
  const rest =
    made.causes.length > 1
      ? ` ${made.causes.length - 1} more ${made.causes.length > 2 ? "things are" : "thing is"} open.`
      : "";
  const known = (made.situation.handball?.limb && made.measured[0]) || "Undetermined.";
  const headline = undetermined && made.causes.length ? `${known} ${made.causes[0]}${rest}` : headlineOf(made, all);
  return [
    h("h2", {}, headline),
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
    ...["Offside", "Handball", "Penalty kick"].map((kind) => [kind, attack.filter((made) => kindOf(made) === kind)]),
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
    "Still open": made.causes,
    Measured: made.measured,
    Judged: made.judged,
    "Assumed or not seen": made.assumed,
  };
  return Object.entries(parts).map(
    ([name, lines]) => lines.length > 0 && h("section", {}, h("h3", {}, name), list(lines)),
  );
}

export function history(revisions, setup) {
  const entry = (made, index) => {
    const known = new Set(revisions[index - 1]?.corrections.map(({ number }) => number));
    const said = made.corrections
      .filter(({ number }) => !known.has(number))
      .map(({ author, create_time, facts }) => {
        const what = capital(facts.map((fact) => factInWords(fact, setup)).join("; "));
        return `${author}, ${new Date(create_time).toLocaleString()}. ${what}.`;
      });
    return h("li", {}, made.withdrawn ? "Withdrawn." : made.sentence, h("p.soft", {}, said.join(" ") || "Touchline"));
  };
  return h("section.history", {}, h("h3", {}, "History"), h("ol", { reversed: true }, revisions.map(entry).reverse()));
}
