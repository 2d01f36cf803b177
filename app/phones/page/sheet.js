// Draws a unit's pyramids. Which boxes a cross takes with it is the laptop's to say.

import { link } from "./connection.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { Box } from "./types.js" */

/**
 * @param {Box[]} boxes
 * @param {Box} box
 */
export function hasBox(boxes, box) {
  return boxes.some((each) => String(each) === String(box));
}

/**
 * @param {string[]} sets
 * @param {(box: Box, isCrossed: boolean) => HTMLElement} drawBox
 */
function pyramids(sets, drawBox) {
  return sets.map((text, set) => {
    const rows = text.split("/");
    const drawRow = (/** @type {string} */ row, /** @type {number} */ fromTop) =>
      h(
        "span.row",
        {},
        [...row].map((mark, place) => drawBox([set + 1, rows.length - fromTop, place + 1], mark === "x")),
      );
    return h("span.set", {}, rows.map(drawRow));
  });
}

/**
 * To look at. A screen reader is told how many boxes are crossed.
 * @param {string[]} sets
 * @param {Box[]} [fresh] Those to pick out.
 */
export function smallSheet(sets, fresh = []) {
  const marks = sets.join("").replaceAll("/", "");
  const label = t("%1 of %2 boxes crossed", marks.replaceAll("o", "").length, marks.length);
  const drawBox = (/** @type {Box} */ box, /** @type {boolean} */ isCrossed) =>
    h(`span.box.${isCrossed ? "crossed" : ""}.${hasBox(fresh, box) ? "fresh" : ""}`);
  return h("span.sheet.small", { role: "img", "aria-label": label }, pyramids(sets, drawBox));
}

/**
 * With a button for each box.
 * @param {string[]} sets
 * @param {(look: string, box: Box, isCrossed: boolean, attributes: import("./dom.js").Attributes) => HTMLElement} button
 */
export function largeSheet(sets, button) {
  const bands = link.view?.setUp.battle.bands ?? [];
  const drawBox = (/** @type {Box} */ box, /** @type {boolean} */ isCrossed) =>
    button(isCrossed ? "box.crossed" : "box", box, isCrossed, {
      "data-band": bands[box[1] - 1],
      "aria-label": t("Set %1, row %2, box %3", ...box),
      "aria-pressed": isCrossed,
    });
  return h(".sheet.large", {}, pyramids(sets, drawBox));
}
