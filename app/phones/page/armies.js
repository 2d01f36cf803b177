// The lists of units: mine, our side's and the enemy's. A tap opens a unit, and nothing is crossed from here.

import { actionButton, address, begin } from "./controls.js";
import { h } from "./dom.js";
import { settings } from "./memory.js";
import { smallSheet } from "./sheet.js";
import { markerButtons, smallTrack } from "./tracks.js";
import { t } from "./words.js";

/** @import { Army, Table, Unit } from "./types.js" */

/**
 * A watcher has the first army in the place of his own.
 * @param {Table} table
 * @returns {[own: Army, enemy: Army]}
 */
export function armiesOf({ view, seat }) {
  const [first, second] = view.setUp.battle.sides;
  return second.id === seat.side ? [second, first] : [first, second];
}

/**
 * The ids of the units that this player has chosen as his, or else of all his side's.
 * @param {Table} table
 */
export function myUnits(table) {
  const { troops } = armiesOf(table)[0];
  const chosen = troops.flatMap((troop) =>
    troop.units.filter((id) =>
      [`troop:${troop.id}`, `player:${table.view.units[id].player}`].some((key) => settings.mine.includes(key)),
    ),
  );
  return chosen.length > 0 ? chosen : troops.flatMap((troop) => troop.units);
}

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
export function unitConditions({ conditions = [], note }) {
  const badges = conditions.map((word) => h("span.badge.condition", {}, word));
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
export function unitSummary(id, unit) {
  const words = h("span.words", {}, h("span", {}, unit.strength), h("span", {}, unbroken(unit.facts)));
  return [
    unitTitle(id, unit),
    unitConditions(unit),
    h("span.summary", {}, unit.sheet && smallSheet(unit.sheet), unit.tracks?.map(smallTrack), words),
  ];
}

/**
 * @param {Table} table
 * @param {string} id
 */
function troopButtons({ view, seat }, id) {
  const { name, officers, moved, markers } = view.troops[id];
  if (officers === undefined) return h(".wrap", {}, markerButtons({ troop: id }, markers));
  const assign = (/** @type {string} */ from, /** @type {string} */ to) => () =>
    begin({ do: "assign", side: seat.side, from, to });
  return h(
    ".wrap",
    {},
    actionButton("square", "−", assign(id, "reserve"), {
      disabled: officers === 0,
      "aria-label": `${name}: ${t("From this troop to the reserve")}`,
    }),
    actionButton("square", "+", assign("reserve", id), {
      disabled: !view.sides[seat.side].reserve,
      "aria-label": `${name}: ${t("From the reserve to this troop")}`,
    }),
    markerButtons({ troop: id }, markers),
    moved === undefined && actionButton("", t("Move"), () => begin({ do: "move", troop: id })),
  );
}

/**
 * @param {Table} table
 * @param {Army} army
 * @param {string[] | undefined} only
 * @param {(id: string, unit: Unit) => HTMLElement} card
 * @param {boolean} [commands] Whether each troop has its buttons.
 */
export function troopList(table, army, only, card, commands = false) {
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
        h(".spread", {}, heading, commands && troopButtons(table, id)),
        h(
          ".cards",
          {},
          shown.map((unit) => card(unit, table.view.units[unit])),
        ),
      )
    );
  });
}

/**
 * @param {string} id
 * @param {Unit} unit
 */
function linkedCard(id, unit) {
  return h(`a.card.${unit.status}`, { href: address("unit", id), "data-key": id }, unitSummary(id, unit));
}

/** @param {Table} table */
export function myUnitsScreen(table) {
  const choose = settings.mine.length === 0 && h("a.button", { href: "#more" }, t("Choose my troops"));
  return [choose, ...troopList(table, armiesOf(table)[0], myUnits(table), linkedCard, true)];
}

/** @param {Table} table */
export function ourSideScreen(table) {
  const { view, seat } = table;
  const own = armiesOf(table)[0];
  const side = view.sides[own.id];
  const steps = h(
    ".wrap.fill",
    {},
    side.mayRally && actionButton("", t("Rally all"), () => begin({ do: "rally-all", side: own.id })),
    side.mayMove && actionButton("", t("Test all to move"), () => begin({ do: "move-all", side: own.id })),
    view.turn.side === own.id && h("a.button", { href: "#end" }, t("End half-bound")),
  );
  return [
    h("p", {}, side.strength),
    seat.side && steps,
    ...troopList(table, own, undefined, linkedCard, Boolean(seat.side)),
  ];
}

/** @param {Table} table */
export function enemyScreen(table) {
  const enemy = armiesOf(table)[1];
  const about = table.view.sides[enemy.id].strength ?? t("The enemy’s sheets are hidden.");
  return [h("p", {}, about), h(".enemy", {}, troopList(table, enemy, undefined, linkedCard))];
}
