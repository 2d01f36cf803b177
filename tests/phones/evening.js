// Three phones play a bound, and go on into the evening's next battle. PhonesTest runs this beside the real window.

import assert from "node:assert/strict";
import { launch, phoneAt } from "./phone.js";

const [redAddress, blueAddress] = process.argv.slice(2);
const browser = await launch();
try {
  const kit = await phoneAt(browser, redAddress, "Kit");
  const max = await phoneAt(browser, redAddress, "Max");
  const ren = await phoneAt(browser, blueAddress, "Ren");
  await kit.tap("Choose my troops", "Left wing", "My units");
  await max.tap("Choose my troops", "Centre", "My units");
  for (const [phone, troop] of [
    [kit, "Left wing"],
    [max, "Centre"],
  ]) {
    await phone.sees("1 troop");
    await phone.tap("Move tests: Throw", `${troop} moves: Passed`);
  }

  // Two fights are open at once, and Ren answers each.
  await kit.tap(/^A1 /, /^G3 /, "A1’s control: Passed", "6", "4");
  await max.tap("My units", "Charge: C3", /^J3 /, "C3 closes: Failed");
  await max.sees("halts short of contact.");
  await ren.tap(/A1 fires on G3.*Answer/, "Gentlest", "G3’s morale: Failed", /^Left wing/);
  await kit.sees("G3 Heavy horse falls back.");

  await kit.tap("I’m done");
  await kit.sees("✓ Done");
  await max.tap("I’m done", "End it");
  await ren.tap(
    "Rallies: Throw",
    "G3 rallies: Passed",
    /^G2 /,
    /^A2 /,
    "G2’s control: Passed",
    "9",
    "9",
    "A2’s morale: Passed",
  );
  await kit.page.locator(".news", { hasText: "G2 fires on A2" }).waitFor();
  await ren.tap("I’m done", "End it");
  await max.sees("Bound 2");
  assert.equal(await max.page.locator(".news").count(), 0);

  console.log("next battle");
  await kit.page.locator(".news").waitFor({ state: "detached" });
  await kit.page.locator("main:not(.stale)").waitFor();
  await kit.tap("Move tests: Throw", "Left wing moves: Passed");
  await kit.sees("Left wing moves 2");
  assert.deepEqual(
    [kit, max, ren].flatMap((phone) => phone.errors),
    [],
  );
} finally {
  await browser.close();
}
