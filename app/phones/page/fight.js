// The one form of an open fight: its throws and choices in order, what can still be added to it, and a keypad.

import { link, send, showingAsSent } from "./connection.js";
import { actionButton, chip, goOnTo, notices } from "./controls.js";
import { h } from "./dom.js";
import { askedForm, fieldControls, fill, filling, oddsOf } from "./fields.js";
import { draft, setDraft } from "./memory.js";
import { hasBox, largeSheet } from "./sheet.js";
import { t } from "./words.js";

/** @import { Row, Table } from "./types.js" */

/** @param {Row} row */
const keyOf = (row) => JSON.stringify(row.question);
/** @param {Row} row */
const isThrow = (row) => row.kind !== "box" && row.kind !== "officer";

/**
 * @param {Row} row
 * @param {string} typed
 */
function isWhole({ kind, wholeFrom }, typed) {
  return wholeFrom ? typed === "0" || Number(typed) >= wholeFrom : kind !== "average" && typed.length === 2;
}

/**
 * Where this player stands in a fight, as the view has it now.
 * @param {number} id
 */
function placeIn(id) {
  const { seat, fights, open } = /** @type {import("./types.js").View} */ (link.view);
  const part = seat.parts[id];
  const isHis = (/** @type {Row} */ row) =>
    !["settled", "later"].includes(row.state) &&
    (row.side === seat.side || part.stead === "always" || (part.stead === "blank" && row.state !== "answered"));
  const rows = open.includes(id) ? fights[id].rows.filter(isHis) : [];
  // An opponent who takes part throws for himself, so the keys go to his rows only if one is tapped.
  const usual = part.isOpposed ? rows.filter((row) => row.side === seat.side) : rows;
  const asked = usual.find((row) => row.state === "asked");
  const tapped = rows.find((row) => keyOf(row) === draft("row"));
  // Whoever has the whole fight in hand can go on to the next throw, and the box is then the gentlest.
  const ahead = usual.find((row) => isThrow(row) && row.state === "ahead");
  const passesBox = asked?.kind === "box" && part.stead === "always" && Boolean(ahead) && (!tapped || isThrow(tapped));
  return { rows, passesBox, current: tapped ?? (passesBox || (part.isOpposed && !asked) ? ahead : asked) };
}

/** @param {Row} [row] With none, the one that is asked. */
function moveTo(row) {
  setDraft("row", row ? keyOf(row) : "");
  setDraft("typed", "");
  setDraft("box", "");
  link.onChange();
}

let keysSoFar = Promise.resolve();
let refusals = 0;

/**
 * @param {number} exchange
 * @param {string} route
 * @param {object} [body]
 */
async function step(exchange, route, body = {}) {
  const screen = location.hash;
  const { ok } = await send(route, { exchange, ...body });
  refusals += ok ? 0 : 1;
  if (location.hash === screen) moveTo();
}

/**
 * @param {number} exchange
 * @param {Row} row As the player saw it, so that an answer which he has not seen is not written over.
 * @param {object} body
 */
function answer(exchange, row, body) {
  const takesGentlest = placeIn(exchange).passesBox && row.state === "ahead";
  return step(exchange, "row", { question: row.question, answer: row.answer, takesGentlest, ...body });
}

/**
 * A finger is quicker than the network, so each key waits for the one before it, and goes to the row that is then
 * current. Those that follow a refusal were meant for other rows, and are dropped.
 * @param {number} exchange
 * @param {string} name
 * @param {(row: Row | undefined) => unknown} press
 */
