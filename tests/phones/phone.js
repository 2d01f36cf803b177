// A phone: Debian's Chromium, or the one that CHROMIUM names, with a small touch screen.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

export async function phoneAt(browser, address, name, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: "en-GB",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const phone = {
    page,
    context,
    taps: 0,
    errors: [],
    async tap(...names) {
      for (const wanted of names) {
        ++phone.taps;
        const match = { name: wanted, exact: true };
        await page.getByRole("button", match).or(page.getByRole("link", match)).first().tap();
      }
    },
    sees: (text) => page.locator("#app").getByText(text).first().waitFor(),
  };
  page.on("pageerror", (error) => phone.errors.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && phone.errors.push(message.text()),
  );
  await page.goto(address);
  await page.getByRole("textbox").first().fill(name);
  await page.locator("form button").tap();
  await page.getByRole("navigation").waitFor();
  return phone;
}
