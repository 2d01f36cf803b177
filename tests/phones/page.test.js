// The page, in a real browser, with several phones at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clubNightWithFigures, sample } from "./laptop.js";
import { faultsOf, isInView, stopTimers, table } from "./table.js";

test("a shot with real dice is six taps on one phone, and can be undone by name and redone", async (t) => {
  const [laptop, red, blue] = await table(t, sample("club-night"), "--own-dice");
  await red.tap("Fire: A1", /^G3 /, "A1’s control: Passed", "6", "4", "G3’s morale: Passed");
  assert.equal(red.taps, 6);
  await red.sees("G3 loses 1 Set");
  await red.tap("The sums");
  await red.sees("109");
  assert.equal(laptop.state.units.G3.setsLeft, 3);
  await blue.sees("1 of 61 Sets lost");

  await red.tap("Undo…");
  await red.sees("A1 fires on G3: 1 Set");
  await red.tap("Undo this");
  await blue.sees("0 of 61 Sets lost");
  await red.tap("Undo…", "Redo this");
  await blue.sees("1 of 61 Sets lost");
});

test("a charge grows, and is answered from two phones through a reload", async (t) => {
  const [laptop, red, blue] = await table(t, sample("club-night"), "--own-dice");
  await red.tap("Charge: A3", /^G3 /, "+ Add");
  await red.page.getByLabel("Support for A3").selectOption("A4");
  await red.sees("with A4 in support");
  assert.deepEqual(await faultsOf(red.page), []);
  await red.tap("+ Add", "A3 closes: Passed");
  await red.page.locator(".line.asked", { hasText: "A4 supports" }).waitFor();

  await blue.tap(/A3 charges G3/, "+ Add", /^G2 /);
  assert.equal(await blue.page.getByLabel("Support for A3").count(), 0);
  await red.sees("A4 supports · G2 fires");
  assert.equal(await red.page.locator(".line.asked b").innerText(), "G2’s control");
  assert.equal(await red.page.locator(".line.current b").innerText(), "A4 supports");
  await blue.tap("+ Add", "G2’s control: Failed", "0", "1");
  await red.page.locator(".line.asked", { hasText: "A3’s box" }).waitFor();
  await red.tap("A4 supports: Failed", "3");
  await red.page.getByRole("button", { name: "A3 hits: 3" }).waitFor();
  await red.page.reload();
  await red.tap("4");

  await blue.tap("Set 2, row 3, box 1");
  assert.deepEqual(await faultsOf(blue.page), []);
  await blue.tap("Cross these", "2", "0");
  await red.page.locator(".line.asked", { hasText: "A3’s box" }).waitFor();
  await red.tap("9", "0");
  await blue.page.locator(".line.asked", { hasText: "G3 to win" }).waitFor();
  assert.deepEqual(await faultsOf(blue.page), []);
  await blue.tap("0", "5", /^Left centre/);
  for (const phone of [red, blue]) await phone.sees("A3 wins. G3 falls back");
  await red.sees("G2 fires on A3: ");
  assert.deepEqual([laptop.state.units.G3.sheet[1], laptop.state.troops.H.officers], ["x/xx/xxx", 1]);
});

test("with the app's dice, a charge is set up first, and Already in contact keeps its defensive fire", async (t) => {
  const [, red] = await table(t, sample("club-night"));
  await red.tap(
    "Settings",
    "We choose our own boxes",
    "My units",
    "Charge: A3",
    /^G3 /,
    "G3 fires first",
    "Already in contact",
  );
  await red.sees(/G3 fires/);
  assert.doesNotMatch(await red.page.locator("main").innerText(), /closes/);
});

test("a volley", async (t) => {
  const [laptop, swedes, danes] = await table(t, sample("scanian-war"));
  await swedes.tap(/^A1 /, "Volley", /^D1 /);
  await swedes.page.getByLabel("Percentage", { exact: true }).fill("7,7");
  await swedes.sees("7.4");
  await swedes.tap("Fire the volley");
  await swedes.sees("Take off 1 stand. Malus 3.");
  // Its victim is told, on any screen, until he has seen it.
  await danes.tap("Log");
  await danes.page.reload();
  await danes.page.locator(".news", { hasText: "Take off 1 stand. Malus 3." }).waitFor();
  await danes.tap("Seen");
  await danes.page.locator(".news").waitFor({ state: "detached" });
  assert.equal(laptop.state.units.D1.figures, 89);
});

test("a bombardment, in centimetres and in German", async (t) => {
  const [laptop, british] = await table(t, sample("napoleonic"), "--own-dice");
  await british.tap("Settings", "cm", "Deutsch");
  await british.page.goto(`${laptop.url}#prepare/bombard/B4/F1`);
  await british.page.getByLabel(/\(cm\)/).fill("50,8");
  await british.page.locator(".bar .primary").tap();
  await british.tap("2", "3");
  await british.page.locator(".keypad .primary").tap();
  await british.sees("3 Figuren");
  assert.equal(laptop.state.units.F1.malus, 3);
});

