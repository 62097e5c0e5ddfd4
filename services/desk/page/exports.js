// Saves a match's report, its decisions and its incidents, and checks the officials' own calls.
import { base64Of, call, file } from "./api.js";
import { button, dialog, fill, h, labelled, notify, pause, save } from "./dom.js";
import { caller } from "./session.js";

const FORMATS = { Sportscode: "sportscode", MOT: "mot", SoccerNet: "soccernet" };
const FINDING_CLASSES = { right: "no-offence", wrong: "offence", missed: "offence" };

/** Asks until the file in that part of the answer is ready. `onWait` hears how far it is, and returns true to stop. */
export async function saveArtefact(method, request, part = "file", onWait = () => notify("Making the file…", 1)) {
  const { match_id } = request;
  let made = (await call(method, request))[part];
  const isNamed = ["GetReport", "GetExport"].includes(method);
  while (!made.ready) {
    if (made.problem) throw new Error(made.problem);
    if (onWait(made)) return;
    await pause(0.4);
    made = (await call(method, isNamed ? { ...request, name: made.name } : request))[part];
  }
  save(await file("DownloadFile", { match_id, name: made.name }), `touchline-${match_id}-${made.name}`);
}

/** Closing the dialog stops a report that is being made. */
export async function offerExports({ id: match_id, setup }) {
  const status = h("p", { role: "status" });
  let isClosed = false;
  const offer = (text, action) =>
    button(text, () => action().catch((error) => fill(status, h("span.failure", {}, error.message))));
  const table = (form) => async () => save(await file(`Export/${form}`, { match_id }), `decisions-${match_id}.${form}`);
  const made = (method, request, saved) => async () => {
    await saveArtefact(method, { match_id, ...request }, "file", ({ name, progress }) => {
      fill(status, "Making it…", h("progress", { value: progress }));
      if (isClosed && method === "GetReport" && caller.may_write) call("CancelReport", { match_id, name });
      return isClosed;
    });
    fill(status, saved);
  };
  const formats = Object.entries(FORMATS).filter(([, format]) => setup.cameras.length || format !== "mot");
  const ways = [
    offer("Report with clips", made("GetReport", {}, "Saved. Unpack it, and open report.html.")),
    offer("CSV", table("csv")),
    offer("JSON", table("json")),
    formats.map(([name, format]) => offer(name, made("GetExport", { format }, "Saved."))),
  ];
  await dialog("Export", [h("div.row", {}, ways), status], "Close", null);
  isClosed = true;
}

export async function offerAudit({ match, linkTo, linkAt }) {
  const [chooser, results] = [h("input", { type: "file" }), h("div", { "aria-live": "polite" })];
  function row({ time, call: called, official, finding, decision, reason, time_s }) {
    const href = decision ? linkTo({ id: decision }) : linkAt(time_s);
    const link = h("a", { href, onclick: (event) => event.target.closest("dialog").close() }, time || "Not called");
    const badge = h(`span.badge.${FINDING_CLASSES[finding] ?? "undetermined"}`, {}, finding);
    return h(
      "tr",
      {},
      [link, called, official, badge, reason].map((cell) => h("td", {}, cell)),
    );
  }
  chooser.onchange = async () => {
    try {
      const request = { match_id: match.id, calls: await base64Of(chooser.files[0]) };
      const { findings } = await call("GetAudit", request);
      const pages = button("Save each official's page", () => saveArtefact("GetAudit", request));
      fill(results, h("table", {}, findings.map(row)), h("div.row", {}, pages));
    } catch (error) {
      fill(results, h("p.failure", {}, error.message));
    }
    chooser.value = "";
  };
  const asked = labelled("A CSV file with the columns time, call, team and official", chooser);
  await dialog("The officials' calls", h("div.broad", {}, asked, results), "Close", null);
}
