import { settings } from "./memory.js";

export const languages = (document.documentElement.dataset.languages ?? "en").split(" ");

/** @type {Record<string, string>} */
let words = {};

export function language() {
  const wanted = [settings.language, ...navigator.languages.map((code) => code.slice(0, 2))];
  return wanted.find((code) => languages.includes(code)) ?? "en";
}

/** Returns whether they came. Until they do, the page speaks English. */
export async function loadWords() {
  try {
    const response = await fetch(`/words/${language()}.json`);
    if (!response.ok) return false;
    words = await response.json();
    document.documentElement.lang = language();
    return true;
  } catch {
    return false;
  }
}

/**
 * Translates a string and fills its %1, %2. The string must be written out in the call: the laptop finds it there.
 * @param {string} text
 * @param {...(string | number)} values
 */
export function t(text, ...values) {
  return (words[text] ?? text).replace(/%(\d)/g, (_, place) => String(values[Number(place) - 1]));
}
