// "Was he offside?" over one picture.
import { base64Of, call } from "./api.js";
import { button, fill, h, labelled, list, save, select } from "./dom.js";
import { ENDS } from "./fields.js";
import { pictureOf } from "./stretch.js";
import { Viewer } from "./viewer.js";
import { capital } from "./words.js";

const [LARGEST_BYTES, LONGEST_SIDE_PX] = [3e6, 3000];

export const isPicture = ({ name }) => /\.(jpe?g|png|webp|heic|heif|avif|bmp|gif|tiff?)$/i.test(name);

/** A phone's photograph is larger than one call may be, and than is needed. */
async function smallEnough(content) {
  if (content.size <= LARGEST_BYTES) return content;
  const bitmap = await createImageBitmap(content).catch(() => {
    throw new Error(`${content.name} is over 3 MB, and this browser cannot shrink it. Save it as a JPEG file.`);
  });
  const zoom = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.round(bitmap.width * zoom), Math.round(bitmap.height * zoom));
  canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/** Fills `place` with the answer, and with the two things that a picture may not show. */
export async function showPicture(place, content) {
  const [picture, { colours }] = await Promise.all([smallEnough(content).then(base64Of), call("Colours")]);
  const inferred = ["", "Infer"];
  const attacks = select("They attack", [inferred, ...ENDS]);
  const attackers = select("The attackers wear", [inferred, ...Object.keys(colours).map((one) => [one, capital(one)])]);
  const answer = h("div", { "aria-live": "polite" });

  async function judge() {
    fill(answer, h("p", {}, "Looking…"));
    try {
      const request = { picture, attacks: attacks.value || undefined, attackers: attackers.value };
      const found = await call("EstimateOffside", request);
      const source = await pictureOf(found.picture);
      const viewer = new Viewer(source.width, source.height, "The picture, with the offside line", () => {});
      const bytes = Uint8Array.from(atob(found.picture), (letter) => letter.charCodeAt(0));
      fill(
        answer,
        Object.assign(viewer, { source }).element,
        list(found.attackers.map(({ sentence }) => sentence)),
        h("p.soft", {}, found.notes.join(" ")),
        button("Save the picture", () => save(new Blob([bytes]), "offside.jpg")),
      );
    } catch (error) {
      fill(answer, h("p.failure", { role: "alert" }, error.message));
    }
  }

  attacks.onchange = attackers.onchange = judge;
  const given = h("div.field", {}, labelled("They attack", attacks), labelled("The attackers wear", attackers));
  fill(place, h("div.picture", {}, h("h3", {}, content.name), given, answer));
  await judge();
}
