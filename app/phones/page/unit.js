// One unit: what it can do, and its sheet and roster to mark.

import { unitConditions, unitTitle } from "./armies.js";
import { actionButton, address, begin, undoMine } from "./controls.js";
import { h } from "./dom.js";
import { largeSheet } from "./sheet.js";
import { largeTrack, markerButtons } from "./tracks.js";
import { t } from "./words.js";

/** @import { Table, Unit } from "./types.js" */

/**
 * @param {string} id
 * @param {Unit} unit
 */
function roster(id, { figures, figuresPerStand = 1, strength }) {
  if (!figures) return undefined;
  const [living, full] = figures;
  const lose = (/** @type {string} */ text, /** @type {number} */ count) =>
    actionButton("", text, () => begin({ do: "casualties", unit: id, figures: count }), {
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
 * @param {Table} table
 * @param {string} id
 */
export function unitScreen({ view, seat }, id) {
  const unit = view.units[id];
  if (!unit) return [h("p", {}, t("That is no longer there."))];
  const isOurs = unit.side === seat.side;
  const verbButton = (/** @type {string} */ verb) =>
    ["morale", "rally"].includes(verb)
      ? actionButton("", view.setUp.battle.verbs[verb], () => begin({ do: verb, unit: id }))
      : h("a.button.primary", { href: address("aim", verb, id) }, view.setUp.battle.verbs[verb]);
  const sheet =
    unit.sheet &&
    largeSheet(unit.sheet, (look, box, isCrossed, attributes) =>
      actionButton(look, "", () => begin({ do: isCrossed ? "restore" : "cross", unit: id, box }), {
        ...attributes,
        disabled: !isOurs,
      }),
    );
  return [
    h(isOurs ? "h1" : "h1.enemy", {}, unitTitle(id, unit)),
    h("p.muted", {}, [unit.facts, unit.strength, unit.player, unit.notes].filter(Boolean).join(" · ")),
    isOurs && h(".wrap.fill", {}, unit.verbs?.map(verbButton)),
    unitConditions(unit),
    isOurs && unit.markers && h(".wrap", {}, markerButtons({ unit: id }, unit.markers)),
    sheet && h(".card", {}, sheet),
    ...(unit.tracks ?? []).map((track) => largeTrack(id, track, isOurs)),
    isOurs && roster(id, unit),
    isOurs && actionButton("", t("Undo mine"), undoMine),
  ];
}
