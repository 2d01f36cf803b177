// The page used carelessly, on slow links and in awkward browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clubNightWithFigures, Laptop, sample } from "./laptop.js";
import { insecureName, phoneAt } from "./phone.js";
import { browser, faultsOf, stopTimers, table } from "./table.js";

async function another(t, laptop, side, name, options, url = laptop.url) {
  const phone = await phoneAt(browser, `${url}#join/${laptop.codes[side]}`, name, options);
  t.after(async () => {
    await phone.context.close();
    assert.deepEqual(phone.errors, []);
  });
  return phone;
}

test("a plain charge is twelve taps, and a whole half-bound under 100 taps and 6 scrolls", async (t) => {
  const [laptop, red] = await table(t, sample("club-night"), "--own-dice");
  laptop.play(...["E5", "F5"].map((unit) => ({ do: "set-status", unit, status: "falling-back" })));
  /** Whatever the form asks for, until it shows a result. */
  const fight = async (dice) => {
    await red.page.locator(".line").first().waitFor();
    for (await red.settled(); !red.page.url().includes("#result"); await red.settled()) {
      const label = await red.page.locator(".line.current b").innerText();
      if (label.includes("Officer")) await red.tap(/ \(\d\)$/);
      else if (label.endsWith("box")) await red.tap("Gentlest");
      else await red.tap(...(/(hits|win)$/.test(label) ? dice.shift() : [`${label}: Passed`]));
    }
  };
  await red.page.locator(".news").waitFor();
  for (const tests of ["Rallies: Throw", "Move tests: Throw"]) {
    await red.tap(tests);
    await fight();
  }
  for (const pair of "A1 G3,A2 G4,B1 H1,B2 H2,C1 J1,C2 J2,D1 K1,D2 K2".split(",")) {
    await red.tap(...pair.split(" ").map((id) => new RegExp(`^${id} `)));
    await fight(["47"]);
  }
  await red.tap("Charge");
  for (const pair of ["A3 G5", "B3 H3", "C3 J3"]) {
    const before = red.taps;
    await red.tap(...pair.split(" ").map((id) => new RegExp(`^${id} `)));
    await fight(["21", "21", "90", "05"]);
    assert.equal(red.taps - before, 12);
  }
  await red.tap("I’m done", "End it");
  await red.sees("Western league to act");
  assert.equal(laptop.state.actions, 2 + 2 + 8 + 3 + 1);
  t.diagnostic(`${red.taps} taps, ${red.scrolls} scrolls`);
  assert.ok(red.taps <= 100 && red.scrolls <= 6, `${red.taps} taps, ${red.scrolls} scrolls`);
});

test("a name in other capitals is still the player whom the umpire has named", async (t) => {
  const [laptop] = await table(t, sample("turnpike"));
  laptop.play({ do: "set-player", troop: "A", player: "Bob" });
  const bob = await another(t, laptop, "red", "bob");
  await bob.tap(/^A1 /, "Hits 1");
  await bob.sees("Hits 1 of");
  const { log } = await (await laptop.join("blue")).get("view");
  assert.ok(Object.values(log).some(({ detail }) => detail === "Bob"));
});

test("two phones that tap one box mark it once, and a late End it ends nothing", async (t) => {
  const [laptop, red, blue] = await table(t, sample("turnpike"));
  const mate = await another(t, laptop, "red", "Mate");
  for (const phone of [red, mate]) await phone.tap(/^A1 /);
  let release = await mate.delay("open");
  await mate.tap("Hits 4, Shaken");
  await red.tap("Hits 4, Shaken");
  await red.sees("Hits 4 of 8");
  release();
  await mate.sees("marked up to 4 already");

  release = await mate.delay("open");
  await mate.tap("Our side", "End half-bound", "End it");
  laptop.play({ do: "end-half-bound" }, { do: "end-half-bound" });
  await blue.sees("Bound 2");
  release();
  await mate.sees("Someone may have ended it already.");
  assert.deepEqual(
    [laptop.state.bound, laptop.state.activeSide, laptop.state.units.A1.tracks.hits.marked],
    [2, "red", 4],
  );
});

