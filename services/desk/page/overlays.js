// Draws an incident's evidence on a camera's picture and on the plan.

import { COLOURS } from "./pen.js";
import { personName } from "./words.js";

export const LAYERS = ["Lines", "Players", "Skeletons", "Ball path", "Facing", "Gaze"];
// Joints as bodies.proto numbers them. Each right one follows its left one.
const LIMBS = [
  [5, 7, 9, 17],
  [5, 11, 13, 15, 21, 19],
].flatMap((left) => [left, left.map((joint) => joint + 1)]);
const BONES = [...LIMBS, [5, 6], [11, 12], [3, 1, 0, 2, 4]];
const SHAPES = { TEAM_HOME: "circle", TEAM_AWAY: "square" };
const TRAIL_S = 1.5;
const radians = (degrees) => (degrees * Math.PI) / 180;
const signOf = (evidence, team) => ({ inside: evidence.shirt(team), shape: SHAPES[team] ?? "diamond", width: 1 });

/** What each track is in this decision, and its colour. */
export function castOf(made) {
  const { offside, foul, penalty_kick: kick, ball_out: out } = made?.situation ?? {};
  const parts = [
    [offside?.passer, "passer", COLOURS.plain],
    [out?.last_touch_track, "last touch", COLOURS.player],
    [foul?.opponent, "opponent", COLOURS.line],
    [kick?.keeper, "keeper", COLOURS.line],
    [made?.offside_line?.track, "defender", COLOURS.line],
    [offside?.player ?? (!out && made?.track), offside ? "receiver" : kick ? "kicker" : "player", COLOURS.player],
  ];
  return new Map(parts.filter(([track]) => track).map(([track, part, colour]) => [track, { part, colour }]));
}

/** Only at the deciding moment are they where the players are, so at any other they are faint. */
function drawLines(pen, project, { made, setup, atMoment }) {
  if (!made?.offside_line || !made.margin_interval) return;
  const across = (x) => Array.from({ length: 69 }, (_, step) => project(x, (step / 68 - 0.5) * setup.pitch.width_m));
  const { line_x_m, player_x_m } = made.offside_line;
  const towards = made.situation.offside.attacks === "END_LEFT" ? -1 : 1;
  const [low, high] = Object.values(made.margin_interval).map((margin) => across(line_x_m + towards * margin));
  pen.context.globalAlpha = atMoment ? 1 : 0.3;
  pen.area([...low, ...high.reverse()], `${COLOURS.player}40`);
  pen.line(across(line_x_m), COLOURS.line, 1.5);
  pen.line(across(player_x_m), COLOURS.player, 1.5, [7, 5]);
  pen.context.globalAlpha = 1;
}

function drawOnGrass(pen, project, scene, arrowM) {
  const { evidence, time, layers } = scene;
  if (layers.has("Lines")) drawLines(pen, project, scene);
  if (layers.has("Ball path"))
    pen.line(
      evidence.ballPath(time - TRAIL_S, time).map((at) => project(...at)),
      COLOURS.plain,
      1.5,
      [2, 3],
    );
  for (const { x_m, y_m, facing_deg } of layers.has("Facing") ? evidence.people(time) : []) {
    const [alongX, alongY] = [Math.cos, Math.sin].map((part) => arrowM * part(radians(facing_deg)));
    pen.arrow(project(x_m, y_m), project(x_m + alongX, y_m + alongY), COLOURS.plain);
  }
}

function drawLook(pen, { joints, gaze }, box, layers) {
  for (const bone of layers.has("Skeletons") ? BONES : [])
    pen.line(
      bone.map((joint) => joints[joint]),
      COLOURS.plain,
      1,
    );
  if (!layers.has("Gaze") || gaze?.direction_deg === undefined || !gaze.eyes_px.length || !box) return;
  const [[u, v], length, up] = [gaze.eyes_px, 0.5 * (box[3] - box[1]), radians(gaze.elevation_deg ?? 0)];
  const tip = [u + length * Math.cos(radians(gaze.direction_deg)) * Math.cos(up), v - length * Math.sin(up)];
  pen.arrow([u, v], tip, COLOURS.gaze, [4, 3]);
}

/** `scene` has the evidence, the decision, the layers and the time. */
export function paintPicture(pen, scene, camera, frame) {
  const { evidence, made, layers } = scene;
  const [project, boxes, cast] = [
    evidence.projectionAt(camera, scene.time),
    evidence.boxes(camera, frame),
    castOf(made),
  ];
  if (project) drawOnGrass(pen, project, scene, 1.2);
  else if (layers.has("Ball path")) {
    const trail = Array.from({ length: 15 }, (_, back) => evidence.boxes(camera, frame - back).get("0"));
    pen.line(
      trail.map((box) => box && [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2]),
      COLOURS.plain,
      1.5,
      [2, 3],
    );
  }
  for (const look of evidence.looks(camera, frame)) drawLook(pen, look, boxes.get(look.track), layers);
  const people = new Map(evidence.everyone(scene.time, made, scene.said).map((one) => [one.track, one]));
  // The judged players come last, so that nobody else's number covers their label.
  for (const [track, [left, top, right, bottom]] of [...boxes].sort(([a], [b]) => cast.has(a) - cast.has(b))) {
    const [middle, role] = [(left + right) / 2, cast.get(track)];
    if (track === "0") {
      const radius = Math.abs(pen.toScreen([right, 0])[0] - pen.toScreen([middle, 0])[0]);
      if (layers.has("Ball path")) pen.dot([middle, (top + bottom) / 2], radius + 4, { width: 1 });
    } else if (role || layers.has("Players")) {
      const [edge, down] = role?.part === "defender" ? [bottom, 14] : [top, -12];
      const person = people.get(track) ?? { track };
      const text = [personName(person), role?.part].filter(Boolean).join(" ");
      if (role) pen.box([left, top, right, bottom], role.colour);
      pen.label([middle, edge], text, role?.colour, down, signOf(evidence, person.team));
    }
  }
}

export function paintPlan(pen, project, scene, roomy) {
  const { evidence, made, time, layers } = scene;
  const people = evidence.everyone(time, scene.atMoment ? made : null, scene.said);
  drawOnGrass(pen, project, scene, 3);
  for (const { x_m, y_m, team } of people) {
    pen.dot(project(x_m, y_m), roomy ? 7 : 3.5, signOf(evidence, team));
  }
  for (const { track, number, x_m, y_m } of people) {
    const role = castOf(made).get(track);
    const text = [personName({ track, number }), roomy && role?.part].filter(Boolean).join(" ");
    if (role || (roomy && layers.has("Players")))
      pen.label(project(x_m, y_m), text, role?.colour, role?.part === "defender" ? 17 : -17);
  }
  if (!people.some(({ x_m }) => Number.isFinite(x_m)))
    pen.label(project(0, 0), "No pitch is known in this frame", COLOURS.plain, 0);
  const ball = evidence.ballPath(time - 0.1, time + 0.001).at(-1);
  if (ball) pen.dot(project(...ball), roomy ? 4 : 2.5, { inside: COLOURS.plain, edge: "#000", width: 1 });
  const place = made?.restart?.place;
  if (place) pen.label(project(place.x_m, place.y_m), roomy ? "✕ restart" : "✕", COLOURS.plain, 0);
}
