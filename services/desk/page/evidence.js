// What the archive holds around one moment, by time and by frame. JSON writes a missing number as "NaN".

import { projection } from "./camera.js";

const [PARAMETERS, BALL_RADIUS_M, JUMP_M] = [12, 0.11, 4];
const USUAL_SHIRTS = { TEAM_HOME: "#2450c0", TEAM_AWAY: "#f0f0f0" };

export function nearest(times, time) {
  return times.reduce(
    (best, value, index) => (Math.abs(value - time) < Math.abs(times[best] - time) ? index : best),
    0,
  );
}

export const pairs = (flat) => Array.from({ length: flat.length / 2 }, (_, at) => [+flat[2 * at], +flat[2 * at + 1]]);

export class Evidence {
  constructor({ setup, windows }) {
    Object.assign(this, { setup, windows, times: windows.flatMap((window) => window.times_s) });
  }

  windowAt(time) {
    return this.windows.findLast((window) => window.span.start_s <= time) ?? this.windows[0];
  }

  shirt(team) {
    const last = this.windows.at(-1) ?? {};
    const given = {
      TEAM_HOME: last.home_shirt || this.setup.home?.shirt,
      TEAM_AWAY: last.away_shirt || this.setup.away?.shirt,
    };
    return given[team] || USUAL_SHIRTS[team] || "#909090";
  }

  /** Null where that camera is not calibrated. */
  projectionAt(index, time) {
    const camera = this.setup.cameras[index];
    const path = this.windowAt(time)?.camera_paths.find((one) => one.camera === index);
    const first = path && PARAMETERS * nearest(path.times_s, time);
    const parameters = path ? path.parameters.slice(first, first + PARAMETERS) : camera.calibration?.parameters;
    return parameters?.length ? projection(parameters, camera.width, camera.height) : null;
  }

  /** Everyone in that second. Whoever has no place just then has NaN. */
  people(time) {
    const window = this.windowAt(time);
    if (!window) return [];
    const at = nearest(window.times_s, time);
    const late = Math.abs(window.times_s[at] - time) > 0.25;
    return window.people.map((track) => {
      const [x_m, y_m, facing_deg] = [track.x_m, track.y_m, track.facing_deg].map((row) => (late ? NaN : +row[at]));
      return { track: track.id, team: track.team, role: track.role, number: track.number, x_m, y_m, facing_deg };
    });
  }

  /** With the officials' teams and numbers. The bodies of `made` stand in for the tracks, as they hold its points. */
  everyone(time, made, { teams, numbers }) {
    const people = new Map(this.people(time).map((one) => [one.track, one]));
    for (const body of made?.situation.offside?.bodies ?? [])
      people.set(body.track, { ...people.get(body.track), ...body });
    const corrected = (one) => ({
      team: teams.get(one.track) ?? one.team,
      number: numbers.get(one.track) ?? one.number,
    });
    return [...people.values()].map((one) => ({ ...one, ...corrected(one) }));
  }

  /** For each track, its left, top, right and bottom in that frame. The ball's track is "0". */
  boxes(camera, frame) {
    const found = new Map();
    for (const track of this.windows.flatMap((window) => [...window.people, window.ball ?? { boxes: [] }])) {
      for (const seen of track.boxes.filter((one) => one.camera === camera)) {
        const at = seen.frames.indexOf(frame);
        if (at >= 0) found.set(track.id, seen.edges_px.slice(4 * at, 4 * at + 4));
      }
    }
    return found;
  }

  /** Its x, y and z at each moment in that time, back to the last time that it jumped as no ball can. */
  ballPath(from, until) {
    const placed = ({ x_m, y_m, z_m }, at) => [+x_m[at], +y_m[at], +z_m[at] || BALL_RADIUS_M];
    const path = this.windows
      .flatMap(({ times_s, ball }) =>
        times_s.flatMap((time, at) => (ball && from <= time && time <= until ? [placed(ball, at)] : [])),
      )
      .filter(([x_m]) => Number.isFinite(x_m));
    const jumped = (at, index) =>
      index > 0 && Math.hypot(at[0] - path[index - 1][0], at[1] - path[index - 1][1]) > JUMP_M;
    return path.slice(Math.max(path.findLastIndex(jumped), 0));
  }

  /** The joints and the gaze of whoever was looked at closely in that frame. */
  looks(camera, frame) {
    return this.windows.flatMap((window) =>
      window.looks.flatMap((look, index) => {
        const at = look.camera === camera ? look.frames.indexOf(frame) : -1;
        const gaze = window.sights.find((sight) => sight.look === index)?.gazes[at];
        return at < 0 ? [] : [{ track: look.track, joints: pairs(look.skeletons[at]?.points_px ?? []), gaze }];
      }),
    );
  }
}
