// Draws the records of a club's own rules: tracks and markers.

import { actionButton, begin } from "./controls.js";
import { h } from "./dom.js";

/** @import { Marker, Track } from "./types.js" */

/**
 * @param {Track} track
 * @param {number} place
 */
function boxLook({ marked, boxes }, place) {
  return `box.${place < marked ? "crossed" : ""}.${boxes[place][2] ? "threshold" : ""}`;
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
 */
export function largeTrack(unit, track, isOurs) {
  const buttons = track.boxes.map(([boxes, value, state], place) =>
    actionButton(
      boxLook(track, place),
      place < track.marked ? "" : value,
      () => begin({ do: "mark", unit, track: track.id, boxes }),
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
