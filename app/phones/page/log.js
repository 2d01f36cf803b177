// What has been played: the log, one action's result, and taking an action back.

import { noteSeen } from "./banners.js";
import { asked, link, send, tell } from "./connection.js";
import { actionButton, address, begin, chip, field, form, goOnTo, sendAndFollow, sums } from "./controls.js";
import { h } from "./dom.js";
import { clearSent, draft, setDraft } from "./memory.js";
import { photographForm, photographItem } from "./photograph.js";
import { isOurTurn } from "./players.js";
import { smallSheet } from "./sheet.js";
import { doneBar, nextOrder, turnCard } from "./turn.js";
import { t } from "./words.js";

/** @import { LogLine, Photograph, Result, Table } from "./types.js" */

/** @param {LogLine} line */
function logItem({ id, title, detail, hasResult }) {
  const words = [h("bdi", {}, title), h("small", {}, detail)];
  return h("li", { "data-key": id }, h(hasResult ? "a" : "span", { href: hasResult && address("result", id) }, words));
}

/** @param {Table} table */
export function logScreen({ view, seat }) {
  const pages = Number(draft("pages", "1"));
  const lines = view.latest.map((id) => view.log[id]);
  for (let page = 1; page < pages && lines.length > 0; ++page) {
    /** @type {{lines: LogLine[]} | undefined} */
    const earlier = asked("log", { before: String(lines[lines.length - 1].id) });
    lines.push(...(earlier?.lines ?? []));
  }
  /** @type {{photographs: Photograph[]} | undefined} */
  const album = asked("photographs");
  const takenAt = (/** @type {number} */ moment) =>
    (album?.photographs ?? [])
      .filter((each) => each.moment === moment)
      .reverse()
      .map(photographItem);
  const items = lines.flatMap((line, back) => [...takenAt(view.logLength - back), logItem(line)]);

  const addNote = async () => {
    const [text, screen] = [draft("note"), location.hash];
    if (await begin({ do: "note", text })) clearSent("note", text, screen);
  };
  const showMore = () => {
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
    h("ol.log", {}, items, lines.length >= view.logLength && takenAt(0)),
    lines.length < view.logLength && h("button", { type: "button", onclick: showMore }, t("Earlier")),
  ];
}

/**
 * @param {Table} table
 * @param {string} action
 */
export function resultScreen(table, action) {
  /** @type {Result | undefined} */
  const result = asked("result", { action });
  if (!result) return [];
  if (!result.ok) {
    if (table.view.open.includes(Number(action))) queueMicrotask(() => goOnTo("fight", action));
    return [h("p.notice", {}, result.cause)];
  }
  noteSeen(table, Number(action));
  const showsSums = Boolean(draft("sums"));
  const change = () => sendAndFollow("change", { action: Number(action) }, true);
  return [
    h(
      ".card.result",
      {},
      // Hidden sheets may leave no outcome to tell.
      result.outcome && h("small", {}, result.action),
      h("h1", {}, result.outcome || result.action),
      result.details.map((line) => h("small", {}, line)),
      result.instructions.map((line) => h("p", {}, `→ ${line}`)),
      h(
        ".wrap",
        {},
        result.sums.length > 0 && chip(t("The sums"), showsSums, () => setDraft("sums", showsSums ? "" : "shown")),
        table.seat.side && result.hasDice && actionButton("", t("Change a die"), change),
      ),
      showsSums &&
        result.harms.map(({ text, sheet, crossed }) => h("p", {}, h("small", {}, text), smallSheet(sheet, crossed))),
      showsSums && sums(result.sums),
    ),
    ...(isOurTurn(table) ? [turnCard(table), ...nextOrder(table), doneBar(table)] : []),
  ];
}

/**
 * It names the action before anything is done to it.
 * @param {Table} table
 */
export function undoScreen({ seat }) {
  const offer = (/** @type {"undo" | "redo"} */ route, /** @type {string} */ text, /** @type {string} */ said) => {
    const line = seat[route];
    if (!line) return undefined;
    const act = async () => {
      if (!(await send(route, { action: line.id })).ok) return;
      tell(said);
      // Or the action before it would now lie under the same finger.
      if (location.hash === "#undo") history.back();
    };
    return h(
      ".card.stack",
      { "data-key": line.id },
      h("b", {}, line.title),
      h("small", {}, line.detail),
      actionButton("", text, act),
    );
  };
  return [
    offer("undo", t("Undo this"), t("Undone: %1", seat.undo?.title ?? "")) ??
      h("p", {}, t("You have no action to undo.")),
    offer("redo", t("Redo this"), t("Redone: %1", seat.redo?.title ?? "")),
  ];
}
