// The lists of units: mine, our side's and the enemy's. A tap opens a unit, and nothing is crossed from here.

import { orderButton, ordersOf } from "./aim.js";
import { actionButton, address, begin } from "./controls.js";
import { h } from "./dom.js";
import { actingArmy, armiesOf, isOurTurn, myUnits, playsFor, unitsNamedMine } from "./players.js";
import { smallSheet } from "./sheet.js";
import { counterButtons, markerButtons, smallTrack } from "./tracks.js";
import { doneBar, turnCard } from "./turn.js";
import { t } from "./words.js";

/** @import { Army, Table, Unit } from "./types.js" */

/**
 * @param {string} id
 * @param {Unit} unit
 */
export function unitTitle(id, unit) {
  const sign = { steady: "", "falling-back": "↩ ", destroyed: "✕ ", waiting: "" }[unit.status];
  return h(
    "span.title",
    {},
    h("bdi.id", {}, id),
    " ",
    h("bdi.name", {}, unit.name),
    unit.state && h(`span.badge.${unit.status}`, {}, sign + unit.state),
  );
}

/** @param {Unit} unit */
export function unitConditions({ conditions = [], counters = [], note }) {
  const badges = [...counters.map(({ name, value }) => `${name} ${value}`), ...conditions].map((word) =>
    h("span.badge.condition", {}, word),
  );
  return h("span.wrap.conditions", {}, badges, note && h("i", {}, note));
}

/**
 * So that a line breaks only between facts.
 * @param {string} facts
 */
function unbroken(facts) {
  return facts
    .split(" · ")
    .map((fact) => fact.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/**
 * @param {string} id
 * @param {Unit} unit
 */
function unitSummary(id, unit) {
  const words = h("span.words", {}, h("span", {}, unit.strength), h("span", {}, unbroken(unit.facts)));
  return [
    unitTitle(id, unit),
    unitConditions(unit),
    h("span.summary", {}, unit.sheet && smallSheet(unit.sheet), unit.tracks?.map(smallTrack), words),
  ];
}

/**
 * @param {Table} table
 * @param {string} side
 * @param {string} id
 */
function troopButtons({ view }, side, id) {
  const { name, officers, moved, markers, counters } = view.troops[id];
  const records = [...counterButtons({ troop: id }, counters), ...markerButtons({ troop: id }, markers)];
  if (officers === undefined) return h(".wrap", {}, records);
  const assign = (/** @type {string} */ from, /** @type {string} */ to) => () =>
    begin({ do: "assign", side, from, to });
  return h(
    ".wrap",
    {},
    actionButton("counts", "−", assign(id, "reserve"), {
      disabled: officers === 0,
      "aria-label": `${name}: ${t("From this troop to the reserve")}`,
    }),
    h("small.reserve", {}, t("Reserve: %1", view.sides[side].reserve ?? 0)),
    actionButton("counts", "+", assign("reserve", id), {
      disabled: !view.sides[side].reserve,
      "aria-label": `${name}: ${t("From the reserve to this troop")}`,
    }),
    records,
    moved === undefined && actionButton("", t("Move"), () => begin({ do: "move", troop: id })),
  );
}

/**
 * @param {Table} table
 * @param {Army} army
 * @param {string[] | undefined} only
 */
function troopList(table, army, only) {
  return army.troops.map(({ id, units }) => {
    const shown = units.filter((unit) => only?.includes(unit) ?? true);
    const { name, chain, command, moved } = table.view.troops[id];
    const move = moved === undefined ? "" : moved ? `✓ ${t("moves in full")}` : `✗ ${t("failed to move")}`;
    const heading = h(
      "h2",
      {},
      chain && h("small", {}, chain),
      h("bdi", {}, name),
      h("small", {}, [command, move].filter(Boolean).join(" · ")),
    );
    return (
      (shown.length > 0 || !only) &&
      h(
        "section.troop",
        { "data-key": id },
        h(".spread", {}, heading, playsFor(table, army.id) && troopButtons(table, army.id, id)),
        h(
          ".cards",
          {},
          shown.map((unit) => card(table, unit)),
        ),
      )
    );
  });
}

/**
 * In its own turn, a unit's card has the orders that take a target, so that a fight begins with one tap.
 * @param {Table} table
 * @param {string} id
 */
function card(table, id) {
  const { view } = table;
  const unit = view.units[id];
  const acts = playsFor(table, unit.side) && [unit.side, ""].includes(view.turn.side);
  const orders = acts ? ordersOf(table, id).filter((order) => order.target) : [];
  const numbers = view.open
    .map((open) => view.fights[open])
    .filter(({ number, units }) => number > 0 && units.includes(id));
  return h(
    `.card.unit.${unit.status}`,
    { "data-key": id },
    h(
      "a",
      { href: address("unit", id) },
      unitSummary(id, unit),
      numbers.map(({ number }) => h("small", {}, t("in fight %1", number))),
    ),
    h(
      ".orders",
      {},
      orders.map((order) => orderButton(order, id, "", `${order.name}: ${id}`)),
    ),
  );
}

/** @param {Table} table */
export function myUnitsScreen(table) {
  const army = actingArmy(table);
  const choose =
    unitsNamedMine(table, armiesOf(table)[0]).length === 0 && h("a.button", { href: "#more" }, t("Choose my troops"));
  const counters = counterButtons({ side: army.id }, table.view.sides[army.id].counters);
  return [
    h(".stack", {}, choose, turnCard(table), counters),
    ...troopList(table, army, myUnits(table, army)),
    doneBar(table),
  ];
}

/** @param {Table} table */
export function ourSideScreen(table) {
  const { sides, turn } = table.view;
  const own = armiesOf(table)[0];
  const end =
    isOurTurn(table) &&
    h("a.button", { href: `#end/${turn.halfBounds}` }, turn.side ? t("End half-bound") : t("End bound"));
  return [h(".spread", {}, h("p", {}, sides[own.id].strength), end), ...troopList(table, own, undefined)];
}

/** @param {Table} table */
export function enemyScreen(table) {
  const enemy = armiesOf(table)[1];
  const about = table.view.sides[enemy.id].strength ?? t("The enemy’s sheets are hidden.");
  return [h("p", {}, about), h(".enemy", {}, troopList(table, enemy, undefined))];
}
