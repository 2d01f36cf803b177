// What this phone remembers by itself: its settings for good, and what is half typed until the tab is closed. Where the
// browser allows no storage, both last as long as the page.

/**
 * @typedef {object} Settings
 * @property {string} token
 * @property {string} code The one that gave that token.
 * @property {string} name
 * @property {string} language Empty follows the phone.
 * @property {string} lengths "cm", or empty for those of the rules.
 * @property {string} theme "light" or "dark". Empty follows the phone.
 */

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @returns {object}
 */
function recall(shelf) {
  try {
    return JSON.parse(window[shelf].getItem("battlesheet") ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {Shelf} shelf
 * @param {object} value
 */
function keep(shelf, value) {
  try {
    window[shelf].setItem("battlesheet", JSON.stringify(value));
  } catch {
    // It is still in memory.
  }
}

/** @type {Settings} */
export const settings = { token: "", code: "", name: "", language: "", lengths: "", theme: "" };

/** Tabs share their settings, so each takes in what another has stored before it writes or gives up its seat. */
export function recallSettings() {
  Object.assign(settings, recall("localStorage"));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  recallSettings();
  keep("localStorage", Object.assign(settings, changes));
}

let drafts = /** @type {Record<string, Record<string, string>>} */ (recall("sessionStorage"));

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
 * @param {string} [screen] Its address.
 */
export function setDraft(key, value, screen = location.hash) {
  drafts[screen] = { ...drafts[screen], [key]: value };
  keep("sessionStorage", drafts);
}

/**
 * Takes what has been sent out of a field, and leaves whatever has been typed since.
 * @param {string} key
 * @param {string} sent
 * @param {string} screen
 */
export function clearSent(key, sent, screen) {
  const now = drafts[screen]?.[key] ?? "";
  if (now.startsWith(sent)) setDraft(key, now.slice(sent.length).trimStart(), screen);
}

/** @param {string} [screen] With none, those of every screen. */
export function dropDraft(screen) {
  if (screen === undefined) drafts = {};
  else delete drafts[screen];
  keep("sessionStorage", drafts);
}

recallSettings();
