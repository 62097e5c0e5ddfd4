// Who is at the desk: their token, what it allows, and the name that their corrections carry.
import { call } from "./api.js";
import { attempt, button, dialog, h, labelled } from "./dom.js";

export const caller = { name: "", may_write: false };

// Each tab has its own name. A new one starts with the name that was given last.
sessionStorage.setItem("author", sessionStorage.getItem("author") ?? localStorage.getItem("author") ?? "");
const ownName = () => sessionStorage.getItem("author") || caller.name;

function signOut() {
  sessionStorage.clear();
  localStorage.removeItem("author");
  location.reload();
}

function showName() {
  const who = document.getElementById("who");
  who.textContent = caller.may_write ? ownName() || "Your name" : "Read only";
  who.onclick = attempt(askName);
  who.title = "Your name, and signing out";
}

async function askName() {
  const name = h("input", { required: true, maxLength: 100, value: sessionStorage.getItem("author") });
  const content = [
    caller.may_write && labelled("Your name, kept with each correction", name),
    ownName() && h("div.row", {}, button("Sign out", signOut)),
  ];
  if ((await dialog("Who is reviewing?", content, caller.may_write ? "Save" : "Close")) && caller.may_write)
    for (const storage of [sessionStorage, localStorage]) storage.setItem("author", name.value.trim());
  showName();
}

export async function author() {
  if (!ownName()) await askName();
  if (!ownName()) throw new Error("A correction needs your name.");
  return ownName();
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
