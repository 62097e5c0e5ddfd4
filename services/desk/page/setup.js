// A match that has its input and has not started: what cannot be seen, the calibration, and the venue.

import { call } from "./api.js";
import { Calibrator } from "./calibrate.js";
import { attempt, button, fill, h, labelled, notify, select } from "./dom.js";
import { deleteMatch } from "./matches.js";
import { caller } from "./session.js";
import { capital, secondsOf, sourcesOf, titleOf } from "./words.js";

const ENDS = [
  ["", "Work it out"],
  ["END_LEFT", "The left goal"],
  ["END_RIGHT", "The right goal"],
];

function teamFields(side, given, colours) {
  const name = h("input", { maxLength: 100, value: given?.name ?? "" });
  const known = Object.entries(colours).map(([word, hex]) => [hex, capital(word)]);
  const own = given?.shirt && !Object.values(colours).includes(given.shirt) ? [[given.shirt, given.shirt]] : [];
  const shirt = select(`${side} shirt`, [["", "Work it out"], ...known, ...own], given?.shirt);
  const element = h("div.field", {}, labelled(`${side} team`, name), labelled(`${side} shirt`, shirt));
  return { element, value: () => ({ name: name.value.trim(), shirt: shirt.value }) };
}

function endFields(periods) {
  const first = select("Home attacks", ENDS, periods[0]?.home_attacks);
  const change = h("input", { placeholder: "such as 47:30", value: periods[1]?.start_s ?? "" });
  function value() {
    const start_s = secondsOf(change.value);
    if (change.value && !(start_s > 0 && first.value))
      throw new Error("For a change of ends, give a time such as 47:30, and the goal that home attacks first.");
    const second = { start_s, home_attacks: first.value === "END_LEFT" ? "END_RIGHT" : "END_LEFT" };
    return [{ start_s: 0, home_attacks: first.value }, second].slice(0, Boolean(first.value) + Boolean(change.value));
  }
  return { element: h("div.field", {}, labelled("Home attacks", first), labelled("Ends change at", change)), value };
}

/** A venue's clicks are scaled to the picture, which may be the same camera at another size. */
function applyVenue(venue, calibrators, markings) {
  calibrators.forEach(({ clicks, camera }, index) => {
    const saved = venue.cameras[index] ?? { landmarks: [] };
    clicks.clear();
    for (const { x_m, y_m, u_px, v_px } of saved.landmarks) {
      const mark = markings.landmarks.find((known) => Math.hypot(known.x_m - x_m, known.y_m - y_m) < 0.05);
      if (mark) clicks.set(mark.name, [(u_px * camera.width) / saved.width, (v_px * camera.height) / saved.height]);
    }
  });
}

