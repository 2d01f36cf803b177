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

test("the page shows a photograph before it is sent, and in the log, where it can be changed", async (t) => {
  const laptop = await Laptop.open(t, sample("river-crossing"));
  const phone = await phoneAt(browser, `${laptop.url}#join/${laptop.codes.red}`, "Left");
  t.after(() => phone.context.close());
  await phone.tap("Log");
  const picker = phone.page.getByLabel("Take a photograph");
  assert.equal(await picker.getAttribute("capture"), "environment");
  await picker.setInputFiles({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") });
  await phone.tap("Send");
  await phone.sees("not a photograph");
  await phone.tap("Cancel");

  // A portrait, as a camera stores it: on its side, with a note that says so.
  const sideways = await snapshot(3200, 2400);
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const buffer = Buffer.concat([sideways.subarray(0, 2), exif, sideways.subarray(2)]);
  await picker.setInputFiles({ name: "camera.jpg", mimeType: "image/jpeg", buffer });
  await phone.page.getByRole("img", { name: "Photograph" }).evaluate((preview) => preview.decode());
  assert.deepEqual(photographsIn(laptop), []);
  await phone.page.getByLabel("Caption").fill("Over the ford + on");
  await phone.tap("Send");
  await phone.page.locator(".log img[src]").waitFor();
  assert.deepEqual(photographsIn(laptop), ["1200x1600: Over the ford + on"]);

  await phone.tap("Change…");
  await phone.page.getByLabel("Caption").fill("The ford");
  await phone.tap("Keep the caption");
  await phone.page.getByRole("img", { name: "The ford", exact: true }).waitFor();
  await phone.tap("Change…", "Withdraw it");
  await phone.page.locator(".log img").waitFor({ state: "detached" });
  assert.deepEqual(photographsIn(laptop), []);
  assert.deepEqual(phone.errors, []);
});
