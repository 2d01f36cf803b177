// Two worlds differ only in one side's secrets. Whatever the other side asks or tries, it gets the same whole replies.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Laptop, sample } from "./laptop.js";

const picture = Buffer.from(sample("quatre-bras").map.data, "base64");
const shot = { do: "fire", unit: "A1", target: "G3" };

/** Every route that the program has, so that a new one cannot be left out here. */
const routes = ["PhoneActions.cpp", "PhoneQueries.cpp", "PhoneServer.cpp", "PhotoUploads.h"].flatMap((name) =>
  [...readFileSync(new URL(`../../app/phones/${name}`, import.meta.url), "utf8").matchAll(/"\/api\/(\w+)"/g)].map(
    ([, route]) => route,
  ),
);

function scenarioOf(hasSecrets) {
  const scenario = sample("club-night");
  const rules = JSON.parse(readFileSync(new URL("../../resources/rules/ancients.json", import.meta.url)));
  const nerve = { id: "nerve", boxes: 4, states: [{ id: "shaken", at: 2, cannot: ["fire"] }] };
  scenario.rules = {
    ...rules,
    id: "house",
    tracks: [nerve],
    counters: [{ id: "fatigue" }],
    markers: [{ id: "hidden" }],
  };
  const late = { id: "Z", name: "Flank march", arrives: 9, units: [{ id: "Z1", type: "elephants", stands: 2 }] };
  if (hasSecrets) scenario.sides[1].troops.push(late);
  return scenario;
}

const secrets = [
  { do: "cross", unit: "G3", box: [1, 3, 1] },
  { do: "cross", unit: "H2", box: [1, 1, 1] },
  { do: "casualties", unit: "G3", figures: 1 },
  { do: "assign", side: "blue", from: "H", to: "reserve" },
  { do: "mark", unit: "G2", track: "nerve", to: 2 },
  { do: "count", unit: "G3", counter: "fatigue", add: 3 },
  { do: "edit-unit", unit: "G3", note: "Bait" },
  { do: "set-player", troop: "Z", player: "Sly" },
  { do: "set-marker", unit: "Z1", marker: "hidden" },
  { do: "note", text: "We attack on the left" },
];

const tries = [
  { ...shot, target: "Z1" },
  { ...shot, unit: "Z1" },
  { ...shot, officerFrom: "Z" },
  { ...shot, officerFrom: "H" },
  { ...shot, boxes: { Z1: [[1, 1, 1]] } },
  { ...shot, boxes: { G3: [[1, 1, 1]] } },
  { ...shot, dice: { morale: 100 } },
  { do: "cross", unit: "Z1", box: [1, 1, 1] },
  { do: "mark", unit: "G2", track: "nerve", to: 2 },
  { do: "mark", unit: "A1", track: "nerve", from: "Z1" },
  { do: "count", unit: "Z1", counter: "fatigue", add: 1 },
  { do: "remove", unit: "Z1" },
  { do: "move", troop: "Z" },
  { do: "set-player", troop: "Z", player: "Me" },
  { do: "set-marker", unit: "Z1", marker: "hidden" },
  { do: "assign", side: "red", from: "Z", to: "A" },
  { do: "charge", unit: "A3", target: "G3", fireFrom: ["G2"] },
  { do: "charge", unit: "A3", target: "G2", defensiveFire: true },
  { do: "charge", unit: "A3", target: "G3", defenderSupport: "Z1" },
  { do: "note", text: "When?", at: 5 },
  { do: "end-half-bound", bound: 1, side: "blue" },
];

