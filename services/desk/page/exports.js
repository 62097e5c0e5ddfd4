// Saves a match's report and decisions.

import { call, file } from "./api.js";
import { button, dialog, fill, h, pause, save } from "./dom.js";
import { caller } from "./session.js";

async function report(match_id, status, signal) {
  let made = (await call("GetReport", { match_id })).file;
  while (!made.ready) {
    if (made.problem) throw new Error(made.problem);
    fill(status, "Making the report…", h("progress", { value: made.progress }));
    await pause(0.4);
    if (signal.aborted) return caller.may_write && call("CancelReport", { match_id, name: made.name });
    made = (await call("GetReport", { match_id, name: made.name })).file;
  }
  save(await file("DownloadFile", { match_id, name: made.name }), `touchline-${match_id}.zip`);
  fill(status, "Saved. Unpack it, and open report.html.");
}

/** Closing the dialog stops a report that is being made. */
export async function offerExports(match_id) {
  const [status, closing] = [h("p", { role: "status" }), new AbortController()];
  const offer = (text, action) =>
    button(text, () => action().catch((error) => fill(status, h("span.failure", {}, error.message))));
  const table = (form) => async () => save(await file(`Export/${form}`, { match_id }), `decisions-${match_id}.${form}`);
  const ways = [
    offer("Report with clips", () => report(match_id, status, closing.signal)),
    offer("CSV", table("csv")),
    offer("JSON", table("json")),
  ];
  await dialog("Export", [h("div.row", {}, ways), status], "Close", null);
  closing.abort();
}
