// The one form of an open fight: its throws and choices in order, and a keypad.

import { oddsOf } from "./aim.js";
import { asked, link, send } from "./connection.js";
import { actionButton, follow, goOnTo, notices } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { hasBox, largeSheet } from "./sheet.js";
import { t } from "./words.js";

/** @import { Exchange, Row, Table } from "./types.js" */

/** @param {Row} row */
const keyOf = (row) => JSON.stringify(row.question);
/** @param {Row} row */
const isThrow = (row) => row.kind !== "box" && row.kind !== "officer";
/** @param {Row} row */
const takesAnswer = (row) => row.state !== "settled" && row.state !== "later";

/**
 * The row that the player has tapped, or else the one that is asked.
 * @param {Exchange | undefined} exchange
 */
function currentRow(exchange) {
  const rows = exchange?.rows.filter(takesAnswer) ?? [];
  return rows.find((row) => keyOf(row) === draft("row")) ?? rows.find((row) => row.state === "asked");
}

/** @param {Row} [row] With none, the one that is asked. */
function moveTo(row) {
  setDraft("row", row ? keyOf(row) : "");
  setDraft("typed", "");
  setDraft("box", "");
  link.onChange();
}

/**
 * @param {number} exchange
 * @param {string} route
 * @param {object} [body]
 */
async function step(exchange, route, body = {}) {
  const screen = location.hash;
  const reply = await send(route, { exchange, ...body });
  if (location.hash !== screen) return;
  moveTo(reply.ok ? undefined : currentRow(link.view?.exchanges[exchange]));
  if (reply.done) follow(reply, true);
}

/**
 * @param {number} exchange
 * @param {Row} row
 * @param {object} body
 */
function answer(exchange, row, body) {
  return step(exchange, "row", { question: row.question, ...body });
}

let keysSoFar = Promise.resolve();

/**
 * A finger is quicker than the network, so each key waits for the one before it, and goes to the row that is then current.
 * @param {number} exchange
 * @param {(row: Row | undefined) => unknown} press
 */
function inTurn(exchange, press) {
  return () => {
    keysSoFar = keysSoFar.then(async () => {
      if (link.view?.open.includes(exchange) && !link.lostAt) await press(currentRow(link.view.exchanges[exchange]));
      link.onChange();
    });
  };
}

/**
 * @param {number} exchange
 * @param {Row} current
 */
function keypad(exchange, current) {
  const key = (
    /** @type {string} */ look,
    /** @type {string} */ text,
    /** @type {(row: Row | undefined) => unknown} */ press,
  ) => h(`button.${look}`, { type: "button", disabled: Boolean(link.lostAt), onclick: inTurn(exchange, press) }, text);
  const digit = (/** @type {string} */ text) =>
    key("digit.repeats", text, (row) => {
      if (!row || !isThrow(row)) return undefined;
      const typed = draft("typed") + text;
      setDraft("row", keyOf(row));
      setDraft("typed", typed);
      return row.kind !== "average" && typed.length === 2 && answer(exchange, row, { typed });
    });
  // One digit, or a handful of average dice, cannot move on by itself.
  const left = draft("typed")
    ? key("primary", t("Enter"), (row) => row && draft("typed") && answer(exchange, row, { typed: draft("typed") }))
    : key("", t("App throws"), (row) => row && keyOf(row) === keyOf(current) && answer(exchange, row, { byApp: true }));
  const back = key(draft("typed") ? "repeats" : "", `⌫ ${t("Back")}`, () =>
    draft("typed") ? setDraft("typed", draft("typed").slice(0, -1)) : step(exchange, "back"),
  );
  return h(
    ".keypad",
    { role: "group", "aria-label": current.label },
    [..."123456789"].map(digit),
    left,
    digit("0"),
    back,
  );
}

/**
 * @param {number} exchange
 * @param {Row} row
 * @param {boolean} isCurrent
 */
