// A match's set-up, before its analysis or after: what cannot be seen, the calibration, and the venue.
import { call } from "./api.js";
import { Calibrator } from "./calibrate.js";
import { attempt, button, fill, h, labelled, list, notify, select } from "./dom.js";
import { deleteMatch } from "./matches.js";
import { caller } from "./session.js";
import { periodFields, pitchFields, teamFields } from "./setup_fields.js";
import { uploadAll } from "./uploads.js";
import { landmarksFor, saveVenue } from "./venues.js";
import { lacksInput, sourcesOf, stateOf, titleOf } from "./words.js";

const isAssumption = (note) => note.startsWith("The pitch is assumed");

function resumer({ signal, reopen }, match) {
  const wanted = sourcesOf(match.setup).map((name, index) => !match.inputs.includes(index) && name);
  const [chooser, doing, bar] = [h("input", { type: "file", multiple: true }), h("p"), h("progress", { value: 0 })];
  chooser.onchange = attempt(async () => {
    const files = wanted.map((name) => [...chooser.files].find((one) => one.name === name));
    if (!files.some(Boolean)) throw new Error("Those are not this match's files.");
    await uploadAll(match.id, files, doing, bar, signal);
    reopen();
  });
  const asked = labelled(`Choose ${wanted.filter(Boolean).join(" and ")} again, or delete the match`, chooser);
  return h(
    "div.home",
    {},
    h("section.card", {}, h("h2", {}, "This match's upload has not finished"), asked, doing, bar),
  );
}

class Setup {
  #failure = h("p.failure", { role: "alert" });

  constructor(page, match, { colours }, venues, overview) {
    Object.assign(this, { page, match, venues, overview, isNew: !overview });
    const { setup } = match;
    const kits = [overview?.home_kit, overview?.away_kit].filter((kit) => kit?.shirt);
    this.calibrators = setup.cameras.map((_, index) => new Calibrator(match, index, page.signal));
    this.teams = ["Home", "Away"].map((side) => teamFields(side, setup[side.toLowerCase()], colours, kits));
    this.periods = periodFields(setup.periods);
    this.pitch = pitchFields(setup.pitch, setup.notes.some(isAssumption));
    this.pitch.element.onchange = () => this.#explain(() => this.showPitch());
    const speed = setup.cameras[0]?.playback_speed ?? "";
    this.speed = h("input", { type: "number", step: "any", min: 0.01, max: 1, placeholder: "1", value: speed });
    this.shootOut = h("input", { type: "checkbox", checked: setup.shoot_out });
  }

  #explain = (action) => (fill(this.#failure), action().catch((error) => fill(this.#failure, error.message)));
  #explained = (action) => attempt(() => this.#explain(action));

  async showPitch() {
    const markings = await call("Markings", this.pitch.value(), this.page.signal);
    for (const one of this.calibrators) one.request.pitch = markings.pitch;
    await Promise.all(this.calibrators.map((one) => one.setPitch(markings.pitch, markings)));
  }

  async #given() {
    const { setup } = this.match;
    const [home, away] = this.teams.map((team) => team.value());
    const periods = this.periods.value();
    if (periods.some((one) => one.home_attacks?.match(/LEFT|RIGHT/)) && !setup.feed && !home.shirt && !away.shirt)
      throw new Error("Choose a shirt too, to say which team is the home team.");
    await this.showPitch();
    const fitted = await Promise.all(this.calibrators.map((one) => one.calibrated()));
    const playback_speed = Number(this.speed.value) || undefined;
    const cameras = fitted.map(({ camera }) => ({ ...camera, playback_speed }));
    const notes = [
      ...new Set([...setup.notes.filter((note) => !isAssumption(note)), ...fitted.flatMap((one) => one.notes)]),
    ];
    return {
      ...setup,
      home,
      away,
      periods,
      cameras,
      notes,
      pitch: this.pitch.value(),
      shoot_out: this.shootOut.checked,
    };
  }

  async #apply() {
    const match_id = this.match.id;
    await call("UpdateSetup", { match_id, setup: await this.#given() });
    if (this.isNew) await call("StartMatch", { match_id });
    for (const { clicks } of this.calibrators) clicks.forget();
    window.history.replaceState(null, "", `#/${match_id}`);
    this.page.reopen();
  }

  #venueFields() {
    const options = this.venues.map(({ name }, index) => [String(index), name]);
    const [saved, name] = [select("Saved venue", options), h("input", { maxLength: 100, required: true })];
    const use = async () => {
      const venue = this.venues[saved.value];
      name.value = venue.name;
      this.pitch.show(venue.pitch);
      await this.showPitch();
      const chosen = await landmarksFor(venue, this.match, this.calibrators[0]?.pitch);
      await Promise.all(this.calibrators.map((one, index) => one.useLandmarks(chosen[index])));
    };
    const keep = async () => {
      const { pitch } = await call("Markings", this.pitch.value());
      const cameras = this.calibrators.map(({ camera: { width, height }, landmarks }) => ({
        width,
        height,
        landmarks,
      }));
      if (await saveVenue({ name: name.value, pitch, cameras })) notify(`Saved the venue ${name.value}.`);
    };
    const using = h("button", { onclick: this.#explained(use) }, "Use");
    return [
      options.length > 0 && h("div.field", {}, labelled("Saved venue", saved), using),
      this.calibrators.map((one) => one.tools),
      h(
        "form.field",
        { onsubmit: this.#explained(keep) },
        labelled("Venue name", name),
        h("button", {}, "Save the venue"),
      ),
    ];
  }

  get element() {
    const { match, overview, isNew } = this;
    const apply = h("button.primary", { onclick: this.#explained(() => this.#apply()) });
    const about = isNew ? "All of this is optional." : "Corrections are kept.";
    const form = h(
      "section.card",
      {},
      h("div.row", {}, fill(apply, isNew ? "Start the analysis" : "Judge again"), h("span.soft", {}, about)),
      this.#failure,
      overview?.notes.length > 0 && [h("h3", {}, "Given, inferred and overridden"), list(overview.notes)],
      h("h3", {}, "Teams"),
      [...this.teams, this.periods].map(({ element }) => element),
      h("label.tick", {}, this.shootOut, "A penalty shoot-out"),
      h("h3", {}, "Pitch"),
      this.pitch.element,
      !match.setup.feed && !match.live && h("div.field", {}, labelled("Playback speed", this.speed)),
      this.#venueFields(),
    );
    const pictures = this.calibrators.map((one) => one.element);
    return match.setup.feed ? h("div.home", {}, form) : h("div.setup", {}, h("div", {}, pictures), form);
  }
}

export async function showSetup(page, match) {
  const { main, heading, signal } = page;
  const isNew = match.state === "MATCH_STATE_CREATED";
  const leave = caller.may_write && button("Delete", async () => (await deleteMatch(match)) && (location.hash = "#/"));
  const back = !isNew && h("a.button", { href: `#/${match.id}` }, "Back to the match");
  fill(heading, h("h1", {}, titleOf(match.setup)), h("span.soft", {}, stateOf(match)), h("div.row", {}, back, leave));
  if (!caller.may_write) throw new Error(isNew ? "This match has not been started." : "This token may only look.");
  if (lacksInput(match)) return fill(main, resumer(page, match));
  const [colours, { venues }, overview] = await Promise.all([
    call("Colours", {}, signal),
    call("ListVenues", {}, signal),
    isNew ? null : call("GetOverview", { match_id: match.id }, signal).catch(() => ({ notes: [] })),
  ]);
  const setup = new Setup(page, match, colours, venues, overview);
  fill(main, setup.element);
  await setup.showPitch();
}
