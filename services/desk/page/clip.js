// One camera's clip, shown at exactly the frame that is asked for.

import { call, file } from "./api.js";
import { h, pause } from "./dom.js";
import { nearest } from "./evidence.js";

const [INSIDE_FRAME_S, MOST_DRIFT_S] = [0.002, 0.12];

export class Clip {
  /** The place of the frame that the video now holds. */
  shown = -1;
  times = [];
  #wanted = 0;

  constructor(onFrame) {
    this.onFrame = onFrame;
    this.video = this.picture = h("video", { muted: true, playsInline: true, preload: "auto" });
    this.video.onseeked = () => {
      this.#look();
      if (this.video.paused && this.shown !== this.#wanted && this.#sought !== this.#wanted) this.#seek();
    };
  }

  /** `listed` is as GetEvidence gave it. Until it has been cut, `onWait` hears how far that has come. */
  async load(request, listed, onWait, signal) {
    while (!listed.file.ready) {
      if (listed.file.problem) throw new Error(listed.file.problem);
      onWait(listed.file.progress);
      await pause(0.25);
      listed = (await call("GetEvidence", { ...request, clips_only: true }, signal)).clips[listed.camera];
    }
    this.video.src = URL.createObjectURL(
      await file("DownloadFile", { match_id: request.match_id, name: listed.file.name }, signal),
    );
    signal.addEventListener(
      "abort",
      () => (URL.revokeObjectURL(this.video.src), this.video.removeAttribute("src"), this.video.load()),
    );
    await new Promise((resolve, reject) => {
      this.video.onloadeddata = resolve;
      this.video.onerror = () => reject(new Error("This browser cannot play H.264 video."));
    });
    [this.times, this.frames] = [listed.times_s, listed.frames];
  }

  #sought = -1;

  #seek() {
    this.#sought = this.#wanted;
    this.video.currentTime = this.times[this.#wanted] - this.times[0] + INSIDE_FRAME_S;
  }

  #look() {
    this.shown = Math.max(
      this.times.findLastIndex((time) => time - this.times[0] <= this.video.currentTime),
      0,
    );
    this.onFrame();
  }

  /** With a rate of 0 it stands at the frame nearest to that time. */
  follow(time, rate) {
    if (!this.times.length) return;
    const { video } = this;
    this.#wanted = nearest(this.times, time);
    if (!rate || time < this.times[0] || time > this.times.at(-1)) {
      const wasPlaying = !video.paused;
      video.pause();
      if (!video.seeking && (wasPlaying || this.shown !== this.#wanted)) this.#seek();
    } else if (!video.seeking) {
      video.playbackRate = rate;
      this.#sought = -1;
      if (Math.abs(this.times[0] + video.currentTime - time) > MOST_DRIFT_S) this.#seek();
      else this.#look();
      if (video.paused) video.play().catch(() => {});
    }
  }
}
