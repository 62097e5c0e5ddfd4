// Saved venues: a pitch, and the clicks of the fixed cameras around it.
import { call } from "./api.js";
import { button, dialog, fill, h, labelled } from "./dom.js";
import { caller } from "./session.js";

/** Resolves to false if the name is in use and the user leaves that venue alone. */
export async function saveVenue(venue) {
  try {
    await call("SaveVenue", { venue, only_if_new: true });
  } catch (error) {
    if (error.code !== "ABORTED") throw error;
    if (!(await dialog("Replace this venue?", h("p", {}, error.message), "Replace"))) return false;
    await call("SaveVenue", { venue });
  }
  return true;
}

export async function venueList(signal) {
  const section = h("section.card");

  async function rename(venue) {
    const name = h("input", { required: true, maxLength: 100, value: venue.name });
    const isNew =
      (await dialog("Rename this venue", labelled("Name", name), "Save")) && name.value.trim() !== venue.name;
    if (isNew && (await saveVenue({ ...venue, name: name.value }))) await forget(venue);
  }

  async function forget({ name, group }) {
    await call("DeleteVenue", { name, group });
    await refresh();
  }

  function row(venue) {
    const about = [`${venue.pitch.length_m} x ${venue.pitch.width_m} m`, venue.group].filter(Boolean).join(" · ");
    const remove = async () => (await dialog("Delete this venue?", h("p", {}, venue.name), "Delete")) && forget(venue);
    const actions = caller.may_write && [
      button("Rename", () => rename(venue), { "aria-label": `Rename ${venue.name}` }),
      button("Delete", remove, { "aria-label": `Delete ${venue.name}` }),
    ];
    return h("div.match", {}, h("div", {}, h("strong", {}, venue.name), h("p.soft", {}, about)), actions);
  }

  async function refresh() {
    const { venues } = await call("ListVenues", {}, signal);
    fill(section, h("h2", {}, "Venues"), venues.map(row)).hidden = !venues.length;
  }

  await refresh();
  return section;
}

/** The same camera may now be filming at another size. */
const scaled = (saved, camera) =>
  saved.landmarks.map((mark) => ({
    ...mark,
    u_px: (mark.u_px * camera.width) / saved.width,
    v_px: (mark.v_px * camera.height) / saved.height,
  }));

/** For each of the match's cameras, the venue's landmarks whose lines lie best on the paint in its picture. */
export async function landmarksFor(venue, match, pitch) {
  const { cameras } = match.setup;
  const clicked = venue.cameras.filter(({ landmarks }) => landmarks.length);
  const tried = async (saved, index) => {
    const landmarks = scaled(saved, cameras[index]);
    const fit = await call("GetCalibration", { match_id: match.id, index, landmarks, pitch }).catch(() => null);
    return { saved, index, landmarks, share: fit?.painted_share ?? 0 };
  };
  const pairs = await Promise.all(clicked.flatMap((saved) => cameras.map((_, index) => tried(saved, index))));
  const [chosen, used] = [cameras.map(() => []), new Set()];
  for (const { saved, index, landmarks } of pairs.sort((a, b) => b.share - a.share)) {
    if (used.has(saved) || chosen[index].length) continue;
    chosen[index] = landmarks;
    used.add(saved);
  }
  return chosen;
}
