// A player's own turn: the tests that he has yet to take, who acts next, "I'm done", and the end of the half-bound.

import { lastOrder, orderButton, ordersOf, unitGrid } from "./aim.js";
import { asked, send } from "./connection.js";
import { actionButton, begin, chip, goOnTo, notices } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { actingArmy, isOurTurn, myUnits } from "./players.js";
import { t } from "./words.js";

/** @import { Table, Tally } from "./types.js" */

/** @param {Table} table */
export function turnCard({ seat }) {
  const step = (/** @type {import("./types.js").Step} */ { name, count, action }) =>
    h(
      ".spread",
      { "data-key": name },
      h("span.label", {}, h("b", {}, name), h("small", {}, count)),
      actionButton("primary", t("Throw"), () => begin(action), { "aria-label": `${name}: ${t("Throw")}` }),
    );
  return seat.steps.length > 0 && h(".card.stack", {}, seat.steps.map(step));
}

/**
 * The last of a side to be done goes on to end the half-bound.
 * @param {Table} table
 */
export function doneBar(table) {
  const { view, seat } = table;
  const say = async () => {
    const { ok } = await send("seat", { doneIn: seat.isDone ? null : view.turn.halfBounds });
    if (ok && !seat.isDone && table.now()?.seat.othersNotDone === 0) location.hash = `#end/${view.turn.halfBounds}`;
  };
  return (
    isOurTurn(table) &&
    h(
      ".bar",
      {},
      actionButton("chip", seat.isDone ? `✓ ${t("Done")}` : t("I’m done"), say, { "aria-pressed": seat.isDone }),
      seat.isDone &&
        h("a.button", { href: `#end/${view.turn.halfBounds}` }, view.turn.side ? t("End half-bound") : t("End bound")),
    )
  );
}

/**
 * Beneath a result: the same order for another unit is one tap away.
 * @param {Table} table
 */
export function nextOrder(table) {
  const army = actingArmy(table);
  const mine = myUnits(table, army);
  const orders = table.view.setUp.battle.orders.filter(
    (order) => order.target && mine.some((id) => table.view.units[id].orders?.includes(order.id)),
  );
  const chosen = orders.find(({ id }) => id === draft("order", lastOrder)) ?? orders[0];
  if (!chosen) return [];
  const cell = (/** @type {string} */ id) =>
    mine.includes(id) && ordersOf(table, id).includes(chosen) && orderButton(chosen, id, "", id);
  return [
    h(
      ".wrap",
      {},
      h("small", {}, t("Next")),
      orders.map((order) => chip(order.name, order === chosen, () => setDraft("order", order.id))),
    ),
    unitGrid(table, army, cell),
  ];
}

/**
 * @param {Table} table
 * @param {string} halfBounds Those that had ended when the player came here.
 */
export function endScreen(table, halfBounds) {
  const { turn } = table.view;
  /** @type {Tally | undefined} */
  const tally = asked("tally");
  if (!isOurTurn(table) || String(turn.halfBounds) !== halfBounds)
    return [h("p", {}, t("The half-bound has been ended."))];
  if (!tally) return [];
  const row = (/** @type {string[]} */ cells, /** @type {number} */ place) =>
    h(
      "tr",
      {},
      cells.map((cell, column) => h(place === 0 || column === 0 ? "th" : "td", {}, cell)),
    );
  // Whatever it brings is news for those whom it concerns.
  const end = async () => (await send("open", { action: turn.ending })).ok && goOnTo("units");
  return [
    h("h1", {}, tally.question),
    h(".card", {}, h("table.sums", {}, h("tbody", {}, tally.rows.map(row)))),
    notices(tally.warnings),
    h(".wrap.fill", {}, h("a.button", { href: "#units" }, t("Not yet")), actionButton("primary", t("End it"), end)),
  ];
}