test("an open result stays when an earlier action is undone, and the defender can change his die", async (t) => {
  const [laptop, red, blue] = await table(t, clubNightWithFigures(), "--own-dice");
  await blue.tap(/^H1 /, "Take off a figure");
  await red.tap("Fire: A1", /^G3 /, "A1’s control: Passed", "6", "4", "G3’s morale: Passed");
  await red.sees("G3 loses 1 Set");
  await blue.tap("Undo…", "Undo this");
  await blue.sees("Undone: Casualties on H1");
  assert.match(await red.page.locator(".result").innerText(), /A1 Archers fires on G3/);

  await blue.tap("Log", /^A1 fires on G3/, "Change a die", "G3’s morale: Failed");
  await blue.sees("Where does he come from?");
  assert.equal(laptop.state.units.G3.status, "steady");
  await blue.tap(/^Left wing/);
  await red.sees("G3 Heavy horse falls back.");
  assert.equal(laptop.state.actions, 1);
});

test("a player is told when a loss that he has seen is changed or undone", async (t) => {
  const [laptop, red, blue] = await table(t, clubNightWithFigures(), "--own-dice");
  const isTold = async (hasText) => {
    await blue.page.locator(".news", { hasText }).waitFor();
    await blue.tap("Seen");
    await blue.page.locator(".news").waitFor({ state: "detached" });
  };
  await red.tap("Fire: A1", /^G3 /, "A1’s control: Passed", "6", "4", "G3’s morale: Passed");
  await isTold("A1 fires on G3: 1 Set");
  await red.tap("Change a die", "A1’s control: Failed", "Gentlest");
  await isTold("Changed: A1 fires on G3: 3 boxes");
  await red.tap("Undo…", "Undo this");
  await blue.sees("Undone: A1 fires on G3");
  await laptop.kill();
  await laptop.start();
  await blue.page.reload();
  await isTold("Undone: A1 fires on G3: 3 boxes");
});

test("a player who is looking at a result is told what its undoing takes back", async (t) => {
  const [, red, blue] = await table(t, clubNightWithFigures(), "--own-dice");
  await red.tap("Fire: A1", /^G3 /, "A1’s control: Passed", "6", "4", "G3’s morale: Passed");
  const noted = blue.page.waitForResponse(/api\/seat$/);
  await blue.tap(/^A1 fires on G3/);
  await noted;
  await red.tap("Undo…", "Undo this");
  await blue.sees("Undone: A1 fires on G3");
});

test("a backlog of news is cleared at a tap, and later news still comes", async (t) => {
  const [laptop, , blue] = await table(t, clubNightWithFigures());
  for (const unit of ["G1", "G2", "G3", "G4", "G5"]) laptop.play({ do: "hit", unit, total: 101 });
  await blue.sees("5 of 61 Sets lost");
  await blue.tap("Seen all");
  await blue.page.locator(".news").waitFor({ state: "detached" });
  laptop.play({ do: "hit", unit: "H1", total: 101 });
  await blue.page.locator(".news", { hasText: "H1" }).waitFor();
});

test("a half-typed die writes over nobody's answer", async (t) => {
  const [, red, blue] = await table(t, sample("club-night"), "--own-dice");
  await red.tap("Fire: A1", /^G3 /, "A1’s control: Passed", "6", "4", "9");
  await blue.tap(/Answer/, "Gentlest", "9", "9");
  await blue.sees("Where does he come from?");
  await red.page.locator(".line.asked", { hasText: "Officer" }).waitFor();
  await red.tap("0");
  await red.sees("Someone else has just answered that.");
  await red.page.getByRole("button", { name: "G3’s morale: 99" }).waitFor();
});

test("nothing that undoes lies near the keys, and a digit too many lands on nothing", async (t) => {
  const [laptop, red] = await table(t, sample("club-night"), "--own-dice");
  await red.tap("Fire: A1", /^G3 /, "A1’s control: Passed", "6", "4", "1");
  const keys = await red.page.locator(".keypad").boundingBox();
  const takers = red.page.locator("a, button").filter({ hasText: /^(Undo|Back|Abandon)/ });
  const areFar = () =>
    takers.evaluateAll(
      (all, top) => all.length > 0 && all.every((it) => it.getBoundingClientRect().bottom < top - 200),
      keys.y,
    );
  assert.ok(await areFar());
  await red.page.getByRole("button", { name: "7", exact: true }).tap({ trial: true });
  await stopTimers(red.page);
  await red.tap("7");
  await red.sees("G3 loses 1 Set");
  const address = red.page.url();
  for (const y of [20, keys.height - 20]) await red.page.touchscreen.tap(keys.x + 60, keys.y + y);
  assert.ok(await areFar());
  assert.deepEqual([red.page.url(), laptop.state.actions], [address, 1]);
});

