// What there is to look up: a unit's weapons and abilities, and the club's own rules.

import { asked } from "./connection.js";
import { h } from "./dom.js";
import { language } from "./words.js";

/** @import { ReferencePart, Unit } from "./types.js" */

/** @param {string[][]} rows The first holds the headings. */
function wordTable(rows) {
  const row = (/** @type {string[]} */ cells, /** @type {number} */ place) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(place === 0 ? "th" : "td", {}, cell)),
    );
  return h(".lookup", {}, h("table", {}, h("tbody", {}, rows.map(row))));
}

/** @param {Unit} unit */
export function equipment({ weapons, abilities = [] }) {
  const texts = abilities.map(([name, text]) => h("p.prose", { dir: "auto" }, h("b", {}, name), " ", text));
  return (weapons || texts.length > 0) && h(".card.stack", {}, weapons && wordTable(weapons), texts);
}

export function clubReference() {
  /** @type {{parts?: ReferencePart[]} | undefined} */
  const reference = asked("reference", { language: language() }, true);
  const tags = { heading: "h2", subheading: "h3", paragraph: "p.prose", item: "p.prose.item" };
  const parts = (reference?.parts ?? []).map(({ kind, text, rows }) =>
    kind === "table" ? wordTable(rows) : h(tags[kind], { dir: "auto" }, text),
  );
  return h(".card.stack.reference", {}, parts);
}
