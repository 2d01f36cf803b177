// Joins at the address given, and crosses a box. PhonesTest runs this on what it has read from the window's QR code.

import { launch, phoneAt } from "./phone.js";

const browser = await launch();
const phone = await phoneAt(browser, process.argv[2], "Ann");
await phone.tap(/^A1 /, "Set 1, row 2, box 1");
await phone.page.locator(".box.crossed").first().waitFor();
await browser.close();
