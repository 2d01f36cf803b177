// A staged battle's objectives, briefings and map, and then the club's own rules.

import { asked } from "./connection.js";
import { actionButton, begin } from "./controls.js";
import { h } from "./dom.js";
import { pictureAddress } from "./photograph.js";
import { clubReference } from "./reference.js";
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
    briefing?.map && h("img.map", { src: pictureAddress(briefing.map), alt: t("Map") }),
    ...(setUp.battle.isStaged ? (briefing?.paragraphs ?? []).map(paragraph) : []),
    setUp.battle.hasReference && clubReference(),
  ];
}
