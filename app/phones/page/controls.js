// The small parts that screens are made of, and the ways from one screen to another.

import { link, send, showingAsSent } from "./connection.js";
import { h } from "./dom.js";
import { draft, dropDraft, setDraft } from "./memory.js";

/** @import { Action, Option, SumLine } from "./types.js" */

/** @param {...(string | number)} parts */
export function address(...parts) {
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

/**
 * For a step that is done with, so that Back does not return to it.
 * @param {...(string | number)} parts
 */
export function goOnTo(...parts) {
  dropDraft(location.hash);
  location.replace(address(...parts));
  link.onChange();
}

/** @type {Map<string, number>} The buttons whose taps are on their way. */
const busy = new Map();

/**
 * A button that changes the battle. It shows that its tap is on its way, and meanwhile takes another only if it has
 * the class "counts", as one that takes off a figure has.
 * @param {string} look
 * @param {string} text
 * @param {() => Promise<unknown>} act
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function actionButton(look, text, act, attributes = {}) {
  const name = String(attributes["aria-label"] ?? text);
  const key = `${location.hash} ${name} ${attributes["data-key"]}`;
  const count = (/** @type {number} */ by) => busy.set(key, (busy.get(key) ?? 0) + by);
  const onclick = async () => {
    if (busy.get(key) && !look.split(".").includes("counts")) return;
    link.problem = "";
    count(1);
    await showingAsSent(name, () => act().finally(() => count(-1)));
  };
  const disabled = Boolean(attributes.disabled || link.lostAt);
  return h(
    `button.${look}`,
    { type: "button", ...attributes, onclick, disabled, "aria-busy": Boolean(busy.get(key)) },
    text,
  );
}

/**
 * Sends a command, and goes to where that leaves its action: its form, or its result.
 * @param {string} route
 * @param {object} body
 * @param {boolean} [replaces] Whether the screen in view is then done with.
 */
export async function sendAndFollow(route, body, replaces = false) {
  const screen = location.hash;
  const reply = await send(route, body);
  const next = reply.exchange ? ["fight", reply.exchange] : reply.hasResult && reply.action && ["result", reply.action];
  // A player who has gone elsewhere meanwhile is not pulled back.
  if (!reply.ok || location.hash !== screen) return reply.ok;
  if (next && replaces) goOnTo(...next);
  else if (next) location.hash = address(...next);
  else if (replaces) goBack();
  return true;
}

function goBack() {
  dropDraft(location.hash);
  history.back();
}

/** @param {Action} action */
export function begin(action) {
  return sendAndFollow("open", { action });
}

/**
 * Fields that the keyboard's Enter sends, as their button does.
 * @param {string} look
 * @param {HTMLElement[]} fields
 * @param {HTMLElement} button
 */
export function form(look, fields, button) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    button.click();
  };
  return h(`form.${look}`, { onsubmit }, fields, button, h("input", { type: "submit", hidden: true }));
}

/**
 * @param {string} text
 * @param {boolean} isOn
 * @param {() => unknown} toggle
 */
export function chip(text, isOn, toggle) {
  const onclick = async () => {
    await toggle();
    link.onChange();
  };
  return h("button.chip", { type: "button", "aria-pressed": isOn, onclick }, text);
}

/**
 * One of a few, as a row of buttons.
 * @param {string} label
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(id: string) => unknown} choose
 */
export function chips(label, options, chosen, choose) {
  const buttons = options.map(({ id, name }) => chip(name, id === chosen, () => choose(id)));
  return h("fieldset", {}, h("legend", {}, label), h(".wrap", {}, buttons));
}

/**
 * A field that is kept in the screen's draft.
 * @param {string} label
 * @param {string} key
 * @param {string} [otherwise]
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function field(label, key, otherwise = "", attributes = {}) {
  const input = h("input", { autocomplete: "off", ...attributes, value: draft(key, otherwise), oninput: keepAs(key) });
  return h("label", {}, label, input);
}

/** @param {string} key */
function keepAs(key) {
  return (/** @type {Event} */ event) => {
    setDraft(key, /** @type {HTMLInputElement} */ (event.target).value);
    link.onChange();
  };
}

/** @param {SumLine[]} lines */
export function sums(lines) {
  const row = (/** @type {SumLine} */ line) =>
    h(line.isTotal ? "tr.total" : "tr", {}, h("th", { scope: "row" }, line.label), h("td", {}, line.value));
  return lines.length > 0 && h("table.sums", {}, h("tbody", {}, lines.map(row)));
}

/** @param {string[]} [lines] */
export function notices(lines = []) {
  return h(
    ".notices",
    {},
    lines.map((line) => h("p.notice", {}, line)),
  );
}
