// The first page: start a match, or find one.
import { call } from "./api.js";
import { button, dialog, fill, h, labelled, pause, select } from "./dom.js";
import { caller } from "./session.js";
import { starter } from "./uploads.js";
import { venueList } from "./venues.js";
import { sourcesOf, stateOf, titleOf } from "./words.js";

const STATES = [
  ["", "All"],
  ["MATCH_STATE_CREATED", "Not started"],
  ["MATCH_STATE_RUNNING", "Being analysed"],
  ["MATCH_STATE_FINISHED", "Analysed"],
  ["MATCH_STATE_FAILED MATCH_STATE_CANCELLED", "Failed or stopped"],
];

export async function deleteMatch(match) {
  const warning = h("p", {}, `${titleOf(match.setup)}: its video, decisions and corrections go for good.`);
  return (await dialog("Delete this match?", warning, "Delete")) && call("DeleteMatch", { match_id: match.id });
}

export async function showMatches({ main, signal }) {
  const [rows, trouble] = [h("div"), h("p.failure", { role: "status" })];
  const [text, state] = [h("input", { type: "search", maxLength: 200 }), select("Show", STATES)];
  let [pages, asked, shown] = [1, 0, ""];

  function row(match) {
    const about = [stateOf(match), new Date(match.create_time).toLocaleString(), ...sourcesOf(match.setup)].join(" · ");
    const link = h("a", { href: `#/${match.id}`, name: match.id }, titleOf(match.setup));
    const remove = button("Delete", async () => (await deleteMatch(match)) && refresh(), {
      name: `delete ${match.id}`,
    });
    return h("div.match", {}, h("div", {}, link, h("p.soft", {}, about)), caller.may_write && remove);
  }

  async function refresh() {
    const [matches, turn] = [[], ++asked];
    const filters = { text: text.value.trim(), states: state.value.split(" ").filter(Boolean) };
    let page = { next_page_token: "" };
    for (let count = 0; count < pages && (!count || page.next_page_token); count++) {
      page = await call("ListMatches", { ...filters, page_token: page.next_page_token }, signal);
      matches.push(...page.matches);
    }
    fill(trouble);
    if (turn !== asked || shown === (shown = JSON.stringify([filters, matches, page.next_page_token]))) return;
    const older = page.next_page_token && button("Older matches", () => (pages++, refresh()));
    const none = filters.text || state.value ? "None fits." : "There are none yet.";
    fill(rows, matches.length ? matches.map(row) : h("p.soft", {}, none), older);
  }

  const refreshQuietly = () => refresh().catch((error) => fill(trouble, `Not up to date. ${error.message}`));
  text.oninput = state.onchange = () => ((pages = 1), refreshQuietly());
  const [venues] = await Promise.all([venueList(signal), refresh()]);
  const filters = h("div.field", {}, labelled("Search", text), labelled("Show", state));
  const matches = h("section.card", {}, h("h2", {}, "Matches"), filters, trouble, rows);
  fill(main, h("div.home", {}, caller.may_write && starter(signal), matches, venues));
  (async () => {
    while ((await pause(2), !signal.aborted)) await refreshQuietly();
  })();
}
