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

try {
  await phone.tap("Choose my troops", "Left wing", "My units");
  await saveOnce("Slingers");
  await phone.tap("Charge: A3", /^G3 /, "A3 closes: Passed", "3", "4");
  await saveOnce("= 104");
  await phone.tap("2", "0", "9", "0", "0", "5", /^Left wing/);
  await saveOnce("A3 wins");
  laptop.play({ do: "fire", unit: "G2", target: "A1", dice: { control: 1, fire: 99, morale: 99 } });
  await phone.tap("My units");
  await saveOnce("G2 fires on A1");
} finally {
  await browser.close();
  for (const ending of endings) await ending();
}
