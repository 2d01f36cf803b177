// A phone: Debian's Chromium, or the one that CHROMIUM names, with a small touch screen.

import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The laptop answers to this name, and a browser takes it for no secure context, like an address on a club's Wi-Fi. */
export const insecureName = `${hostname().split(".")[0].toLowerCase()}.local`;

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [`--host-resolver-rules=MAP ${insecureName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
  });
}

export async function phoneAt(browser, address, name, { prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: "en-GB",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PAGE_PATIENCE ?? 120_000));
  const phone = {
    page,
    context,
    taps: 0,
    scrolls: 0,
    errors: [],
    async tap(...names) {
      for (const wanted of names) {
        ++phone.taps;
        const match = { name: wanted, exact: true };
        const control = page.getByRole("button", match).or(page.getByRole("link", match)).first();
        // One scroll moves by up to the height of what scrolls.
        phone.scrolls += await control.evaluate((it) => {
          const [inner, outer] = [it, it.closest("main") ?? it].map((each) => each.getBoundingClientRect());
          const middle = (inner.top + inner.bottom) / 2;
          return outer.height > 0
            ? Math.ceil(Math.max(0, outer.top - middle, middle - outer.bottom) / outer.height)
            : 0;
        });
        await control.tap();
      }
    },
    /** Waits until nothing is on its way, so that the page is as the last tap left it. */
    settled: () =>
      page.waitForFunction(() => !document.querySelector(".sending") && document.querySelector("main > *")),
    /** Holds back its requests to one route until the function that it gives is called. */
    async delay(route) {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route(`**/api/${route}`, (request) => released.then(() => request.continue()).catch(() => {}));
      return release;
    },
    sees: (text) => page.locator("#app").getByText(text).first().waitFor(),
  };
  page.on("pageerror", (error) => phone.errors.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && phone.errors.push(message.text()),
  );
  await prepare?.(page);
  await page.goto(address);
  await page.getByRole("textbox").first().fill(name);
  await page.locator("form button").tap();
  await page.getByRole("navigation").waitFor();
  return phone;
}