test("paperwork: my troops, Officers, tests, a note and the end of the half-bound", async (t) => {
  const [laptop, red, blue] = await table(t, clubNightWithFigures());
  await red.tap("Choose my troops", "Centre", "My units");
  await red.page.waitForFunction(() => document.querySelectorAll(".card.unit").length === 6);
  await red.tap("Centre: From this troop to the reserve");
  await red.sees("1 Officer ·");
  await red.sees("Reserve: 1");
  await red.tap(/^C2 /, "Take off a stand");
  await red.page.getByRole("button", { name: "Put back a stand", disabled: false }).waitFor();
  await red.page.goBack();
  await red.tap("Move tests: Throw");
  await red.sees(/Centre moves/);
  await red.tap("My units", /^C1 /, "Note");
  await red.page.getByLabel("Note on its card").fill("In the wood");
  await red.tap("Write it", "Hit");
  await red.page.getByLabel("Total").fill("101");
  await red.tap("Hit", "Gentlest", "I’m done", "End it");
  await blue.sees("our half-bound");
  const { actions, units } = laptop.state;
  assert.deepEqual([actions, units.C1.note, units.C1.setsLeft, units.C1.player], [7, "In the wood", 3, "red"]);
});

test("tracks and markers, with the enemy's tracks hidden", async (t) => {
  const [laptop, red, blue] = await table(t, sample("turnpike"), "--hide-enemy");
  await red.tap(/^A1 /, "Hits 4, Shaken");
  await red.sees("Hits 4 of 8");
  await red.tap("Disordered");
  await red.page.getByRole("button", { name: "Disordered", pressed: true }).waitFor();
  assert.deepEqual(await faultsOf(red.page), []);
  await red.tap("My units", /^A2 /, "Hits 5");
  await red.page.locator(".result", { hasText: /broken|breaks/ }).waitFor();
  await red.page.goBack();
  await red.tap("Hits 4");
  await red.sees("Hits 3 of 6");
  await red.tap("My units");
  await red.page.locator("h2", { hasText: "broken" }).waitFor();
  assert.deepEqual(await faultsOf(red.page), []);
  assert.deepEqual([laptop.state.units.A1.markers, laptop.state.units.A2.tracks.hits.marked], [["disordered"], 3]);

  await blue.tap("Enemy");
  await blue.sees("Disordered");
  assert.doesNotMatch(await blue.page.locator("#app").innerText(), /Hits|Shaken|broken|stand|Officer/);
});

test("hidden sheets never reach the enemy's page", async (t) => {
  const [, red, blue] = await table(t, sample("club-night"), "--hide-enemy", "--own-dice");
  await red.tap("Enemy");
  await red.sees("Heavy horse");
  assert.equal(await red.page.locator(".sheet").count(), 0);
  await red.tap("My units", /^A1 /, "Fire", /^G3 /, "A1’s control: Passed", "6", "4");
  await red.sees("Waiting for Western league");
  await blue.tap(/Answer/, "Gentlest", "G3’s morale: Failed", /^Left wing/);
  await red.sees("G3 Heavy horse falls back.");
  assert.doesNotMatch(await red.page.locator("main").innerText(), /Set|Officer|morale/);
});

test("a phone says when it is offline, and comes back to its seat by itself", async (t) => {
  const [laptop, red] = await table(t, clubNightWithFigures());
  await red.tap(/^A1 /);
  for (const [lose, regain, box] of [
    [() => red.context.setOffline(true), () => red.context.setOffline(false), [1, 3, 1]],
    [() => laptop.kill(), () => laptop.start(), [2, 3, 1]],
  ]) {
    await lose();
    await red.sees("No connection since");
    assert.ok(await red.page.getByRole("button", { name: "Take off a figure" }).isDisabled());
    laptop.play({ do: "cross", unit: "A1", box });
    await regain();
    await red.sees(`${box[0]} of 57 Sets lost`);
    await red.page.locator("main:not(.stale)").waitFor();
  }
});

test("a laptop that refuses to send the sheets leaves them marked as stale", async (t) => {
  const [, red] = await table(t, sample("skirmish"));
  await red.page.route("**/api/view?*", (route) => route.fulfill({ status: 429, json: { ok: false } }));
  await red.sees("No connection since");
  await red.page.unrouteAll();
  await red.page.locator("main:not(.stale)").waitFor();
});

test("a double tap counts once, however quickly the laptop answers", async (t) => {
  const [laptop, red] = await table(t, clubNightWithFigures());
  await red.tap(/^A1 /);
  const button = red.page.getByRole("button", { name: "Take off a figure" });
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const tap = () => red.page.touchscreen.tap(x + width / 2, y + height / 2);

  await stopTimers(red.page);
  await tap();
  await red.sees("11 figures");
  await tap();
  await red.tap("Take off a stand");
  await red.sees(/\b[67] figures/);
  assert.equal(laptop.state.actions, 2);
});