function formRow(exchange, row, isCurrent) {
  const verdict = (/** @type {"passed" | "failed"} */ word, /** @type {string} */ text) =>
    h(
      "button.chip",
      {
        type: "button",
        disabled: Boolean(link.lostAt),
        "aria-pressed": row.verdict === word,
        "aria-label": `${row.label}: ${text}`,
        onclick: inTurn(exchange, () => answer(exchange, row, { verdict: word })),
      },
      text,
    );
  const shown = (isCurrent && draft("typed")) || row.value;
  const value = h(
    `button.${isThrow(row) ? "die" : "choice"}`,
    {
      type: "button",
      "aria-current": isCurrent,
      "aria-label": `${row.label}: ${shown}`,
      onclick: inTurn(exchange, () => moveTo(row)),
    },
    shown || (isThrow(row) ? "" : t("Choose")),
  );
  const controls = takesAnswer(row)
    ? [
        row.kind === "test" && verdict("passed", t("Passed")),
        row.kind === "test" && verdict("failed", t("Failed")),
        value,
      ]
    : [h("small", {}, row.value)];
  return h(
    `.line.${row.state}.${isCurrent ? "current" : ""}`,
    { "data-key": keyOf(row) },
    h("span.label", {}, h("b", {}, row.label), h("small", {}, row.needs)),
    controls,
  );
}

/**
 * @param {Row} row
 * @param {string} text
 */
function question(row, text) {
  return h("p.notice.question", { "data-key": keyOf(row) }, h("b", {}, row.label), h("small", {}, text));
}

/**
 * A tap shows the triangle, and the button crosses it.
 * @param {number} exchange
 * @param {Row} row
 */
function boxChoice(exchange, row) {
  const offered = row.offered ?? [];
  const chosen = offered.find(([box]) => String(box) === draft("box"));
  const sheet = largeSheet(row.sheet ?? [], (look, box, _, attributes) => {
    const isOffered = offered.some(([each]) => hasBox([each], box));
    const onclick = () => {
      setDraft("box", String(box));
      link.onChange();
    };
    return h(`button.${look}.${isOffered ? "offered" : ""}.${hasBox(chosen ?? [], box) ? "fresh" : ""}`, {
      ...attributes,
      type: "button",
      disabled: !isOffered,
      onclick,
    });
  });
  const cross = () => answer(exchange, row, { boxes: { [row.question.who]: [chosen?.[0]] } });
  return {
    top: [question(row, t("Choose a box on row %1.", row.needs)), h(".card", {}, sheet)],
    bottom: h(
      ".bar",
      {},
      actionButton("", t("Gentlest"), () => answer(exchange, row, { byApp: true })),
      actionButton("primary", t("Cross these"), cross, { disabled: !chosen }),
    ),
  };
}

/**
 * @param {number} exchange
 * @param {Row} row
 */
function officerChoice(exchange, row) {
  const buttons = (row.sources ?? []).map(({ id, name }) =>
    actionButton("", name, () => answer(exchange, row, { officerFrom: id })),
  );
  return {
    top: [question(row, t("%1: %2", row.needs, t("Where does he come from?"))), h(".pairs", {}, buttons)],
    bottom: undefined,
  };
}

/**
 * @param {Table} table
 * @param {string} number
 */
export function fightScreen({ view, seat }, number) {
  const id = Number(number);
  const exchange = view.exchanges[id];
  if (!view.open.includes(id)) {
    const logged = Object.entries(view.log).find(
      ([place, line]) => line.exchange === id && Number(place) <= view.logLength,
    );
    if (logged) queueMicrotask(() => goOnTo("result", logged[0]));
    return [h("p", {}, !logged && t("That fight is no longer open."))];
  }

  const row = currentRow(exchange);
  const mayAnswer = row && (row.side === seat.side || exchange.seat === seat.seat || exchange.asks === seat.side);
  const choice = mayAnswer && !isThrow(row) ? (row.kind === "box" ? boxChoice : officerChoice)(id, row) : undefined;
  const buttons = h(
    ".wrap.fill",
    {},
    !exchange.asks && actionButton("primary", t("Finish"), () => step(id, "answer")),
    !(mayAnswer && isThrow(row)) && actionButton("", `⌫ ${t("Back")}`, () => step(id, "back")),
    exchange.seat === seat.seat &&
      actionButton("", t("Abandon"), async () => (await send("abandon", { exchange: id })).ok && goOnTo("units")),
  );
  return [
    h(".spread", {}, h("h1", {}, exchange.title), h("a.button.quiet", { href: "#units" }, t("Put aside"))),
    notices([...exchange.notices, ...(exchange.asks && !mayAnswer ? [t("Waiting for %1", exchange.waitsFor)] : [])]),
    h(".stack", {}, choice?.top),
    h(
      ".card.form",
      { hidden: exchange.rows.length === 0 },
      exchange.rows.map((each) => formRow(id, each, each === row)),
    ),
    h("p.muted", {}, row?.help),
    oddsOf(asked("preview", { exchange: number })),
    seat.side && buttons,
    mayAnswer && isThrow(row) ? keypad(id, row) : choice?.bottom,
  ];
}
