// Makes elements, and brings the page up to date with new ones. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

const handlers = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);

/**
 * @param {string} tag With any classes, such as "button.primary".
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name || "div");
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [key]: value });
    else if (key.startsWith("aria-") && value !== undefined) element.setAttribute(key, String(value));
    else if (value !== undefined && value !== false) element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...children.flat().flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * Changes `shown` to match `wanted`, and keeps the elements that it can: a finger or the keyboard may be on one.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function update(shown, wanted) {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  after.forEach((node, index) => {
    const old = before[index];
    if (!old) shown.append(node);
    else if (old instanceof Text && node instanceof Text) old.data = node.data;
    else if (old instanceof HTMLElement && node instanceof HTMLElement && isSameThing(old, node)) updateOne(old, node);
    else old.replaceWith(node);
  });
  for (const old of before.slice(after.length)) old.remove();
}

/**
 * A tap that began on one unit must not end on another that has taken its place.
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function isSameThing(one, other) {
  return one.tagName === other.tagName && one.dataset.key === other.dataset.key;
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
function updateOne(shown, wanted) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  for (const handler of handlers) Object.assign(shown, { [handler]: wanted[handler] });
  if (
    shown instanceof HTMLInputElement &&
    wanted instanceof HTMLInputElement &&
    shown.type !== "file" &&
    shown.value !== wanted.value
  ) {
    shown.value = wanted.value;
  }
  update(shown, wanted);
  if (shown instanceof HTMLSelectElement) {
    const chosen = [...shown.options].findIndex((option) => option.defaultSelected);
    if (chosen >= 0 && shown.selectedIndex !== chosen) shown.selectedIndex = chosen;
  }
}