async function repliesIn(t, hasSecrets) {
  const laptop = await Laptop.open(t, scenarioOf(hasSecrets), "--hide-enemy", "--own-dice");
  const [red, blue] = [await laptop.join("red"), await laptop.join("blue")];
  const seen = [];
  const note = (what, reply) => (seen.push([what, reply.status, reply.text]), reply);
  const get = async (path) => note(path, await red.get(path));
  const post = async (path, body) => note(`${path} ${JSON.stringify(body)}`, await red.post(path, body));
  const upload = async (phone, caption) => {
    const address = new URL(`api/photograph?id=${caption}&caption=${caption}`, laptop.url);
    const response = await fetch(address, {
      method: "POST",
      headers: { Authorization: `Bearer ${phone.token}` },
      body: picture,
    });
    return { status: response.status, text: await response.text() };
  };
  const ids = Array.from({ length: 24 }, (_, place) => place + 8);
  const look = async () => {
    for (const path of ["state", "view", "tally", "log", "seat", "briefing", "reference", "photographs"])
      await get(path);
    for (const target of ["G2", "G3", "Z1"]) await get(`form?order=charge&unit=A3&target=${target}`);
    for (const unit of ["G2", "Z1"]) await get(`form?order=note&unit=${unit}`);
    for (const id of ids)
      for (const path of ["result?action", "log?before", "form?exchange"]) await get(`${path}=${id}`);
  };

  await look();
  if (hasSecrets) {
    for (const action of secrets) assert.equal((await blue.post("play", { action })).ok, true, action.do);
    assert.equal((await blue.post("open", { action: { do: "hit", unit: "K1", total: 50 } })).done, false);
    assert.equal((await upload(blue, "Ambush")).status, 200);
  }
  await look();
  for (const action of tries)
    for (const route of ["play", "open"])
      assert.equal((await post(route, { action })).ok, false, JSON.stringify(action));
  for (const id of ids) {
    for (const route of ["answer", "back", "abandon", "add"]) await post(route, { exchange: id });
    for (const route of ["change", "undo", "redo"]) await post(route, { action: id });
  }
  for (const unit of ["G3", "Z1"]) await post("box", { unit, box: [1, 3, 1], crosses: true });
  await post("order", { order: "fire", unit: "A1", target: "Z1" });
  await post("play", { action: { do: "note", text: "At the start", at: 0 } });
  note("photograph", await upload(red, "Ours"));
  const [{ id: photograph }] = (await get("photographs")).photographs;
  await get(`picture?photograph=${photograph}`);
  await post("caption", { photograph, caption: "Ours alone" });
  await post("habit", { ownDice: true, ownChoices: true });
  await post("seat", { doneIn: 0 });
  await post("join", { code: laptop.codes.blue, shares: true }).then(() => (seen.at(-1)[0] = "join"));

  await post("play", { action: { ...shot, officerFrom: "reserve" } });
  await post("play", { action: { do: "assign", side: "red", from: "B", to: "reserve" } });
  const { exchange } = await post("open", {
    action: { ...shot, dice: { control: 1, fire: 64 }, officerFrom: "reserve" },
  });
  await post("row", { exchange, question: { kind: "box", who: "G3" }, byApp: true });
  await look();
  await blue.post("answer", { exchange, boxes: { G3: [[hasSecrets ? 3 : 4, 3, 1]] } });
  await blue.post("answer", { exchange, dice: { morale: hasSecrets ? 2 : 1 } });
  await look();
  await post("change", { action: exchange });
  await look();
  await post("abandon", { exchange });

  const charge = await post("order", { order: "charge", unit: "A3", target: "G3" });
  await post("add", { exchange: charge.exchange, filled: { fireFrom: ["G2"] } });
  await post("add", { exchange: charge.exchange, filled: { attackerSupport: ["A4"] } });
  await post("answer", {
    exchange: charge.exchange,
    dice: { control: 1, attackerSupport: 1, attackerHit: 1, attackerWin: 100 },
  });
  await post("back", { exchange: charge.exchange });
  await post("box", { unit: "A1", box: [1, 1, 1], crosses: true });
  await post("undo", {});
  await post("redo", {});
  await look();
  assert.equal(laptop.state.units.G3.setsLeft, hasSecrets ? 2 : 3);
  return seen;
}

test("with hidden sheets, hidden facts change none of the other side's replies", async (t) => {
  const [plain, other] = [await repliesIn(t, false), await repliesIn(t, true)];
  plain.forEach((reply, place) => assert.deepEqual(other[place], reply));
  const tried = new Set(plain.map(([what]) => what.match(/^\w+/)[0]));
  assert.deepEqual(
    routes.filter((route) => !tried.has(route)),
    [],
  );
  assert.deepEqual(Object.keys(JSON.parse(plain[0][2]).state.units.G3).sort(), [
    "markers",
    "name",
    "player",
    "removed",
    "stands",
    "status",
    "troop",
    "type",
  ]);
});
