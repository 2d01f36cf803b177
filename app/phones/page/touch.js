// Keeps the page steady under a finger: a double tap counts once, and what matters stays in view.

import { h } from "./dom.js";

const doubleTapMilliseconds = 300;
const spareDigitMilliseconds = 600;
const fingerPixels = 44;

/**
 * The laptop answers sooner than a finger bounces, so the second tap of two would play again, or land on the next
 * screen. This covers the spot for a moment. Keys that are meant to be tapped twice have the class "repeats".
 * @param {MouseEvent} event
 */
export function shieldTap(event) {
  const control = event.target instanceof Element && event.target.closest("a, button");
  const isByKeyboard = event.detail === 0;
  if (!control || control.matches(".repeats") || isByKeyboard) return;
  cover(
    new DOMRect(event.clientX - fingerPixels / 2, event.clientY - fingerPixels / 2, fingerPixels, fingerPixels),
    doubleTapMilliseconds,
  );
}

/**
 * @param {DOMRect} area
 * @param {number} milliseconds
 */
function cover({ left, top, width, height }, milliseconds) {
  const shield = h(".shield", { "aria-hidden": true, onclick: () => {} });
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), milliseconds);
}

/** @type {Map<string, number>} How far down each list was left. */
const places = new Map();
/** @type {Element | null} */
let questionInView = null;

/**
 * A list comes back where it was left, and a fight shows each new question.
 * @param {() => void} redraw
 */
export function keepingPlace(redraw) {
  const before = document.querySelector("main");
  if (before?.dataset.list) places.set(before.dataset.list, before.scrollTop);
  const keys = document.querySelector(".keypad")?.getBoundingClientRect();
  redraw();
  // One digit too many must not land on whatever takes the keys' place.
  if (keys && !document.querySelector(".keypad")) cover(keys, spareDigitMilliseconds);
  const main = document.querySelector("main");
  if (main?.dataset.list && main !== before) main.scrollTop = places.get(main.dataset.list) ?? 0;
  if (question() !== questionInView) showQuestion();
}

function question() {
  return document.querySelector(".question, .line.current");
}

export function showQuestion() {
  questionInView = question();
  // A choice comes straight after the fight's title, which has the way out.
  if (questionInView?.matches(".question")) questionInView.closest("main")?.scrollTo(0, 0);
  else questionInView?.scrollIntoView({ block: "nearest" });
}
