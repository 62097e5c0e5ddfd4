// Shows the view that the address names: #/ for all matches, #/MATCH for one, then an incident, "at/TIME" or "setup".

import { call } from "./api.js";
import { button, fill, h } from "./dom.js";
import { showMatches } from "./matches.js";
import { showReview } from "./review.js";
import { signIn } from "./session.js";
import { showSetup } from "./setup.js";

const [main, heading] = [document.querySelector("main"), document.getElementById("heading")];
let open = { leaving: new AbortController() };

async function route(afresh = false) {
  const [matchId, ...within] = location.hash.slice(2).split("/");
  const isSetup = within[0] === "setup";
  if (!afresh && !isSetup && open.matchId === matchId && open.choose) return open.choose(within);
  open.leaving.abort();
  const here = (open = { matchId, leaving: new AbortController() });
  const page = { main: fill(main), heading: fill(heading), signal: here.leaving.signal, reopen: () => route(true) };
  document.title = "Touchline";
  try {
    await signIn();
    if (!matchId) return await showMatches(page);
    const { match } = await call("GetMatch", { match_id: matchId }, page.signal);
    if (isSetup || match.state === "MATCH_STATE_CREATED") return await showSetup(page, match);
    here.choose = await showReview(page, match);
    here.choose(within);
  } catch (error) {
    if (page.signal.aborted) return;
    const ways = h("div.row", {}, button("Try again", page.reopen), h("a", { href: "#/" }, "All matches"));
    fill(
      main,
      h("div.home", {}, h("section.card.problem", { role: "alert" }, h("h2", {}, error.message), h("p"), ways)),
    );
  }
}

addEventListener("hashchange", () => route());
// A file that misses the drop zone must not replace the page.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());
route();
