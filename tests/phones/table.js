// What the tests of the page share: a laptop with a phone for each side, and ways of looking at a screen.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Laptop } from "./laptop.js";
import { launch, phoneAt } from "./phone.js";

export const browser = await launch();
after(() => browser.close());

/** A phone for each side. */
export async function table(t, scenario, ...flags) {
  const laptop = await Laptop.open(t, scenario, ...flags);
  const phones = [];
  for (const side of [
    laptop.state.troops.A.side,
    Object.keys(laptop.codes).find((id) => id !== laptop.state.troops.A.side),
  ]) {
    phones.push(await phoneAt(browser, `${laptop.url}#join/${laptop.codes[side]}`, side));
  }
  t.after(async () => {
    for (const phone of phones) await phone.context.close();
    assert.deepEqual(
      phones.flatMap((phone) => phone.errors),
      [],
    );
  });
  return [laptop, ...phones];
}

/** Controls that a finger cannot hit or a screen reader cannot name, and whatever runs off the side. */
export function faultsOf(page) {
  return page.evaluate(() => {
    const controls = [...document.querySelectorAll("a, button, input:not([hidden]), select")].filter(
      (it) => it.offsetParent,
    );
    const isSmall = (it) => Math.min(it.offsetWidth, it.offsetHeight) < 44;
    const isNameless = (it) => !(it.ariaLabel || it.textContent.trim() || it.labels?.length);
    const main = document.querySelector("main");
    return [
      ...controls.filter((it) => isSmall(it) || isNameless(it)).map((it) => it.outerHTML),
      ...(main.scrollWidth > main.clientWidth ? ["too wide"] : []),
    ];
  });
}

/** What lasts only a moment now stays, however slow the machine is. Timers already set still run. */
export function stopTimers(page) {
  return page.evaluate(() => void (globalThis.setTimeout = () => 0));
}

/** Whether all of it is within the part of the page that scrolls. */
export function isInView(locator) {
  return locator.evaluate((it) => {
    const [inner, outer] = [it, it.closest("main")].map((each) => each.getBoundingClientRect());
    return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  });
}
