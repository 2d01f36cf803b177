// What has been played: the log, one action's result, and the tally before a half-bound ends.

import { myUnits } from "./armies.js";
import { asked, link } from "./connection.js";
import { actionButton, address, begin, field, form, goOnTo, lastOrdered, notices, sums, undoMine } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { photographForm } from "./photograph.js";
import { smallSheet } from "./sheet.js";
import { t } from "./words.js";

/** @import { LogLine, Result, Table, Tally } from "./types.js" */

const linesAPage = 30;

/** @param {Table} table */
export function logScreen({ view, seat }) {
  const pages = Number(draft("pages", "1"));
  /** @type {Record<string, LogLine>} */
  const lines = { ...view.log };
  for (let page = 1; page < pages; ++page)
    Object.assign(lines, asked("log", { before: String(view.logLength + 1 - page * linesAPage) }));

  const numbers = Array.from(
    { length: Math.min(view.logLength, pages * linesAPage) },
    (_, back) => view.logLength - back,
  );
  const line = (/** @type {number} */ number) => {
    const { title, detail, hasResult } = lines[number] ?? {};
    return h(
      "li",
      {},
      h(
        hasResult ? "a" : "span",
        { href: hasResult && address("result", number) },
        h("bdi", {}, title),
        h("small", {}, detail),
      ),
    );
  };
  const addNote = async () => (await begin({ do: "note", text: draft("note") })) && setDraft("note", "");
  const earlier = () => {
    setDraft("pages", String(pages + 1));
    link.onChange();
  };
  return [
    seat.side &&
      form(
        "note",
        [field(t("Note"), "note")],
        actionButton("", t("Add"), addNote, { disabled: draft("note").trim() === "" }),
      ),
    seat.side && photographForm(),
    seat.side && actionButton("", t("Undo mine"), undoMine),
    h("ol.log", {}, numbers.map(line)),
    numbers.length < view.logLength && h("button", { type: "button", onclick: earlier }, t("Earlier")),
  ];
}

/**
 * @param {Table} table
 * @param {string} number
 */
export function resultScreen(table, number) {
  /** @type {Result | undefined} */
  const result = asked("result", { number });
  if (!result) return [Number(number) > table.view.logLength && h("p", {}, t("That is no longer there."))];
  const mine = table.view.turn.side === table.seat.side ? myUnits(table) : [];
  const next = [...mine.slice(mine.indexOf(lastOrdered) + 1), ...mine].find((id) => table.view.units[id].state === "");
  const undo = async () => (await undoMine()) && goOnTo("units");
  return [
    h(
      ".card.result",
      {},
      // Hidden sheets may leave no outcome to tell.
      result.outcome && h("p.muted", {}, result.action),
      h("h1", {}, result.outcome || result.action),
      result.instructions.map((line) => h("p", {}, `→ ${line}`)),
      result.harms.map(({ text, sheet, crossed }) => h("p", {}, h("small", {}, text), smallSheet(sheet, crossed))),
      sums(result.sums),
    ),
    table.seat.side &&
      h(
        ".bar",
        {},
        actionButton("", t("Undo mine"), undo, { disabled: !result.isMyLast }),
        next
          ? h("a.button.primary", { href: address("unit", next) }, t("Next: %1", next))
          : h("a.button.primary", { href: "#units" }, t("My units")),
      ),
  ];
}

/** @param {Table} table */
export function endScreen({ view, seat }) {
  /** @type {Tally | undefined} */
  const tally = asked("tally");
  if (view.turn.side !== seat.side) return [h("p", {}, t("The half-bound has been ended."))];
  if (!tally) return [];
  const row = (/** @type {string[]} */ cells, /** @type {number} */ place) =>
    h(
      "tr",
      {},
      cells.map((cell, column) => h(place === 0 || column === 0 ? "th" : "td", {}, cell)),
    );
  const end = async () => (await begin({ do: "end-half-bound" }, true)) && location.hash === "#end" && goOnTo("units");
  return [
    h("h1", {}, tally.question),
    h(".card", {}, h("table.sums", {}, h("tbody", {}, tally.rows.map(row)))),
    notices(tally.warnings),
    h(".wrap.fill", {}, h("a.button", { href: "#side" }, t("Not yet")), actionButton("primary", t("End it"), end)),
  ];
}