test("on a slow link every tap shows and counts, and what is typed meanwhile stays", async (t) => {
  const [laptop, red] = await table(t, clubNightWithFigures());
  let release = await red.delay("open");
  await red.tap(/^A1 /, "Take off a figure", "Take off a figure", "Take off a stand");
  await red.sees("Sending: Take off a figure, Take off a figure, Take off a stand");
  release();
  await red.sees("6 figures");

  release = await red.delay("open");
  await red.tap("Log");
  await red.page.getByLabel("Note").fill("First");
  await red.tap("Add");
  await red.page.getByLabel("Note").fill("First Second");
  release();
  await red.page.locator(".log").getByText("First").waitFor();
  await red.settled();
  assert.deepEqual([await red.page.getByLabel("Note").inputValue(), laptop.state.actions], ["Second", 4]);
});

test("a rescan and a second tab keep the seat", async (t) => {
  const [laptop, red] = await table(t, clubNightWithFigures());
  await red.tap(/^A1 /, "Take off a figure");
  await red.page.goto(`${laptop.url}#join/${laptop.codes.red.toLowerCase()}`);
  await red.page.getByRole("link", { name: "Undo…" }).waitFor();

  const tab = await red.context.newPage();
  await tab.goto(`${laptop.url}#join/${laptop.codes.blue}`);
  await tab.locator("form button").tap();
  await tab.getByText("red · Western league").waitFor();
  await red.tap("Settings", "Dark");
  await tab.reload();
  await tab.getByText("red · Western league").waitFor();

  const locked = (page) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get: () => {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
    });
  const returned = await another(t, laptop, "red", "RED", { prepare: locked });
  await returned.tap("Undo…");
  await returned.sees("Casualties on A1");
});

test("a pair share one phone, unless sheets are hidden", async (t) => {
  const [laptop, red] = await table(t, sample("turnpike"));
  await red.tap("Settings");
  await red.page.getByLabel(/To share this phone/).fill(laptop.codes.blue);
  await red.tap("Share");
  await red.sees("Stop sharing");
  const [enemy] = Object.entries(laptop.state.units).find(
    ([, { troop }]) => laptop.state.troops[troop].side === "blue",
  );
  await red.tap("Enemy", new RegExp(`^${enemy} `), "Hits 1");
  await red.sees("Hits 1 of");

  await laptop.kill();
  laptop.flags = ["--hide-enemy"];
  await laptop.start();
  await red.page.getByRole("button", { name: "Hits 1" }).waitFor({ state: "detached" });
  const token = await red.page.evaluate(() => JSON.parse(localStorage.battlesheet).token);
  const body = { id: "late", action: { do: "mark", unit: enemy, track: "hits" } };
  assert.equal((await laptop.call("play", { token, body })).status, 403);
});

test("the page is never blank, and plays from an origin that is not secure", async (t) => {
  const laptop = await Laptop.open(t, sample("club-night"), "--own-dice");
  const url = laptop.url.replace("127.0.0.1", insecureName);
  const prepare = (page) => page.route("**/words/*", (request) => request.abort(), { times: 1 });
  const phone = await another(t, laptop, "red", "Kit", { locale: "de-DE", prepare }, url);
  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await phone.sees("Gegner");
  for (const bad of [
    "#unit/%E0%A4%A",
    "#unit/Z9",
    "#aim/fly/A1",
    "#result/x",
    "#fight/0",
    "#prepare/charge/A1/Z9",
    "#end",
  ]) {
    await phone.page.goto(url + bad);
    await phone.page.waitForFunction(() => document.querySelector("main").innerText.trim() !== "");
  }
  await phone.page.goto(`${url}#aim/fire/A1`);
  await phone.tap(/^G3 /, "0", "1", "6", "4", "0", "1");
  await phone.page.locator(".result").waitFor();

  await phone.page.route("**/main.js", (request) => request.abort());
  await phone.page.reload();
  await phone.sees("It needs Safari 15");
});

test("no tab breaks a word at 360 pixels, in any language", async (t) => {
  const laptop = await Laptop.open(t, sample("quatre-bras"));
  for (const locale of ["en-GB", "de-DE", "fr-FR", "it-IT"]) {
    const phone = await another(t, laptop, "red", locale, { locale });
    const broken = await phone.page.locator("nav a").evaluateAll((tabs) =>
      tabs.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\S+/g)]
          .filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1 || range.getBoundingClientRect().right > innerWidth;
          })
          .map(([word]) => word),
      ),
    );
    assert.deepEqual([broken, await faultsOf(phone.page)], [[], []], locale);
  }
});
