// What this phone remembers by itself: its settings for good, and what is half typed until the tab is closed.

/**
 * @typedef {object} Settings
 * @property {string} token
 * @property {string} code The one that gave that token.
 * @property {string} name
 * @property {string} language Empty follows the phone.
 * @property {string} lengths "cm", or empty for those of the rules.
 * @property {string} theme "light" or "dark". Empty follows the phone.
 * @property {string[]} mine "troop:A" or "player:Ann". None means the whole side.
 */

/** @type {Settings} */
export const settings = {
  ...{ token: "", code: "", name: "", language: "", lengths: "", theme: "", mine: [] },
  ...JSON.parse(localStorage.getItem("battlesheet") ?? "{}"),
};

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  localStorage.setItem("battlesheet", JSON.stringify(Object.assign(settings, changes)));
}

/** @type {Record<string, Record<string, string>>} */
const drafts = JSON.parse(sessionStorage.getItem("drafts") ?? "{}");

/**
 * A field of the screen in view.
 * @param {string} key
 * @param {string} [otherwise]
 */
export function draft(key, otherwise = "") {
  return drafts[location.hash]?.[key] ?? otherwise;
}

/**
 * @param {string} key
 * @param {string} value
 */
export function setDraft(key, value) {
  drafts[location.hash] = { ...drafts[location.hash], [key]: value };
  sessionStorage.setItem("drafts", JSON.stringify(drafts));
}

/** @param {string} screen Its address. */
export function dropDraft(screen) {
  delete drafts[screen];
  sessionStorage.setItem("drafts", JSON.stringify(drafts));
}
