// Whose is what.

/** @import { Army, Table } from "./types.js" */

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
 * @param {Table} table
 * @param {string} side
 */
export function playsFor({ seat }, side) {
  return seat.side === side || seat.playsBoth;
}

/**
 * Where both sides act together, it is everyone's.
 * @param {Table} table
 */
export function isOurTurn(table) {
  return Boolean(table.seat.side) && (!table.view.turn.side || playsFor(table, table.view.turn.side));
}

/**
 * A pair who share a phone take their turns on it.
 * @param {Table} table
 */
export function actingArmy(table) {
  const [own, enemy] = armiesOf(table);
  return table.seat.playsBoth && table.view.turn.side === enemy.id ? enemy : own;
}

/**
 * The ids of the army's units that go by this player's name.
 * @param {Table} table
 * @param {Army} army
 */
export function unitsNamedMine({ view, seat }, army) {
  return army.troops.flatMap((troop) => troop.units).filter((id) => view.units[id].player === seat.name);
}

/**
 * Those, or all of them if there are none.
 * @param {Table} table
 * @param {Army} army
 */
export function myUnits(table, army) {
  const named = unitsNamedMine(table, army);
  return named.length > 0 ? named : army.troops.flatMap((troop) => troop.units);
}
