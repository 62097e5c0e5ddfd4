// Builds the page. Text only ever becomes text nodes, so nothing that a user typed can be markup.

export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, ...children);
}

/** Replaces the children. The keyboard stays on the control that has the same name afterwards. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.name;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child));
  if (focused) element.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return element;
}

/** An action that fails says why, and one that is slow is not begun twice. */
export function attempt(action) {
  let busy = false;
  return async (event) => {
    event?.preventDefault?.();
    if (busy) return;
    busy = true;
    try {
      await action(event);
    } catch (error) {
      if (error.name !== "AbortError") notify(`✕ ${error.message}`, 10);
    } finally {
      busy = false;
    }
  };
}

export const button = (text, action, properties = {}) =>
  h("button", { type: "button", name: text, onclick: attempt(action), ...properties }, text);

export const labelled = (text, control) => h("label", {}, h("span", {}, text), control);

export function select(name, options, chosen) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { name, "aria-label": name }, items);
}

export const list = (lines) =>
  h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

export function notify(text, seconds = 5) {
  const line = h("p", {}, text);
  fill(document.getElementById("notice"), line);
  setTimeout(() => line.remove(), 1000 * seconds);
}

/** Resolves to true if it was accepted. */
export function dialog(title, content, accept, refuse = "Cancel") {
  const box = h("dialog", { "aria-label": title });
  const onsubmit = (event) => (event.preventDefault(), box.close("yes"));
  const buttons = h("div.row", {}, h("button.primary", {}, accept), refuse && button(refuse, () => box.close()));
  document.body.append(fill(box, h("form", { onsubmit }, h("h2", {}, title), content, buttons)));
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => (box.remove(), resolve(box.returnValue === "yes"))));
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
