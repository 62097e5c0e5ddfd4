// The parts of the set-up's form. Each has an `element`, and a `value()` that gives its part of the set-up.
import { h, labelled, select } from "./dom.js";
import { ENDS } from "./fields.js";
import { capital, clock, secondsOf } from "./words.js";

const INFERRED = ["", "Infer"];
const FORMATS = [["", "Infer"], ...["11", "9", "7"].map((count) => [count, `${count} a side`])];
const SIZE = ["length_m", "width_m"];

/** One player to a line: a number, and perhaps a name. */
function playersIn(text, side) {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => {
    const [, number, name] = line.match(/^\s*#?(\d+)[\s.,;:)-]*(.*)$/) ?? [];
    if (!number) throw new Error(`In the ${side.toLowerCase()} line-up, "${line.trim()}" must begin with a number.`);
    return { number: Number(number), name: name.trim() };
  });
}

/** `kits` are those that the camera shows, once there has been an analysis. */
export function teamFields(side, given, colours, kits) {
  const name = h("input", { maxLength: 100, value: given?.name ?? "" });
  const options = new Map([INFERRED, ...kits.map((kit) => [kit.shirt, `Seen: ${kit.name}`])]);
  for (const [word, hex] of Object.entries(colours)) options.set(hex, capital(word));
  if (given?.shirt && !options.has(given.shirt)) options.set(given.shirt, given.shirt);
  const shirt = select(`${side} shirt`, [...options], given?.shirt);
  const typed = (given?.players ?? []).map(({ number, name }) => `${number} ${name}`.trim()).join("\n");
  const players = h("textarea", { rows: 4, placeholder: "9 Name", value: typed });
  const element = [
    h("div.field", {}, labelled(`${side} team`, name), labelled(`${side} shirt`, shirt)),
    h("details", { open: Boolean(typed) }, h("summary", {}, `${side} line-up`), labelled(`${side} players`, players)),
  ];
  const value = () => ({ name: name.value.trim(), shirt: shirt.value, players: playersIn(players.value, side) });
  return { element, value };
}

/** Periods after the second, and the whistles that end each, are left as they were given. */
export function periodFields(periods) {
  const attacks = select("Home attacks", [INFERRED, ...ENDS], periods[0]?.home_attacks);
  const shown = [0, 1].map((index) => (periods[index]?.start_s ? clock(periods[index].start_s) : ""));
  const [first, second] = ["0:45", "47:30"].map((like, at) => h("input", { placeholder: like, value: shown[at] }));
  const before = attacks.value;

  function value() {
    if (attacks.value === before && first.value === shown[0] && second.value === shown[1]) return periods;
    const starts = [first.value || "0", second.value].filter(Boolean).map(secondsOf);
    if (starts.some((start) => !(start >= 0))) throw new Error("Give each kick-off as a time such as 47:30.");
    const ends = { END_LEFT: ["END_LEFT", "END_RIGHT"], END_RIGHT: ["END_RIGHT", "END_LEFT"] }[attacks.value] ?? [];
    const changed = starts.map((start_s, index) => ({ ...periods[index], start_s, home_attacks: ends[index] }));
    return attacks.value || first.value || second.value ? [...changed, ...periods.slice(2)] : [];
  }

  const fields = [
    labelled("Home attacks", attacks),
    labelled("Kick-off at", first),
    labelled("Ends change at", second),
  ];
  return { element: h("div.field", {}, fields), value };
}

/** A size that is left empty is measured, or else assumed. */
export function pitchFields(pitch, isAssumed) {
  const format = select("Format", FORMATS);
  const sides = SIZE.map(() => h("input", { type: "number", step: "any", placeholder: "Infer" }));
  let others;

  function show(given, isUnknown = false) {
    const { length_m, width_m, length_error_m, width_error_m, a_side, ...rest } = given;
    [sides[0].value, sides[1].value] = [length_error_m ? "" : length_m, width_error_m ? "" : width_m];
    if (isUnknown) for (const side of sides) side.value = "";
    [format.value, others] = [a_side || "", rest];
  }

  function value() {
    const [length_m, width_m] = sides.map((side) => Number(side.value));
    return { ...others, length_m, width_m, a_side: Number(format.value) };
  }

  show(pitch, isAssumed);
  const fields = [labelled("Length, m", sides[0]), labelled("Width, m", sides[1]), labelled("Format", format)];
  return { element: h("div.field", {}, fields), value, show };
}
