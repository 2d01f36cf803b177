// Photographs from a phone's camera, by the route and from the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Laptop, sample } from "./laptop.js";
import { launch, phoneAt } from "./phone.js";

const browser = await launch();
after(() => browser.close());

/** A picture of noise, far larger than any other request may be. */
async function snapshot(width, height) {
  const page = await browser.newPage();
  const address = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const context = canvas.getContext("2d");
      for (let patch = 0; patch < 20_000; ++patch) {
        context.fillStyle = `hsl(${(patch * 47) % 360} 50% 50%)`;
        context.fillRect((patch * 7919) % size.width, (patch * 104_729) % (size.height + 1), 20, 20);
      }
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    { width, height },
  );
  await page.close();
  return Buffer.from(address.split(",")[1], "base64");
}

/** Each as "width x height: caption", from the report. */
function photographsIn(laptop) {
  const path = join(laptop.folder, "report.html");
  laptop.run(["report", "--sections", "photographs", "--out", path]);
  const pictures = readFileSync(path, "utf8").matchAll(/<img alt="([^"]*)" width="(\d+)" height="(\d+)"/g);
  return [...pictures].map(([, caption, width, height]) => `${width}x${height}: ${caption}`);
}

test("only a seat may send a large body, only as a photograph, and it counts once", async (t) => {
  const laptop = await Laptop.open(t, sample("river-crossing"));
  const [red, watcher] = [await laptop.join("red"), await laptop.join("watcher")];
  const photo = await snapshot(2000, 1000);
  assert.ok(photo.length > 100_000);
  const send = async (path, token, body) => {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(new URL(`api/${path}`, laptop.url), { method: "POST", headers, body });
    return { status: response.status, ...(await response.json()) };
  };

  assert.equal((await send("photograph?id=1", "nobody", photo)).status, 413);
  assert.equal((await send("photograph?id=1", watcher.token, photo)).status, 413);
  assert.equal((await send("photograph?id=1", watcher.token, "small")).status, 403);
  assert.equal((await send("play", red.token, photo)).status, 413);
  assert.equal((await send("photograph?id=1", red.token, Buffer.alloc(13_000_000))).status, 413);
  assert.equal((await send("photograph", red.token, photo)).status, 400);
  assert.match((await send("photograph?id=1", red.token, "no picture")).error, /not a photograph/);
  assert.deepEqual(photographsIn(laptop), []);

  assert.equal((await send("photograph?id=2&caption=%3Cb%3E", red.token, photo)).moment, 0);
  await red.post("play", { action: { do: "note", text: "Later" } });
  assert.equal((await send("photograph?id=2&caption=%3Cb%3E", red.token, photo)).moment, 0);
  assert.deepEqual(photographsIn(laptop), ["1600x800: &lt;b&gt;"]);
});

test("the page sends a photograph with its caption", async (t) => {
  const laptop = await Laptop.open(t, sample("river-crossing"));
  const phone = await phoneAt(browser, `${laptop.url}#join/${laptop.codes.red}`, "Left");
  t.after(() => phone.context.close());
  await phone.tap("Log");
  await phone.page.getByLabel("Caption").fill("Over the ford + on");
  const picker = phone.page.getByLabel("Photograph…");
  await picker.setInputFiles({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") });
  await phone.sees("not a photograph");
  await picker.setInputFiles({ name: "camera.jpg", mimeType: "image/jpeg", buffer: await snapshot(2400, 3200) });
  await phone.sees("The photograph has been added.");
  assert.deepEqual(photographsIn(laptop), ["1200x1600: Over the ford + on"]);
  assert.equal(await phone.page.getByLabel("Caption").inputValue(), "");
  assert.deepEqual(phone.errors, []);
});
