// Starts a match from files or from live cameras.
import { call, callOnLeaving, newId, upload } from "./api.js";
import { attempt, button, dialog, fill, h, labelled, select } from "./dom.js";
import { isPicture, showPicture } from "./picture.js";

/** Gives the set-up that these files make, or null if the user thinks better of it. Parts are put in order of name. */
async function setupOf(files) {
  const names = () => files.map((one) => one.name);
  if (names().every((name) => /\.(csv|tsv|txt)(\.gz)?$/i.test(name)))
    return { feed: { provider: "csv", files: names() } };
  const meaning = select("These videos are", [
    ["parts", "One camera's halves or chapters"],
    ["cameras", "Several cameras, filming at once"],
  ]);
  if (files.length > 1 && !(await dialog("Several videos", labelled("These videos are", meaning), "Upload")))
    return null;
  if (files.length === 1 || meaning.value === "cameras") return { cameras: names().map((name) => ({ name })) };
  files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { cameras: [{ name: files[0].name }], parts: names() };
}

/** `files` are by index, and may have gaps. */
export async function uploadAll(matchId, files, doing, bar, stop) {
  for (const [index, one] of files.entries()) {
    if (!one) continue;
    if (!one.size) throw new Error(`${one.name} is empty.`);
    fill(doing, `Uploading ${one.name}`);
    await upload(matchId, index, one, (share) => (bar.value = share), stop);
  }
}

export function starter(signal) {
  const status = h("div", { "aria-live": "polite" });
  let busy = false;

  /** A match whose input did not arrive is deleted, even if the page is closed, so that trying again starts clean. */
  async function begin(setup, giveInput) {
    if (busy) return;
    busy = true;
    const stopping = new AbortController();
    const [bar, doing] = [h("progress"), h("p", {}, "Starting…")];
    let match;
    const abandon = () => match && callOnLeaving("DeleteMatch", { match_id: match.id });
    addEventListener("pagehide", abandon);
    fill(
      status,
      doing,
      bar,
      button("Stop", () => stopping.abort()),
    );
    try {
      ({ match } = await call("CreateMatch", { setup, request_id: newId() }));
      await giveInput(match.id, doing, bar, stopping.signal);
      if (!signal.aborted) location.hash = `#/${match.id}`;
    } catch (error) {
      abandon();
      const again = h("button", { type: "button", onclick: () => begin(setup, giveInput) }, "Try again");
      fill(status, !stopping.signal.aborted && [h("p.failure", { role: "alert" }, error.message), again]);
    }
    removeEventListener("pagehide", abandon);
    busy = false;
  }

  async function fromFiles(files) {
    if (files.length === 1 && isPicture(files[0]))
      return showPicture(status, files[0]).catch((error) => fill(status, h("p.failure", {}, error.message)));
    const setup = files.length > 0 && (await setupOf(files));
    if (setup) begin(setup, (matchId, ...progress) => uploadAll(matchId, files, ...progress));
  }

  const address = h("input", { required: true, autocomplete: "off", placeholder: "rtsp://HOST/PATH" });
  function fromCameras() {
    const urls = address.value.trim().split(/\s+/);
    begin({ cameras: urls.map((_, index) => ({ name: `Camera ${index}` })) }, async (matchId, doing, bar, stop) => {
      fill(doing, "Waiting for a picture…");
      for (const [index, url] of urls.entries()) await call("AttachCamera", { match_id: matchId, index, url }, stop);
    });
  }

  const chooser = h("input", { type: "file", multiple: true, hidden: true });
  chooser.onchange = () => (fromFiles([...chooser.files]), (chooser.value = ""));
  const zone = h(
    "div.drop",
    {
      ondragover: () => zone.classList.add("over"),
      ondragleave: () => zone.classList.remove("over"),
      ondrop: (event) => (zone.classList.remove("over"), fromFiles([...event.dataTransfer.files])),
    },
    h("p", {}, "Drop a video here"),
    h("p.soft", {}, "Or its halves, several cameras' videos, a tracks.csv, or one picture of an offside."),
    button("Choose files", () => chooser.click(), { className: "primary" }),
    chooser,
  );
  const live = labelled("Or name a live camera (several, with spaces between)", address);
  const form = h("form.field", { onsubmit: attempt(fromCameras) }, live, h("button", {}, "Connect"));
  return h("section.card", {}, h("h2", {}, "New match"), zone, form, status);
}
