// The first page: start a match, or open one.

import { call, newId, upload } from "./api.js";
import { attempt, button, dialog, fill, h, labelled, pause } from "./dom.js";
import { caller } from "./session.js";
import { sourcesOf, stateOf, titleOf } from "./words.js";

function starter(signal) {
  const status = h("div", { "aria-live": "polite" });
  let busy = false;

  /** A match whose input did not arrive is deleted, so that trying again starts clean. */
  async function begin(setup, giveInput) {
    if (busy) return;
    busy = true;
    const stopping = new AbortController();
    const [bar, doing] = [h("progress"), h("p", {}, "Starting…")];
    let match;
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
      if (match) call("DeleteMatch", { match_id: match.id }).catch(() => {});
      const again = h("button", { type: "button", onclick: () => begin(setup, giveInput) }, "Try again");
      fill(status, !stopping.signal.aborted && [h("p.failure", { role: "alert" }, error.message), again]);
    }
    busy = false;
  }

  function fromFiles(files) {
    if (!files.length) return;
    const names = files.map((one) => one.name);
    const isFeed = names.every((name) => /\.csv(\.gz)?$/i.test(name));
    const setup = isFeed ? { feed: { provider: "csv", files: names } } : { cameras: names.map((name) => ({ name })) };
    begin(setup, async (matchId, doing, bar, stop) => {
      for (const [index, one] of files.entries()) {
        if (!one.size) throw new Error(`${one.name} is empty.`);
        fill(doing, `Uploading ${one.name}`);
        await upload(matchId, index, one, (share) => (bar.value = share), stop);
      }
    });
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
    h("p.soft", {}, "Several videos are cameras of one scene. A tracks.csv works too."),
    button("Choose files", () => chooser.click(), { className: "primary" }),
    chooser,
  );
  const live = labelled("Or name a live camera (several, with spaces between)", address);
  const form = h("form.field", { onsubmit: attempt(fromCameras) }, live, h("button", {}, "Connect"));
  return h("section.card", {}, h("h2", {}, "New match"), zone, form, status);
}

export async function deleteMatch(match) {
  const warning = h("p", {}, `${titleOf(match.setup)}: its video, decisions and corrections go for good.`);
  return (await dialog("Delete this match?", warning, "Delete")) && call("DeleteMatch", { match_id: match.id });
}

export async function showMatches({ main, signal }) {
  const rows = h("div");
  let pages = 1;
  let shown;

  function row(match) {
    const about = [stateOf(match), new Date(match.create_time).toLocaleString(), ...sourcesOf(match.setup)].join(" · ");
    const link = h("a", { href: `#/${match.id}`, name: match.id }, titleOf(match.setup));
    const remove = button("Delete", async () => (await deleteMatch(match)) && refresh(), {
      name: `delete ${match.id}`,
    });
    return h("div.match", {}, h("div", {}, link, h("p.soft", {}, about)), caller.may_write && remove);
  }

  async function refresh() {
    const matches = [];
    let page = { next_page_token: "" };
    for (let count = 0; count < pages && (!count || page.next_page_token); count++) {
      page = await call("ListMatches", { page_token: page.next_page_token }, signal);
      matches.push(...page.matches);
    }
    if (shown === (shown = JSON.stringify(matches))) return;
    const older = page.next_page_token && button("Older matches", () => (pages++, refresh()));
    fill(rows, matches.length ? matches.map(row) : h("p.soft", {}, "There are none yet."), older);
  }

  await refresh();
  fill(
    main,
    h("div.home", {}, caller.may_write && starter(signal), h("section.card", {}, h("h2", {}, "Matches"), rows)),
  );
  (async () => {
    while ((await pause(2), !signal.aborted)) await refresh().catch(() => {});
  })();
}
