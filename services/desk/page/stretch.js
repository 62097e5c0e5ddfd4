// A piece of the match that is ready to show: one frame from each camera, which comes at once, or six seconds of clips.
import { call } from "./api.js";
import { Clip } from "./clip.js";
import { h } from "./dom.js";
import { Evidence } from "./evidence.js";

/** How far apart the moments of two stretches are when one follows on from the other. */
export const STRETCH_S = 6;

export async function pictureOf(base64) {
  const picture = h("img", { src: `data:image/jpeg;base64,${base64}` });
  await picture.decode();
  return picture;
}

/** It answers to the same names as a Clip. */
async function stillOf(request, signal) {
  const { picture, time_s, frame, window } = await call("GetFrame", request, signal);
  return { picture: await pictureOf(picture), times: [time_s], frames: [frame], shown: 0, window, follow() {} };
}

export class Stretch {
  #leaving = new AbortController();
  /** For each camera: a Clip, a still, or nothing. */
  sources = [];
  /** For each camera, why it has no clip yet. */
  notes = [];
  /** For each camera, its clip once that has loaded. */
  clips = [];
  isWhole = false;

  constructor(match, moment, signal) {
    Object.assign(this, { match, moment, evidence: new Evidence({ setup: match.setup, windows: [] }) });
    this.signal = AbortSignal.any([signal, this.#leaving.signal]);
  }

  get times() {
    return this.clips.find(Boolean)?.times ?? this.evidence.times;
  }

  get isSeeking() {
    return this.sources.some((source) => source?.picture.seeking);
  }

  holds(time) {
    return this.isWhole && this.times[0] - 0.05 <= time && time <= this.times.at(-1) + 0.05;
  }

  close() {
    this.#leaving.abort();
  }

  async loadStills() {
    const asked = (_, camera) =>
      stillOf({ match_id: this.match.id, time_s: this.moment, camera }, this.signal).catch((error) => {
        if (error.code !== "NOT_FOUND") throw error;
        this.notes[camera] = error.message;
      });
    const stills = await Promise.all(this.match.setup.cameras.map(asked));
    stills.forEach((still, camera) => (this.sources[camera] ??= still));
    const windows = stills.flatMap((still) => still?.window ?? []).slice(0, 1);
    if (!this.isWhole) this.evidence = new Evidence({ setup: this.match.setup, windows });
  }

  /** It resolves once the tracks are here, and `clipped` once the clips are. `onChange` hears of each step. */
  async loadWhole(onChange, onFrame) {
    const request = { match_id: this.match.id, time_s: this.moment };
    const answer = await call("GetEvidence", request, this.signal);
    [this.evidence, this.isWhole] = [new Evidence(answer), true];
    const load = async (listed) => {
      const say = (note) => ((this.notes[listed.camera] = note), onChange());
      const clip = new Clip(() => ((this.sources[listed.camera] = clip), onFrame()));
      try {
        await clip.load(request, listed, (share) => say(`cutting the clip, ${Math.round(100 * share)}%`), this.signal);
        this.clips[listed.camera] = clip;
        say("");
      } catch (error) {
        say(error.message);
      }
    };
    this.clipped = Promise.all(answer.clips.map(load));
  }

  follow(time, rate) {
    for (const clip of this.clips) clip?.follow(time, rate);
  }
}
