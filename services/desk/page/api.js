// The gRPC API, through the desk's relay. Messages are JSON with the protos' own field names.

import { pause } from "./dom.js";
import { plainly } from "./words.js";

const AWAY = "The desk cannot be reached. Is Touchline running?";

export class Refusal extends Error {
  constructor({ code, message }) {
    super(plainly(message));
    this.code = code;
  }
}

function headers() {
  const token = sessionStorage.getItem("token");
  return { "Touchline-Desk": "1", ...(token && { Authorization: `Bearer ${token}` }) };
}

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function post(name, request, signal) {
  const options = { method: "POST", headers: headers(), body: JSON.stringify(request), signal };
  const response = await fetch(`api/${name}`, options).catch((error) => {
    throw signal?.aborted ? error : new Refusal({ code: "UNAVAILABLE", message: AWAY });
  });
  if (!response.ok) throw new Refusal(await response.json().catch(() => ({ code: "UNAVAILABLE", message: AWAY })));
  return response;
}

/** Every call may be repeated, so a short outage goes unnoticed. */
export async function call(name, request = {}, signal = undefined) {
  for (let tries = 1; ; tries++) {
    try {
      return await (await post(name, request, signal)).json();
    } catch (error) {
      if (error.code !== "UNAVAILABLE" || tries === 4) throw error;
      await pause(0.4 * tries);
    }
  }
}

/** It is sent even if the page is being closed, and nothing is heard of it. */
export function callOnLeaving(name, request) {
  fetch(`api/${name}`, { method: "POST", headers: headers(), body: JSON.stringify(request), keepalive: true }).catch(
    () => {},
  );
}

export function base64Of(content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}

export const file = async (name, request, signal) => (await post(name, request, signal)).blob();

export function upload(matchId, index, content, onProgress, signal) {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    const broken = { code: "UNAVAILABLE", message: "The connection broke, or the file could not be read." };
    sending.open("POST", `api/UploadFile/${matchId}/${index}`);
    sending.responseType = "json";
    for (const [name, value] of Object.entries(headers())) sending.setRequestHeader(name, value);
    sending.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    sending.onloadend = () => {
      if (signal.aborted) reject(signal.reason);
      else if (sending.status === 200) resolve(sending.response);
      else reject(new Refusal(sending.response ?? broken));
    };
    signal.addEventListener("abort", () => sending.abort());
    sending.send(content);
  });
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let rest = "", piece; !(piece = await reader.read()).done;) {
      const whole = (rest + piece.value).split("\n");
      rest = whole.pop();
      yield* whole.map((line) => JSON.parse(line));
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Follows a match until `signal` aborts, and resumes from its cursor after any outage. */
export async function watch(matchId, onResponse, onTrouble, signal) {
  const request = { match_id: matchId, cursor: 0, stay_open: true };
  while (!signal.aborted) {
    try {
      for await (const response of lines(await post("WatchDecisions", request, signal))) {
        if (response.error) throw new Refusal(response.error);
        request.cursor = response.cursor;
        onResponse(response);
        // A browser has six connections for all its tabs, so a hidden one gives its own up.
        if (document.hidden && response.match) break;
      }
    } catch (error) {
      if (signal.aborted) return;
      onTrouble(error instanceof Refusal ? error : new Refusal({ code: "UNAVAILABLE", message: AWAY }));
      if (["NOT_FOUND", "UNAUTHENTICATED"].includes(error.code)) return;
    }
    do await pause(0.7);
    while (document.hidden && !signal.aborted);
  }
}
