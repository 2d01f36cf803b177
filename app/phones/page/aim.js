// Before the dice: a unit's orders, the target, and then whatever else the order needs.

import { actionButton, address, goOnTo, notices, sendAndFollow, sums } from "./controls.js";
import { h } from "./dom.js";
import { askedForm, fieldControls, filling, oddsOf } from "./fields.js";
import { t } from "./words.js";

/** @import { Army, Order, Table } from "./types.js" */

/** The order that this phone last gave, which is the likeliest for the next unit. */
export let lastOrder = "";

/**
 * @param {string} order
 * @param {string} unit
 * @param {string} target
 * @param {import("./types.js").Filling} filled
 * @param {boolean} replaces
 */
function give(order, unit, target, filled, replaces) {
  if (target) lastOrder = order;
  return sendAndFollow("order", { order, unit, target, filled }, replaces);
}

/**
 * Those that the unit can be given now.
 * @param {Table} table
 * @param {string} id
 */
export function ordersOf({ view }, id) {
  return view.setUp.battle.orders.filter((order) => view.units[id].orders?.includes(order.id));
}

/**
 * A link to the order's next step, or a button if it has none.
 * @param {Order} order
 * @param {string} unit
 * @param {string} look
 * @param {string} label
 */
export function orderButton(order, unit, look, label) {
  const attributes = { "aria-label": label, "data-key": `${order.id} ${unit}` };
  if (!order.target && order.fields === "aiming")
    return actionButton(look, order.name, () => give(order.id, unit, "", {}, false), attributes);
  return h(
    `a.button.${look}`,
    { ...attributes, href: address(order.target ? "aim" : "prepare", order.id, unit) },
    order.name,
  );
}

/**
 * Many units at once, a troop to a row, so that a large army needs no scrolling.
 * @param {Table} table
 * @param {Army} army
 * @param {(id: string) => HTMLElement | false} cell
 */
export function unitGrid({ view }, army, cell) {
  const filled = (/** @type {string} */ id) => {
    const element = cell(id);
    if (!element) return false;
    const { name, status, hasActed } = view.units[id];
    element.classList.add("cell", status, hasActed ? "acted" : "fresh");
    element.setAttribute("aria-label", `${id} ${name}`);
    element.replaceChildren(
      h("b", {}, (status === "falling-back" ? "↩" : hasActed ? "✓" : "") + id),
      h("small", {}, name),
    );
    return element;
  };
  return h(
    ".grid",
    {},
    army.troops.map(({ id, units }) => h(".cells", { "data-key": id }, units.map(filled))),
  );
}

/**
 * @param {Table} table
 * @param {string} orderId
 * @param {string} id
 */
export function aimScreen(table, orderId, id) {
  const { units, setUp, sides } = table.view;
  const order = setUp.battle.orders.find((each) => each.id === orderId);
  const unit = units[id];
  const army = setUp.battle.sides.find((each) => (each.id === unit?.side) === (order?.target === "friend"));
  if (!order || !unit || !army) return [h("p", {}, t("That is no longer there."))];

  // With real dice the fight stays open, and whatever else it needs can be added there.
  const goesAhead = order.fields === "aiming" || (order.fields === "either" && sides[unit.side].ownDice);
  const cell = (/** @type {string} */ target) => {
    const pick = async () =>
      goesAhead ? give(orderId, id, target, filling(), true) : goOnTo("prepare", orderId, id, target);
    const isThere = target !== id && !["destroyed", "waiting"].includes(units[target].status);
    return (
      isThere && actionButton("", "", pick, { "data-key": target, "aria-label": `${order.name}: ${id} → ${target}` })
    );
  };
  const form = order.fields === "aiming" ? askedForm({ order: orderId, unit: id }) : undefined;
  return [
    h("p", {}, h("b", {}, t("%1: %2", order.name, `${id} ${unit.name}`)), " · ", t("Which unit is the target?")),
    h(order.target === "enemy" ? ".enemy" : "", {}, unitGrid(table, army, cell)),
    // At the foot, so that nothing moves under a finger when they come.
    h(
      ".bar.fields",
      {},
      form?.warnings?.length ? notices(form.warnings) : undefined,
      fieldControls(form?.fields ?? []),
    ),
  ];
}

/**
 * @param {Table} _table
 * @param {string} order
 * @param {string} unit
 * @param {string} [target]
 */
export function prepareScreen(_table, order, unit, target = "") {
  const form = askedForm({ order, unit, target, filled: JSON.stringify(filling()) });
  if (!form?.ok) return [h("p", {}, form?.cause)];
  const others = form.fields
    .filter(({ kind }) => kind === "button")
    .map(({ key, label }) =>
      actionButton("", label, () => give(order, unit, target, { ...filling(), [key]: ["on"] }, true)),
    );
  return [
    h("h1", {}, form.heading),
    h(".card.fields", {}, fieldControls(form.fields)),
    notices(form.warnings),
    h("p.muted.prose", {}, form.note),
    oddsOf(form),
    sums(form.sums),
    h(
      ".bar",
      {},
      others,
      actionButton("primary", form.go, () => give(order, unit, target, filling(), true)),
    ),
  ];
}