test("an undo says what it took back", async (t) => {
  const [laptop, red] = await table(t, clubNightWithFigures());
  await red.tap(/^A1 /, "Take off a figure");
  await red.sees("11 figures");
  laptop.play({ do: "cross", unit: "G1", box: [1, 3, 1] });
  await red.sees("1 of 61 Sets lost");
  await red.tap("My units", /^A2 /, "Undo…");
  await red.page.getByRole("button", { name: "Undo this" }).tap({ trial: true });
  await stopTimers(red.page);
  await red.tap("Undo this");
  await red.sees("Undone: Casualties on A1");
});

test("Back returns to the same place in a list", async (t) => {
  const [, red] = await table(t, clubNightWithFigures());
  await red.tap(/^E3 /);
  await red.sees("Take off a figure");
  await red.page.goBack();
  assert.ok(await isInView(red.page.getByRole("link", { name: /^E3 / })));
});

test("each question of a long fight comes into view", async (t) => {
  const [, red] = await table(t, sample("club-night"), "--own-dice");
  await red.page.setViewportSize({ width: 640, height: 360 });
  await red.tap("Charge: A3", /^G3 /, "A3 closes: Passed", "3", "4", "2", "0", "9", "0");
  assert.ok(await isInView(red.page.locator(".line.current", { hasText: "G3 to win" })));
  await red.tap("0", "5");
  assert.ok(await isInView(red.page.locator(".question", { hasText: "Officer" })));
});

test("a fight that is abandoned under a player leaves him a way out", async (t) => {
  const [, red, blue] = await table(t, sample("club-night"), "--own-dice");
  await red.tap(/^A1 /, "Fire", /^G3 /, "A1’s control: Passed", "6", "4");
  await blue.tap(/Answer/);
  await blue.sees("Choose a box");
  assert.equal(await blue.page.getByRole("button", { name: "Abandon" }).count(), 0);
  await red.tap("Abandon");
  await blue.sees("red has abandoned “A1 fires on G3”.");
  await blue.tap("My units");
  await blue.sees("Spearmen");
});

test("a phone keeps its seat until it has joined with another code", async (t) => {
  const [laptop, red] = await table(t, sample("club-night"));
  await red.tap("Settings", "Join with another code", "Cancel");
  await red.sees("Slingers");
  await red.tap("Settings", "Join with another code");
  await red.page.getByLabel("Your side’s code").fill(laptop.watchCode);
  await red.tap("Join");
  await red.sees("Western league: 0 of 61 Sets lost");
});

test("a page from another version reloads itself", async (t) => {
  const [, red] = await table(t, sample("skirmish"));
  const reloaded = red.page.waitForEvent("load");
  await red.page.evaluate(() => (document.documentElement.dataset.version = "older"));
  await reloaded;
  await red.page.getByRole("img", { name: "connected" }).waitFor();
});

test("markup in a name or a note stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)> %1 $& </b>";
  const scenario = sample("club-night");
  scenario.sides[0].name = scenario.sides[0].troops[0].name = scenario.sides[0].troops[0].units[0].name = markup;
  const [, red, blue] = await table(t, scenario);
  await red.tap("Log");
  await red.page.getByLabel("Note").fill(markup);
  await red.page.keyboard.press("Enter");
  await blue.tap("Log");
  await blue.page.locator(".log").getByText(markup).waitFor();
  await blue.tap("Enemy");
  await blue.page.locator(".card.unit").getByText(markup).waitFor();
  assert.equal(await blue.page.locator("img").count(), 0);
});

test("every screen fits a phone either way round, and a tablet", async (t) => {
  const [laptop, red] = await table(t, { ...sample("napoleonic"), rules: "napoleonic-tall" });
  laptop.play({ do: "fire", unit: "B1", target: "F1" });
  await red.tap("Settings", "Deutsch");
  const screens = {
    units: ".card",
    side: ".card",
    enemy: ".card",
    log: "li",
    more: ".chip",
    "unit/B1": ".box",
    "aim/fire/B1": ".cell",
    "prepare/charge/B1/F1": "select",
    "result/8": ".result",
    "end/0": "table",
  };
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [820, 1180],
  ]) {
    await red.page.setViewportSize({ width, height });
    for (const [screen, part] of Object.entries(screens)) {
      await red.page.goto(`${laptop.url}#${screen}`);
      await red.page.locator(`main[data-key="#${screen}"] ${part}`).first().waitFor();
      assert.deepEqual(await faultsOf(red.page), [], `${screen} at ${width}`);
    }
  }
});

test("a phone shows the chain of command, the briefing and the map, and takes an objective", async (t) => {
  const [laptop, allied, french] = await table(t, sample("quatre-bras"));
  await french.sees("II Corps (Reille) › 5th Division (Bachelu)");
  await french.sees("arrives in bound 7");
  await french.tap("Briefing and objectives");
  await french.sees("Do not count on d’Erlon’s corps.");
  await french.page.getByRole("img", { name: "Map" }).evaluate((map) => map.decode());
  await french.tap("French");
  await allied.sees("Enemy: 4 points");
  assert.equal(laptop.state.objectives.crossroads, "blue");
  assert.deepEqual(await faultsOf(french.page), []);
});
