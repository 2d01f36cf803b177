// Draws the records of a club's own rules: tracks, counters and markers.

import { actionButton, begin } from "./controls.js";
import { h } from "./dom.js";

/** @import { Counter, Marker, Track } from "./types.js" */

/**
 * @param {Track} track
 * @param {number} place
 */
function boxLook({ marked, groups, boxes }, place) {
  let end = 0;
  const endsModel = groups.some((size) => (end += size) === place + 1);
  return `box.${place < marked ? "crossed" : ""}.${boxes[place][2] ? "threshold" : ""}.${endsModel ? "parted" : ""}`;
}

/** @param {Track} track */
export function smallTrack(track) {
  const boxes = track.boxes.map((_, place) => h(`span.${boxLook(track, place)}`));
  return h("span.track", {}, h("span.sheet.row", { "aria-hidden": true }, boxes), h("small", {}, track.text));
}

/**
 * A tap marks up to that box, or clears back through it.
 * @param {string} unit
 * @param {Track} track
 * @param {boolean} isOurs
 * @param {() => {from?: string}} credit
 */
export function largeTrack(unit, track, isOurs, credit) {
  const buttons = track.boxes.map(([to, value, state], place) =>
    actionButton(
      boxLook(track, place),
      place < track.marked ? "" : value || (track.groups.length === 0 && place % 5 === 4 ? String(place + 1) : ""),
      () => begin({ do: "mark", unit, track: track.id, to, ...credit() }),
      {
        disabled: !isOurs,
        "aria-pressed": place < track.marked,
        "aria-label": [`${track.name} ${place + 1}`, value, state].filter(Boolean).join(", "),
      },
    ),
  );
  const states = track.boxes.flatMap(([, , state], place) => (state ? [`${place + 1}: ${state}`] : []));
  return h(
    ".card.stack",
    { "data-key": track.id },
    h("b", {}, track.text),
    h(".sheet.large.row", {}, buttons),
    states.length > 0 && h("small", {}, states.join(" · ")),
  );
}

/**
 * @param {{unit: string} | {troop: string}} bearer
 * @param {Marker[]} [markers]
 */
export function markerButtons(bearer, markers = []) {
  return markers.map(({ id, name, isSet }) =>
    actionButton("chip", name, () => begin({ do: "set-marker", ...bearer, marker: id, on: !isSet }), {
      "aria-pressed": isSet,
    }),
  );
}

/**
 * @param {{unit: string} | {troop: string} | {side: string}} bearer
 * @param {Counter[]} [counters]
 * @param {() => {from?: string}} [credit]
 */
export function counterButtons(bearer, counters = [], credit = () => ({})) {
  return counters.map(({ id, name, value, least, most }) => {
    const step = (/** @type {string} */ sign, /** @type {number} */ add) =>
      actionButton("counts", sign, () => begin({ do: "count", ...bearer, counter: id, add, ...credit() }), {
        disabled: value + add < least || value + add > most,
        "aria-label": `${name} ${sign}1`,
        "data-key": Object.values(bearer)[0],
      });
    return h(
      ".wrap.counter",
      { "data-key": id },
      h("span", {}, name),
      step("−", -1),
      h("output", {}, String(value)),
      step("+", 1),
    );
  });
}
