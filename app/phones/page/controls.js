// The small parts that screens are made of, and the ways from one screen to another.

import { link, send } from "./connection.js";
import { h } from "./dom.js";
import { draft, dropDraft, setDraft } from "./memory.js";
import { t } from "./words.js";

/** @import { Action, Option, Reply, SumLine } from "./types.js" */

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

let isSending = false;

/**
 * A button that changes the battle. A second tap while the first is on its way is not a second action.
 * @param {string} look
 * @param {string} text
 * @param {() => Promise<unknown>} act
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function actionButton(look, text, act, attributes = {}) {
  const onclick = async () => {
    if (isSending) return;
    isSending = true;
    try {
      await act();
    } finally {
      isSending = false;
      link.onChange();
    }
  };
  const disabled = Boolean(attributes.disabled || link.lostAt);
  return h(`button.${look}`, { type: "button", ...attributes, onclick, disabled }, text);
}

/**
 * Goes to where a reply has left an action: its form, or its result.
 * @param {Reply} reply
 * @param {boolean} replaces Whether the screen in view is done with.
 */
export function follow(reply, replaces) {
  const next = reply.exchange ? ["fight", reply.exchange] : reply.hasResult && reply.number && ["result", reply.number];
  if (next && replaces) goOnTo(...next);
  else if (next) location.hash = address(...next);
  return reply.ok;
}

/** The unit that this phone last gave an order. */
export let lastOrdered = "";

/**
 * @param {Action} action
 * @param {boolean} [replaces]
 */
export async function begin(action, replaces = false) {
  if (typeof action.unit === "string") lastOrdered = action.unit;
  return follow(await send("open", { action }), replaces);
}

let newsTimer = 0;

/**
 * Says for a few seconds what has just been done.
 * @param {string} news
 */
export function tell(news) {
  link.news = news;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    link.news = "";
    link.onChange();
  }, 6000);
}

/** Takes back this seat's last action and says which it was, for it may be to a unit that is out of sight. */
export async function undoMine() {
  const before = link.view;
  const { ok } = await send("undo", {});
  const after = link.view;
  if (!ok || !before || !after) return ok;
  const gone = Object.entries(before.log).find(
    ([place, { title }]) =>
      Number(place) <= before.logLength && (Number(place) > after.logLength || after.log[place]?.title !== title),
  );
  tell(gone ? t("Undone: %1", gone[1].title) : "");
  return ok;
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
 * One of many, kept in the screen's draft.
 * @param {string} label
 * @param {string} key
 * @param {Option[]} options
 * @param {string} [otherwise]
 */
export function list(label, key, options, otherwise = "") {
  const items = options.map(({ id, name }) => h("option", { value: id, selected: id === draft(key, otherwise) }, name));
  return h("label", {}, label, h("select", { onchange: keepAs(key) }, items));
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
