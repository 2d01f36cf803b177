// A club's own game on phones: its procedures, counters, weapons and rules text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Laptop, sample } from "./laptop.js";
import { faultsOf, table } from "./table.js";

function clubGame() {
  const rules = JSON.parse(readFileSync(new URL("../../resources/rules/hit-tracks.json", import.meta.url)));
  rules.id = "house";
  rules.reference = "## Rivers\n<b>Fords</b> halve a move.";
  rules.counters = [
    { id: "fatigue", name: "Fatigue" },
    { id: "orders", name: "Orders", on: "side", start: 3 },
  ];
  rules.stats.push({ id: "range", name: "Range", of: "weapon" });
  rules.types[0].weapons = [{ name: "Musket", stats: { range: "18″" } }];
  return { ...sample("turnpike"), rules };
}

test("two phones play a procedure, each side its own handfuls", async (t) => {
  const [laptop, red, blue] = await table(t, clubGame(), "--own-dice");
  laptop.play({ do: "mark", unit: "D2", track: "hits", boxes: 2 });
  await red.tap("Shoot: A1", "Close range", /^D2 /);
  await red.sees("3 dice, 3+ each");
  await red.sees("4 − 1 Close range");
  assert.deepEqual(await faultsOf(red.page), []);
  await red.tap("2");
  await blue.tap(/A1 → D2.*Answer/);
  await blue.sees("2 dice, 4+ each");
  await blue.tap("1");
  await blue.sees(/Routs.*Retires one move.*Holds/);
  assert.deepEqual(await faultsOf(blue.page), []);
  await blue.tap("2");
  for (const phone of [red, blue]) await phone.sees("is removed (routed)");
  assert.equal(laptop.state.units.D2.removed, "routed");
});

test("a phone keeps counters, removes a unit, and looks up weapons and rules", async (t) => {
  const [laptop, red] = await table(t, clubGame());
  await red.tap("Orders −1", /^A1 /, "Fatigue +1");
  await red.sees("Fatigue 1");
  await red.sees("Musket");
  assert.deepEqual(await faultsOf(red.page), []);
  await red.tap("Remove", "captured", "Remove");
  await red.sees("is removed (captured)");
  const { units, sides } = laptop.state;
  assert.deepEqual([units.A1.counters.fatigue, units.A1.removed, sides.red.counters.orders], [1, "captured", 2]);
  await red.tap("Quick reference");
  await red.sees("<b>Fords</b> halve a move.");
  await red.sees("Adds 2 to its morale tests.");
  assert.deepEqual(await faultsOf(red.page), []);
});

test("a phone gives an enemy the credit for a mark, and can still clear it", async (t) => {
  const [laptop, red] = await table(t, clubGame());
  await red.tap(/^A1 /);
  await red.page.getByLabel("Done by").selectOption("D2");
  await red.tap("Hits 2");
  await red.sees("Hits 2 of");
  await red.tap("Hits 1");
  await red.sees("Hits 0 of");
  assert.deepEqual(await faultsOf(red.page), []);
  const { log } = await (await laptop.join("blue")).get("view");
  assert.match(JSON.stringify(Object.values(log)[0]), /D2/);
  await red.tap("Remove");
  await red.sees("Reason");
  assert.equal(await red.page.getByLabel("Done by").inputValue(), "D2");
});

test("with hidden sheets, a player is told what he needs and none of the enemy's terms", async (t) => {
  const scenario = clubGame();
  scenario.rules.procedures[0].steps[0].need = "4 + target.fatigue";
  const laptop = await Laptop.open(t, scenario, "--hide-enemy", "--own-dice");
  const [red, blue] = [await laptop.join("red"), await laptop.join("blue")];
  await blue.post("play", { action: { do: "count", unit: "D2", counter: "fatigue", add: 1 } });
  const { exchange } = await red.post("order", { order: "act shoot", unit: "A1", target: "D2" });
  const { text } = await red.get("view");
  assert.match(text, /3 dice, 5\+ each/);
  assert.doesNotMatch(text, /1 Fatigue/);
  await red.post("answer", { exchange, dice: { hits: 2 } });
  assert.equal((await blue.post("answer", { exchange, dice: { saves: 1 } })).done, true);
  assert.doesNotMatch((await red.get(`result?action=${exchange}`)).text, /Fatigue|Saves|Hits 1 of/);
  assert.match((await blue.get(`result?action=${exchange}`)).text, /Hits 1 of/);
});
