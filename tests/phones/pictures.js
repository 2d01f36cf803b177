// Saves the manual's pictures of the page into the folder given. scripts/screenshots runs this.

import { join } from "node:path";
import { Laptop, sample } from "./laptop.js";
import { launch, phoneAt } from "./phone.js";

const endings = [];
const laptop = await Laptop.open({ after: (ending) => endings.push(ending) }, sample("club-night"), "--own-dice");
laptop.play({ do: "cross", unit: "A2", box: [1, 2, 1] }, { do: "set-status", unit: "A2", status: "falling-back" });
const browser = await launch();
const phone = await phoneAt(browser, `${laptop.url}#join/${laptop.codes.red}`, "Ann");

let pictures = 0;
async function saveOnce(text) {
  await phone.sees(text);
  await phone.page.screenshot({ path: join(process.argv[2], `page-phone-${++pictures}.png`) });
}

await phone.tap("Choose my troops", "Left wing", "My units");
await saveOnce("Slingers");
await phone.tap(/^A3 /, "Charge", /^G3 /, "Test to close", "A3 closes: Passed");
await saveOnce("Adds to");
await phone.tap("3", "4", "Set 2, row 3, box 1");
await saveOnce("Cross these");
await phone.tap("Cross these", "2", "0", "Gentlest", "9", "0", "0", "5", /^Left wing/);
await saveOnce("A3 wins");

await browser.close();
for (const ending of endings) await ending();
