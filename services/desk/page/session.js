// Who is at the desk: their token, what it allows, and the name that their corrections carry.

import { call } from "./api.js";
import { attempt, dialog, h, labelled } from "./dom.js";

export const caller = { name: "", may_write: false };

function showName() {
  const who = document.getElementById("who");
  who.textContent = caller.may_write ? localStorage.getItem("author") || caller.name || "Your name" : "Read only";
  who.onclick = attempt(caller.may_write ? askName : () => (sessionStorage.removeItem("token"), location.reload()));
  who.title = caller.may_write ? "Change the name on your corrections" : "Give another token";
}

async function askName() {
  const name = h("input", { required: true, maxLength: 100, value: localStorage.getItem("author") ?? "" });
  if (await dialog("Who is reviewing?", labelled("Your name, kept with each correction", name), "Save")) {
    localStorage.setItem("author", name.value.trim());
  }
  showName();
}

export async function author() {
  if (!localStorage.getItem("author") && !caller.name) await askName();
  const name = localStorage.getItem("author") || caller.name;
  if (!name) throw new Error("A correction needs your name.");
  return name;
}

export async function signIn() {
  for (let tried = false; ; tried = true) {
    try {
      Object.assign(caller, await call("Caller"));
      return showName();
    } catch (error) {
      if (error.code !== "UNAUTHENTICATED") throw error;
      const token = h("input", { type: "password", required: true, autocomplete: "off", pattern: "\\s*[!-~]+\\s*" });
      const refusal = tried && h("p.failure", {}, "That token was not accepted.");
      await dialog("This desk needs a token", [labelled("Token", token), refusal], "Open the desk", null);
      sessionStorage.setItem("token", token.value.replace(/[^!-~]/g, ""));
    }
  }
}
