// One unit: what it can do, and its sheet and roster to mark.

import { unitConditions, unitTitle } from "./armies.js";
import { orderButton, ordersOf } from "./aim.js";
import { actionButton, address, begin, sendAndFollow } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { playsFor } from "./players.js";
import { largeSheet } from "./sheet.js";
import { equipment } from "./reference.js";
import { counterButtons, largeTrack, markerButtons } from "./tracks.js";
import { t } from "./words.js";

/** @import { Table, Unit } from "./types.js" */

/**
 * @param {string} id
 * @param {Unit} unit
 * @param {() => {from?: string}} credit
 */
function roster(id, { figures, figuresPerStand = 1, strength }, credit) {
  if (!figures) return undefined;
  const [living, full] = figures;
  const lose = (/** @type {string} */ text, /** @type {number} */ count) =>
    actionButton("counts", text, () => begin({ do: "casualties", unit: id, figures: count, ...credit() }), {
      disabled: count > 0 ? living === 0 : living === full,
    });
  const stands =
    figuresPerStand > 1
      ? [lose(t("Take off a stand"), figuresPerStand), lose(t("Put back a stand"), -figuresPerStand)]
      : [];
  return h(
    ".pairs",
    {},
    h("p.muted.centred", {}, strength),
    lose(t("Take off a figure"), 1),
    lose(t("Put back a figure"), -1),
    stands,
  );
}

/**
 * The choice of the enemy that gets the credit for what is marked on a unit. It lasts for this half-bound.
 * @param {Table} table
 * @param {Unit} unit
 */
function dealerOf({ view }, unit) {
  const key = `from ${view.turn.halfBounds}`;
  const enemies = Object.entries(view.units).filter(([, it]) => it.side !== unit.side && it.status !== "waiting");
  const options = [["", t("Nobody")], ...enemies.map(([id, enemy]) => [id, `${id} ${enemy.name}`])].map(([id, name]) =>
    h("option", { value: id, selected: id === draft(key) }, name),
  );
  const onchange = (/** @type {Event} */ event) => setDraft(key, /** @type {HTMLSelectElement} */ (event.target).value);
  return {
    choice: h("label", {}, t("Done by"), h("select", { onchange }, options)),
    credit: () => (draft(key) ? { from: draft(key) } : {}),
  };
}

/**
 * @param {Table} table
 * @param {string} id
 */
export function unitScreen(table, id) {
  const unit = table.view.units[id];
  if (!unit) return [h("p", {}, t("That is no longer there."))];
  const isOurs = playsFor(table, unit.side);
  const buttons = (/** @type {boolean} */ isByHand) =>
    ordersOf(table, id)
      .filter((order) => order.isByHand === isByHand)
      .map((order) => orderButton(order, id, order.target ? "primary" : "", order.name));
  const sheet =
    unit.sheet &&
    largeSheet(unit.sheet, (look, box, isCrossed, attributes) =>
      actionButton(look, "", () => sendAndFollow("box", { unit: id, box, crosses: !isCrossed }), {
        ...attributes,
        disabled: !isOurs,
      }),
    );
  const { choice, credit } = dealerOf(table, unit);
  // A removal has a form of its own, which starts with the enemy that was chosen here.
  const carryCredit = () => {
    const { from } = credit();
    for (const order of ordersOf(table, id).filter(({ isByHand }) => isByHand && from))
      setDraft("filled", JSON.stringify({ from: [from] }), address("prepare", order.id, id));
  };
  return [
    h(isOurs ? "h1" : "h1.enemy", {}, unitTitle(id, unit)),
    h("p.muted", {}, [unit.facts, unit.strength, unit.player, unit.notes].filter(Boolean).join(" · ")),
    isOurs && h(".wrap.fill", {}, buttons(false)),
    unitConditions(unit),
    isOurs && unit.markers && h(".wrap", {}, markerButtons({ unit: id }, unit.markers)),
    isOurs && (unit.tracks || unit.counters) && choice,
    sheet && h(".card", {}, sheet),
    ...(unit.tracks ?? []).map((track) => largeTrack(id, track, isOurs, credit)),
    ...(isOurs ? counterButtons({ unit: id }, unit.counters, credit) : []),
    isOurs && roster(id, unit, credit),
    isOurs && h(".wrap.fill", { onclick: carryCredit }, buttons(true)),
    equipment(unit),
  ];
}