function inTurn(exchange, name, press) {
  return () => {
    const [before, refusalsBefore, screen] = [keysSoFar, refusals, location.hash];
    link.problem = "";
    keysSoFar = showingAsSent(name, async () => {
      await before;
      if (link.view?.open.includes(exchange) && refusals === refusalsBefore && location.hash === screen)
        await press(placeIn(exchange).current);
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
  ) =>
    h(
      `button.${look}`,
      { type: "button", disabled: Boolean(link.lostAt), onclick: inTurn(exchange, text, press) },
      text,
    );
  const enter = (/** @type {Row} */ row) =>
    answer(exchange, { ...row, answer: Number(draft("seen")) }, { typed: draft("typed") });
  const digit = (/** @type {string} */ text) =>
    key("digit.repeats", text, (row) => {
      // The row that the first digit was for has gone.
      if (!row || !isThrow(row) || (draft("typed") && draft("row") !== keyOf(row))) return moveTo();
      if (!draft("typed")) setDraft("seen", String(row.answer));
      setDraft("row", keyOf(row));
      setDraft("typed", draft("typed") + text);
      return isWhole(row, draft("typed")) && enter(row);
    });
  // A number that could take another digit cannot move on by itself.
  const left = draft("typed")
    ? key("primary", t("Enter"), (row) => row && draft("typed") && enter(row))
    : key("", t("App throws"), (row) => row && keyOf(row) === keyOf(current) && answer(exchange, row, { byApp: true }));
  const erase = key("repeats", "⌫", () => setDraft("typed", draft("typed").slice(0, -1)));
  erase.setAttribute("aria-label", t("Erase a digit"));
  return h(
    ".keypad",
    { role: "group", "aria-label": current.label },
    [..."123456789"].map(digit),
    left,
    digit("0"),
    erase,
  );
}

/**
 * @param {number} exchange
 * @param {Row} row
 * @param {ReturnType<typeof placeIn>} place
 */
function formRow(exchange, row, { rows, current, passesBox }) {
  const verdict = (/** @type {"passed" | "failed"} */ word, /** @type {string} */ text) =>
    h(
      "button.chip",
      {
        type: "button",
        disabled: Boolean(link.lostAt),
        "aria-pressed": row.verdict === word,
        "aria-label": `${row.label}: ${text}`,
        onclick: inTurn(exchange, `${row.label}: ${text}`, () => answer(exchange, row, { verdict: word })),
      },
      text,
    );
  const isCurrent = row === current;
  const isPassed = passesBox && row.state === "asked";
  const shown = (isCurrent && draft("typed")) || row.value || (isThrow(row) ? "" : t("Choose"));
  const value = h(
    `button.${isThrow(row) ? "die" : "choice"}`,
    {
      type: "button",
      "aria-current": isCurrent,
      "aria-label": `${row.label}: ${shown}`,
      onclick: inTurn(exchange, row.label, () => moveTo(row)),
    },
    shown,
  );
  const controls = rows.includes(row)
    ? [
        row.kind === "test" && verdict("passed", t("Passed")),
        row.kind === "test" && verdict("failed", t("Failed")),
        value,
      ]
    : [h("small", {}, row.value || { passed: t("Passed"), failed: t("Failed"), "": "" }[row.verdict ?? ""])];
  return h(
    `.line.${row.state}.${isCurrent ? "current" : ""}`,
    { "data-key": keyOf(row) },
    h(
      "span.label",
      {},
      h("b", {}, row.label),
      h("small", {}, isPassed ? t("The gentlest, if you just go on") : row.needs),
      row.terms && h("small", {}, row.terms),
      row.outlook && h("small.outlook", {}, row.outlook),
    ),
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
 * Each side adds its own, and each entry counts at once.
 * @param {number} exchange
 * @param {import("./types.js").Field[]} fields
 */
function additions(exchange, fields) {
  const add = (/** @type {string} */ key, /** @type {string[]} */ values) =>
    showingAsSent(fields.find((field) => field.key === key)?.label || t("Modifiers"), async () => {
      const screen = location.hash;
      const { ok } = await send("add", { exchange, filled: { [key]: values } });
      setDraft(`sent ${key}`, String(values), screen);
      if (!ok && location.hash === screen) fill(key, undefined);
    });
  // An entry is this phone's own until the laptop shows it, and from then on the other side can change it.
  for (const { key, values } of fields) {
    const own = filling()[key];
    if (own && draft(`sent ${key}`, "unsent") === String(own) && String(values) === String(own))
      queueMicrotask(() => fill(key, undefined));
  }
  return h(
    ".card.fields.additions",
    {},
    h("small", {}, t("Until the blows are thrown, each side adds its own.")),
    fieldControls(fields, add),
  );
}

/**
 * What takes something back. It stands in the header, far from the keys.
 * @param {Table} table
 * @param {number} exchange
 */
export function fightTools({ seat }, exchange) {
  const { owns, lastAnswer } = seat.parts[exchange];
  return [
    seat.side &&
      actionButton("", t("Back"), () => step(exchange, "back", { answer: lastAnswer }), { disabled: !lastAnswer }),
    owns && actionButton("", t("Abandon"), () => send("abandon", { exchange })),
  ];
}

/**
 * @param {Table} table
 * @param {string} number
 */
export function fightScreen({ view, seat }, number) {
  const id = Number(number);
  // It has its result, or the same screen says why not.
  if (!view.open.includes(id)) {
    queueMicrotask(() => goOnTo("result", number));
    return [];
  }

  const fight = view.fights[id];
  const place = placeIn(id);
  const row = place.current;
  const choice = row && !isThrow(row) ? (row.kind === "box" ? boxChoice : officerChoice)(id, row) : undefined;
  const form = askedForm({ exchange: number });
  const fields = form?.fields ?? [];
  const isAdding = fields.length > 0 && Boolean(draft("adding"));
  const add = chip(`+ ${t("Add")}`, isAdding, () => setDraft("adding", isAdding ? "" : "yes"));
  add.classList.toggle("absent", fields.length === 0);
  const finish =
    seat.side &&
    !fight.asks &&
    h(
      ".bar",
      {},
      actionButton("primary", t("Finish"), () => step(id, "answer")),
    );
  return [
    h(
      ".spread.fight-title",
      {},
      h("h1", {}, fight.number > 0 && h("span.number", {}, String(fight.number)), fight.title),
      add,
      h("a.button.quiet", { href: "#units" }, t("Put aside")),
    ),
    h(".stack", {}, isAdding && additions(id, fields), choice?.top),
    h(
      ".card.form",
      { hidden: fight.rows.length === 0 },
      fight.rows.map((each) => formRow(id, each, place)),
    ),
    // Beneath the rows, which must not move under a finger when another player adds something.
    notices([
      ...(fight.added.length > 0 ? [fight.added.join(" · ")] : []),
      ...fight.notices,
      ...view.setUp.battle.sides
        .filter((side) => side.id === fight.asks && !row)
        .map((side) => t("Waiting for %1", side.name)),
    ]),
    h("p.muted", {}, row?.help),
    oddsOf(form),
    row && isThrow(row) ? !isAdding && keypad(id, row) : (choice?.bottom ?? finish),
  ];
}
