// The routes, their guards and their limits.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Laptop, sample } from "./laptop.js";

const shot = { do: "fire", unit: "A1", target: "G3" };
const cross = (unit, box = [1, 1, 1]) => ({ do: "cross", unit, box });

async function table(t, ...flags) {
  const laptop = await Laptop.open(t, sample("club-night"), ...flags);
  return { laptop, red: await laptop.join("red", "Ann"), blue: await laptop.join("blue") };
}

async function socketTo(laptop) {
  const socket = connect(new URL(laptop.url).port, "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  return socket;
}

async function statusOf(laptop, bytes) {
  const socket = await socketTo(laptop);
  socket.write(bytes);
  const [reply] = await once(socket, "data");
  socket.destroy();
  return Number(String(reply).split(" ")[1]);
}

test("a fight is opened by one side and answered by both", async (t) => {
  const { laptop, red, blue } = await table(t, "--own-dice");
  const first = await red.get("state");
  assert.deepEqual(first.state, laptop.state);

  const { exchange, done } = await red.post("open", { action: shot });
  assert.equal(done, false);
  assert.deepEqual((await blue.get("state")).open, [
    { id: exchange, action: shot, prompt: { side: "red", name: "control" } },
  ]);
  assert.equal((await blue.post("answer", { exchange, dice: { control: 1 } })).status, 403);
  assert.equal((await blue.post("answer", { exchange, dice: { morale: "passed" } })).done, false);
  assert.equal((await red.post("answer", { exchange, dice: { fire: "passed" } })).ok, false);
  await red.post("answer", { exchange, dice: { fire: 64, control: 35 } });

  const { revision } = await red.get("state");
  const waiting = red.get(`state?after=${revision}`);
  assert.deepEqual((await blue.post("answer", { exchange, boxes: { G3: [[2, 3, 1]] } })).hits, [109]);
  const update = await waiting;
  assert.deepEqual(Object.keys(update.state.units), ["G3"]);
  assert.equal(update.state.units.G3.sheet[1], "x/xx/xxx");
  assert.deepEqual(update.open, []);
  assert.match((await blue.get("view")).log[exchange].detail, /Ann$/);
});

test("a shot's update is under 4 KB, and the page under 150 KB", async (t) => {
  const { laptop, red, blue } = await table(t);
  const before = [await blue.get("state"), await blue.get("view")];
  await red.post("play", { action: { ...shot, dice: { control: 1, fire: 90, morale: 100 } } });
  for (const [place, route] of ["state", "view"].entries()) {
    const { text } = await blue.get(`${route}?after=${before[place].revision}`);
    assert.ok(text.includes("falling-back") && Buffer.byteLength(text) < 4096, `${route}: ${Buffer.byteLength(text)}`);
  }

  const files = new Set(["/", "/words/de.json"]);
  let bytes = Buffer.byteLength(before[1].text);
  for (const path of files) {
    const text = await (await fetch(new URL(path, laptop.url))).text();
    bytes += Buffer.byteLength(text);
    for (const [, name] of text.matchAll(/(?:^import .* from "\.|src="|href=")(\/[\w.]+)"/gm)) files.add(name);
  }
  assert.ok(files.size > 10 && bytes < 150_000, `${bytes} bytes in ${files.size} files`);
});

test("an id counts once, and tokens and codes outlive a restart", async (t) => {
  const { laptop, red } = await table(t);
  const { codes } = laptop;
  const request = { id: "one", action: { do: "casualties", unit: "A1", figures: 1 } };
  const rally = { id: "two", action: { do: "rally", unit: "A1" } };
  const first = [await red.post("play", request), await red.post("play", rally)];
  await laptop.kill();
  laptop.play({ do: "set-status", unit: "A1", status: "falling-back" });
  await laptop.start();
  assert.deepEqual([await red.post("play", request), await red.post("play", rally)], first);
  assert.deepEqual(laptop.codes, codes);
  assert.equal(laptop.state.actions, 2);
  assert.equal((await red.post("play", { ...request, id: undefined })).status, 400);

  const again = { body: { code: codes.red.toLowerCase(), name: "Twice", id: "same" } };
  assert.equal((await laptop.call("join", again)).token, (await laptop.call("join", again)).token);
});

test("a seat acts only for its own side", async (t) => {
  const { laptop, red, blue } = await table(t);
  const watcher = await laptop.join("nobody");
  const umpires = [
    { do: "adjust-officers", side: "red", at: "A" },
    { do: "set-status", unit: "A1", status: "steady" },
    { do: "edit-unit", unit: "A1", name: "Mine" },
    { do: "reinforce", troop: "A", unit: { type: "elephants", stands: 2 } },
    { do: "set-options", options: {} },
    { do: "catch-up", steps: [cross("G1")] },
  ];
  for (const action of [cross("G1"), { do: "move", troop: "G" }, { do: "rally-all", side: "blue" }, ...umpires]) {
    for (const route of ["play", "open"]) assert.equal((await red.post(route, { action })).status, 403, action.do);
  }
  assert.equal((await watcher.post("play", { action: { do: "note", text: "Hello" } })).status, 403);
  assert.equal((await watcher.get("state")).state.actions, 0);

  const end = { action: { do: "end-half-bound" } };
  assert.equal((await blue.post("play", end)).status, 403);
  const second = await laptop.join("red");
  assert.deepEqual(
    (await Promise.all([red.post("play", end), second.post("play", end)])).map((it) => it.status).sort(),
    [200, 403],
  );
});

test("undo takes back a seat's own last action, unless later play would end differently", async (t) => {
  const { laptop, red, blue } = await table(t);
  assert.equal((await red.post("undo")).ok, false);
  await red.post("play", { action: cross("A1") });
  await blue.post("play", { action: cross("G1") });
  assert.equal((await red.post("undo")).ok, true);
  assert.deepEqual([laptop.state.units.A1.sheet[0], laptop.state.units.G1.sheet[0]], ["o/oo/ooo", "o/oo/xoo"]);

  await blue.post("play", { action: cross("G3", [1, 3, 1]) });
  await red.post("play", { action: { ...shot, dice: { control: 1, fire: 64, morale: 65 } } });
  assert.match((await blue.post("undo")).error, /^Later play would end differently/);
  assert.equal((await red.post("undo")).ok, true);
  assert.equal((await blue.post("undo")).ok, true);
});

test("a refusal is in the phone's language, and lengths in its units", async (t) => {
  const laptop = await Laptop.open(t, sample("napoleonic"));
  const red = await laptop.join(Object.keys(laptop.codes).find((side) => laptop.state.troops.B.side === side));
  const refused = await red.post(
    "play",
    { action: cross("Z9") },
    { headers: { "Accept-Language": "sv, de-AT;q=0.8" } },
  );
  assert.deepEqual([refused.status, refused.ok], [200, false]);
  assert.match(refused.error, /Einheit/);

  const order = { order: "bombard", unit: "B4", target: "F1", filled: { range: ["30.5"] } };
  await red.post("habit", { ownDice: true });
  await red.post("order", order, { headers: { "X-Lengths": "cm" } });
  assert.equal((await red.get("state")).open[0].action.range, 12);
});

test("with hidden sheets, the enemy's arrivals are a secret until they come", async (t) => {
  const laptop = await Laptop.open(t, sample("quatre-bras"), "--hide-enemy");
  const french = await laptop.join("blue");
  const [guards] = Object.entries(laptop.state.units).find(([, unit]) => unit.name === "2/1st Foot Guards");
  const knows = async (route) => /Guards|Maitland/.test((await french.get(route)).text);
  for (const route of ["state", "view", "tally", "briefing"]) assert.equal(await knows(route), false, route);
  const shotAt = async (target) =>
    (await french.post("open", { action: { do: "fire", unit: "J1", target } })).cause.replace(target, "");
  assert.equal(await shotAt(guards), await shotAt("Z9"));

  const { revision } = await french.get("view");
  laptop.play({ do: "arrive", unit: guards });
  const arrived = await french.get(`view?after=${revision}`);
  assert.equal(arrived.units[guards].status, "steady");
  laptop.play({ do: "undo" });
  const undone = await french.get(`view?after=${arrived.revision}`);
  assert.deepEqual([undone.partial, guards in undone.units], [false, false]);
});

test("a side's own briefing goes to its seats alone", async (t) => {
  const scenario = sample("quatre-bras");
  const laptop = await Laptop.open(t, scenario);
  for (const [side, own] of Object.entries({
    red: scenario.sides[0].briefing,
    blue: scenario.sides[1].briefing,
    watcher: "",
  }))
    assert.equal((await (await laptop.join(side)).get("briefing")).own, own);
});

test("with hidden sheets, marking a track wakes nobody on the other side", async (t) => {
  const laptop = await Laptop.open(t, sample("turnpike"), "--hide-enemy");
  const [red, blue] = [await laptop.join("red"), await laptop.join("blue")];
  const look = () => Promise.all(["state", "view", "tally"].map((path) => blue.get(path)));
  const [before, own] = [await look(), await red.get("state")];
  for (const unit of ["A1", "A2"]) await red.post("play", { action: { do: "mark", unit, track: "hits", boxes: 4 } });
  assert.deepEqual(await look(), before);
  assert.deepEqual((await red.get(`state?after=${own.revision}`)).state.troops.A, laptop.state.troops.A);
  assert.equal(laptop.state.troops.A.broken, true);
});

test("with hidden sheets, nobody answers for the enemy, and nobody watches", async (t) => {
  const { laptop, red } = await table(t, "--hide-enemy", "--own-dice");
  assert.equal(laptop.watchCode, null);
  for (const given of [{ dice: { morale: 100 } }, { boxes: { G3: [[1, 1, 1]] } }, { officerFrom: "G" }]) {
    assert.equal((await red.post("play", { action: { ...shot, ...given } })).status, 403);
  }
  const { exchange } = await red.post("open", { action: { ...shot, dice: { control: 1, fire: 64 } } });
  assert.equal((await red.post("answer", { exchange, boxes: { G3: [[1, 3, 1]] } })).status, 403);
  assert.equal((await red.post("row", { exchange, question: { kind: "box", who: "G3" }, byApp: true })).status, 403);
  assert.deepEqual((await red.get("state")).open[0].prompt, { side: "blue" });
});

test("wrong codes are slowed, and seats that have joined are not", async (t) => {
  const { laptop, red } = await table(t);
  const statuses = [];
  while (statuses.at(-1) !== 429 && statuses.length < 100)
    statuses.push((await laptop.call("join", { body: { code: "WRONG1" } })).status);
  assert.deepEqual([...new Set(statuses)], [403, 429]);
  assert.equal((await red.post("play", { action: cross("A1") })).ok, true);
});

test("the sixty-fifth seat is refused", async (t) => {
  const laptop = await Laptop.open(t, sample("skirmish"));
  const [side] = Object.keys(laptop.codes);
  for (let seat = 0; seat < 64; ++seat) await laptop.join(side);
  assert.equal((await laptop.call("join", { body: { code: laptop.codes[side] } })).status, 429);
});

test("only built-in files are served, to this computer's names, and routes need a token", async (t) => {
  const { laptop } = await table(t);
  const get = (path, host = "127.0.0.1") => statusOf(laptop, `GET ${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  assert.deepEqual(
    [await get("/"), await get("/", "localhost:1"), await get("/", "battle.example"), await get("/", "")],
    [200, 200, 403, 403],
  );
  for (const path of ["/../library.sqlite", "/types.js", "/docs/playing.md", "//etc/passwd"])
    assert.equal(await get(path), 404);
  assert.equal(await get("/api/state"), 401);
  assert.equal((await laptop.call("play", { token: "WRONG", body: { id: 1, action: cross("A1") } })).status, 401);

  const { headers } = await fetch(laptop.url, { headers: { Origin: "http://battle.example" } });
  assert.match(headers.get("content-security-policy"), /^default-src 'none'; script-src 'self';/);
  assert.deepEqual(
    [...headers.keys()].filter((name) => /cookie|access-control/.test(name)),
    [],
  );
});

test("too much is refused before it has all come", async (t) => {
  const { laptop, red } = await table(t);
  const post = (headers) => statusOf(laptop, `POST /api/join HTTP/1.1\r\nHost: 127.0.0.1\r\n${headers}`);
  assert.equal(await post(`X-Padding: ${"x".repeat(8200)}`), 413);
  assert.equal(await post("Content-Length: 65537\r\n\r\n"), 413);
  assert.equal(await post(`Transfer-Encoding: chunked\r\n\r\n10001\r\n${"x".repeat(65537)}\r\n`), 413);
  assert.equal(await post("Content-Length: 1\r\n\r\n{"), 400);
  assert.equal(await statusOf(laptop, "\x16\x03\x01 not HTTP\r\n\r\n"), 400);
  assert.equal((await red.post("play", { action: { do: "note", text: "x".repeat(60_000) } })).ok, true);
});

test("the two hundred and fifty-seventh connection is turned away", async (t) => {
  const laptop = await Laptop.open(t, sample("skirmish"));
  const idle = await Promise.all(Array.from({ length: 256 }, () => socketTo(laptop)));
  assert.equal(await statusOf(laptop, ""), 429);
  for (const socket of idle) socket.destroy();
});

test("no secret reaches a phone that does not own it, a report or a session file", async (t) => {
  const laptop = await Laptop.open(t, { ...sample("club-night"), seed: 987654321987 });
  const [red, blue] = [await laptop.join("red"), await laptop.join("blue")];
  const sent = [
    await red.post("play", { action: shot }),
    await red.get("state"),
    await red.get("view"),
    await red.get("seat"),
  ]
    .map((it) => it.text)
    .join();
  assert.ok(!sent.includes("987654321987"));
  const files = { export: "game.battlesheet", report: "report.html" };
  const written = Object.entries(files).map(([command, name]) => {
    laptop.run([command, "--out", join(laptop.folder, name)]);
    return readFileSync(join(laptop.folder, name), "latin1");
  });
  for (const secret of [red.token, blue.token, laptop.watchCode, ...Object.values(laptop.codes)]) {
    assert.ok(![sent, ...written].some((text) => text.includes(secret)));
  }
});
