// A staged battle: its objectives, its briefings and its map.

import { asked } from "./connection.js";
import { actionButton, begin } from "./controls.js";
import { h } from "./dom.js";
import { language, t } from "./words.js";

/** @import { Briefing, Objective, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Objective} objective
 */
function holders({ view, seat }, { id, name, heldBy }) {
  const button = (/** @type {{id: string, name: string}} */ side) =>
    actionButton("chip", side.name, () => begin({ do: "hold", objective: id, side: side.id || null }), {
      "aria-pressed": side.id === heldBy,
      disabled: !seat.side,
    });
  const sides = [...view.setUp.battle.sides, { id: "", name: t("Nobody") }];
  return h("fieldset", { "data-key": id }, h("legend", {}, name), h(".wrap", {}, sides.map(button)));
}

/** @type {WeakMap<Briefing, string>} */
const maps = new WeakMap();

/**
 * Made once, since the screen is drawn again whenever the battle moves.
 * @param {Briefing} briefing
 */
function mapAddress(briefing) {
  const bytes = () => Uint8Array.from(atob(briefing.map ?? ""), (each) => each.charCodeAt(0));
  if (!maps.has(briefing)) maps.set(briefing, URL.createObjectURL(new Blob([bytes()])));
  return maps.get(briefing);
}

/** @param {Table} table */
export function scenarioScreen(table) {
  const { turn, setUp } = table.view;
  /** @type {Briefing | undefined} */
  const briefing = asked("briefing", { language: language() }, true);
  const paragraph = (/** @type {string} */ text) => h("p.prose", { dir: "auto" }, text);
  return [
    turn.result && h(".card.result", {}, h("h1", {}, turn.result), h("p", {}, turn.why)),
    setUp.objectives &&
      h(
        ".card.fields",
        {},
        setUp.objectives.map((objective) => holders(table, objective)),
      ),
    briefing?.own && h(".card", {}, h("h2", {}, t("Briefing for this side only")), paragraph(briefing.own)),
    briefing?.map && h("img.map", { src: mapAddress(briefing), alt: t("Map") }),
    ...(briefing?.paragraphs ?? []).map(paragraph),
  ];
}