export async function showSetup({ main, heading, signal, reopen }, match) {
  const { setup } = match;
  const leave = caller.may_write && button("Delete", async () => (await deleteMatch(match)) && (location.hash = "#/"));
  fill(heading, h("h1", {}, titleOf(setup)), h("span.soft", {}, "Not started"), h("div.row", {}, leave));
  if (!caller.may_write || match.inputs.length < sourcesOf(setup).length) {
    throw new Error(caller.may_write ? "This match's upload has not finished." : "This match has not been started.");
  }
  let markings = await call("Markings", setup.pitch, signal);
  const { venues } = await call("ListVenues", {}, signal);
  const calibrators = setup.cameras.map((camera, index) => new Calibrator(match.id, index, camera, signal));
  const [home, away] = ["Home", "Away"].map((side) => teamFields(side, setup[side.toLowerCase()], markings.colours));
  const ends = endFields(setup.periods);
  const [length, width] = Object.values(setup.pitch).map((value) => h("input", { type: "number", step: "any", value }));
  const speed = h("input", { type: "number", step: "any", min: 0.01, max: 1, placeholder: "1" });
  const pitch = () => ({ length_m: Number(length.value), width_m: Number(width.value) });
  const failure = h("p.failure", { role: "alert" });
  const explained = (action) => attempt(() => (fill(failure), action().catch((error) => fill(failure, error.message))));

  async function resize(venue) {
    setup.notes = setup.notes.filter((note) => !note.startsWith("The pitch is assumed"));
    await call("UpdateSetup", { match_id: match.id, setup: { ...setup, pitch: pitch() } });
    markings = await call("Markings", (setup.pitch = pitch()));
    if (venue) applyVenue(venue, calibrators, markings);
    await Promise.all(calibrators.map((one) => one.setPitch(setup.pitch, markings)));
  }

  async function start() {
    if (JSON.stringify(pitch()) !== JSON.stringify(setup.pitch)) await resize();
    await Promise.all(calibrators.filter((one) => one.clicks.size).map((one) => one.refit()));
    const unfit = calibrators.find((one) => one.clicks.size && !one.fit);
    if (unfit)
      throw new Error(`The landmarks of ${unfit.camera.name} give no calibration yet. Mend them, or remove them.`);
    const given = { ...setup, home: home.value(), away: away.value(), periods: ends.value() };
    if (given.periods.length && calibrators.length && !given.home.shirt && !given.away.shirt) {
      throw new Error("Choose a shirt too, to say which team is the home team.");
    }
    given.notes = [...setup.notes, ...calibrators.flatMap((one) => one.fit?.notes ?? [])];
    given.cameras = calibrators.map(({ camera, fit }) => ({
      ...camera,
      calibration: fit?.calibration ?? camera.calibration,
      playback_speed: speed.value ? Number(speed.value) : camera.playback_speed,
    }));
    await call("UpdateSetup", { match_id: match.id, setup: given });
    await call("StartMatch", { match_id: match.id });
    reopen();
  }

  const saved = select(
    "Saved venue",
    venues.map(({ name }, index) => [String(index), name]),
  );
  const venueName = h("input", { maxLength: 100, required: true });
  function useVenue() {
    const venue = venues[saved.value];
    [length.value, width.value, venueName.value] = [venue.pitch.length_m, venue.pitch.width_m, venue.name];
    return resize(venue);
  }
  async function saveVenue() {
    if (JSON.stringify(pitch()) !== JSON.stringify(setup.pitch)) await resize();
    const cameras = calibrators.map(({ camera, landmarks }) => ({
      width: camera.width,
      height: camera.height,
      landmarks,
    }));
    await call("SaveVenue", { venue: { name: venueName.value, pitch: setup.pitch, cameras } });
    notify(`Saved the venue ${venueName.value}.`);
  }

  length.onchange = width.onchange = () => (fill(failure), resize().catch((error) => fill(failure, error.message)));
  const form = h(
    "section.card",
    {},
    h(
      "div.row",
      {},
      h("button.primary", { onclick: explained(start) }, "Start the analysis"),
      h("span.soft", {}, "All of this is optional."),
    ),
    failure,
    h("h3", {}, "Teams"),
    [home, away, ends].map(({ element }) => element),
    h("h3", {}, "Pitch"),
    h(
      "div.field",
      {},
      labelled("Length, m", length),
      labelled("Width, m", width),
      !setup.feed && !match.live && labelled("Playback speed", speed),
    ),
    venues.length > 0 &&
      h("div.field", {}, labelled("Saved venue", saved), h("button", { onclick: explained(useVenue) }, "Use")),
    calibrators.map((one) => one.tools),
    h(
      "form.field",
      { onsubmit: explained(saveVenue) },
      labelled("Venue name", venueName),
      h("button", {}, "Save the venue"),
    ),
  );
  fill(
    main,
    setup.feed
      ? h("div.home", {}, form)
      : h(
          "div.setup",
          {},
          h(
            "div",
            {},
            calibrators.map((one) => one.element),
          ),
          form,
        ),
  );
  await Promise.all(calibrators.map((one) => one.setPitch(setup.pitch, markings)));
}
