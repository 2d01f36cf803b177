// Draws the fields of any action, as the laptop describes them. The page knows no kind of action.

import { asked, link } from "./connection.js";
import { chip } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { t } from "./words.js";

/** @import { Field, Filling, Form } from "./types.js" */

/** The neighbours come first, and a unit from further off is seldom wanted. */
const optionsAtFirst = 6;

/**
 * What has been entered on the screen in view.
 * @returns {Filling}
 */
export function filling() {
  return JSON.parse(draft("filled", "{}"));
}

/**
 * @param {string} key
 * @param {string[] | undefined} values With none, the field is as the laptop has it.
 */
export function fill(key, values) {
  setDraft("filled", JSON.stringify({ ...filling(), [key]: values }));
  link.onChange();
}

/** @type {{screen: string, form?: Form}} */
let shown = { screen: "" };

/**
 * The form stays in view while the laptop works out what a new entry does to it.
 * @param {Record<string, string>} query
 */
export function askedForm(query) {
  /** @type {Form | undefined} */
  const form = asked("form", query);
  if (form || shown.screen !== location.hash) shown = { screen: location.hash, form };
  return shown.form;
}

/**
 * @param {Field} field
 * @param {(values: string[]) => unknown} set
 */
function steps({ label, values }, set) {
  const numbers = (values[0] ?? "").replaceAll("−", "-").match(/[+-]?\d+/g) ?? [];
  const total = numbers.reduce((sum, each) => sum + Number(each), 0);
  const signed = (/** @type {number} */ number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
  const step = (/** @type {number} */ by) =>
    h(
      "button.repeats",
      { type: "button", onclick: () => set([total + by === 0 ? "" : signed(total + by)]) },
      signed(by),
    );
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h(".wrap", {}, step(-5), step(-1), h("output", {}, signed(total)), step(1), step(5)),
  );
}

/**
 * @param {Field} field
 * @param {(values: string[]) => unknown} set
 */
function several({ key, label, values, options }, set) {
  const offered = options.filter(
    ({ id }, place) => place < optionsAtFirst || values.includes(id) || draft(`all ${key}`),
  );
  const ticks = offered.map(({ id, name }) =>
    chip(name, values.includes(id), () =>
      set(values.includes(id) ? values.filter((each) => each !== id) : [...values, id]),
    ),
  );
  const more = offered.length < options.length && chip("…", false, () => setDraft(`all ${key}`, "all"));
  return h("fieldset", {}, label && h("legend", {}, label), h(".wrap", {}, ticks, more));
}

/**
 * @param {Field} field
 * @param {(values: string[]) => unknown} set
 */
function control(field, set) {
  const { key, kind, label, values, options } = field;
  const typed = (/** @type {Event} */ event) => [/** @type {HTMLInputElement} */ (event.target).value];
  if (kind === "signed") return steps(field, set);
  if (kind === "several") return several(field, set);
  if (kind === "tick")
    return h(
      ".wrap",
      {},
      chip(label, values.length > 0, () => set(values.length > 0 ? [] : ["on"])),
    );
  if (kind === "choice") {
    const items = options.map(({ id, name }) => h("option", { value: id, selected: id === values[0] }, name));
    return h("label", {}, label, h("select", { onchange: (event) => set(typed(event)) }, items));
  }
  const input = h("input", {
    autocomplete: "off",
    inputmode: kind === "number" ? "decimal" : undefined,
    value: values[0] ?? "",
    oninput: (event) => fill(key, typed(event)),
    onchange: (event) => set(typed(event)),
  });
  const suggestions = options.map(({ id, name }) => chip(name, id === values[0], () => set([id])));
  return h(".stack", {}, h("label", {}, label, input), h(".wrap", {}, suggestions));
}

/**
 * @param {Field[]} fields
 * @param {(key: string, values: string[]) => unknown} [entered] Told of each entry that is complete.
 */
export function fieldControls(fields, entered = () => {}) {
  const filled = filling();
  return fields
    .filter(({ kind }) => kind !== "button")
    .map((field) => {
      const element = control({ ...field, values: filled[field.key] ?? field.values }, (values) => {
        fill(field.key, values);
        entered(field.key, values);
      });
      element.dataset.key = field.key;
      return element;
    });
}

/** @param {Form | undefined} form */
export function oddsOf(form) {
  const lines = (form?.odds ?? []).map((line) => h("span", {}, line));
  return lines.length > 0 && h("p.muted.odds", {}, h("b", {}, t("Before the throws")), lines);
}
