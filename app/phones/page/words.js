import { settings } from "./memory.js";

export const languages = (document.documentElement.dataset.languages ?? "en").split(" ");

/** @type {Record<string, string>} */
let words = {};

export function language() {
  const wanted = [settings.language, ...navigator.languages.map((code) => code.slice(0, 2))];
  return wanted.find((code) => languages.includes(code)) ?? "en";
}

export async function loadWords() {
  words = await (await fetch(`/words/${language()}.json`)).json();
  document.documentElement.lang = language();
}

/**
 * Translates a string and fills its %1, %2. The string must be written out in the call: the laptop finds it there.
 * @param {string} text
 * @param {...(string | number)} values
 */
export function t(text, ...values) {
  return (words[text] ?? text).replace(/%(\d)/g, (_, place) => String(values[Number(place) - 1]));
}
