// The frame round every screen. The address says which screen is in view, so Back and reload need no help.

import { aimScreen, prepareScreen } from "./aim.js";
import { armiesOf, enemyScreen, myUnits, myUnitsScreen, ourSideScreen } from "./armies.js";
import { link, watch } from "./connection.js";
import { address } from "./controls.js";
import { h, update } from "./dom.js";
import { fightScreen } from "./fight.js";
import { endScreen, logScreen, resultScreen } from "./log.js";
import { settings } from "./memory.js";
import { scenarioScreen } from "./scenario.js";
import { joinScreen, moreScreen } from "./seat.js";
import { keepingPlace, shieldTap, showQuestion } from "./touch.js";
import { unitScreen } from "./unit.js";
import { loadWords, t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Table } from "./types.js" */

/** @type {Map<string, (table: Table, ...parts: string[]) => Child[]>} */
const screens = new Map(
  Object.entries({
    units: myUnitsScreen,
    side: ourSideScreen,
    enemy: enemyScreen,
    log: logScreen,
    scenario: scenarioScreen,
    more: moreScreen,
    unit: unitScreen,
    aim: aimScreen,
    prepare: prepareScreen,
    fight: fightScreen,
    result: resultScreen,
    end: endScreen,
  }),
);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {Table} table
 * @param {boolean} isBrief Without the turn and the score.
 */
function header(table, isBrief) {
  const { view, seat } = table;
  const [own, enemy] = armiesOf(table);
  const { style } = document.documentElement;
  style.setProperty("--own", own.colour);
  style.setProperty("--own-ink", own.ink);
  style.setProperty("--enemy", enemy.colour);

  const active = view.turn.side === own.id ? own : enemy;
  const turn =
    active.id === seat.side
      ? t("Bound %1: our half-bound", view.turn.bound)
      : t("Bound %1: %2 to act", view.turn.bound, active.name);
  const [ours, theirs] = [own, enemy].map(({ id }) => view.sides[id].tally ?? "");
  const score = seat.side
    ? [ours, theirs && t("Enemy: %1", theirs)]
    : [t("%1: %2", own.name, ours), t("%1: %2", enemy.name, theirs)];
  return h(
    "header",
    {},
    h(
      ".spread",
      {},
      h("b", {}, seat.side ? own.name : t("Watching")),
      h("span", {}, link.lostAt ? `○ ${t("offline")}` : `● ${t("connected")}`),
    ),
    h(
      ".score",
      { hidden: isBrief },
      h("small", {}, view.turn.result || turn),
      h(
        ".score",
        {},
        score.map((text) => h("small", {}, text)),
      ),
    ),
  );
}

/**
 * The fights that wait for this player, and those that he opened.
 * @param {Table} table
 */
function waiting(table) {
  const { view, seat } = table;
  const mine = myUnits(table);
  return view.open.flatMap((id) => {
    const { asks, units = [], seat: opener, shortTitle, waitsFor } = view.exchanges[id];
    const asksMe =
      asks === seat.side && (units.length === 0 ? opener === seat.seat : units.some((unit) => mine.includes(unit)));
    const isOnOurSideTab = location.hash === "#side" && asks === seat.side;
    if (location.hash === address("fight", id) || !(asksMe || isOnOurSideTab || opener === seat.seat)) return [];
    const answer = h(asksMe ? "span.button.primary" : "span.button", {}, asksMe ? t("Answer") : t("Open"));
    return [
      h(
        "a.notice.spread",
        { href: address("fight", id), "data-key": id },
        h("span.label", {}, h("b", {}, shortTitle), h("small", {}, waitsFor)),
        answer,
      ),
    ];
  });
}

/**
 * @param {Table} table
 * @param {string} screen
 */
function tabs(table, screen) {
  const [own, enemy] = armiesOf(table);
  const plays = Boolean(table.seat.side);
  const tab = (/** @type {string} */ name, /** @type {string} */ text) =>
    h("a", { href: `#${name}`, "aria-current": name === screen ? "page" : undefined }, text);
  const more = tab("more", "⚙\uFE0E");
  more.setAttribute("aria-label", t("Settings"));
  const scenario = tab("scenario", "⚑\uFE0E");
  scenario.setAttribute("aria-label", t("Briefing and objectives"));
  return h(
    "nav",
    {},
    plays && tab("units", t("My units")),
    tab("side", plays ? t("Our side") : own.name),
    tab("enemy", plays ? t("Enemy") : enemy.name),
    tab("log", t("Log")),
    table.view.setUp.battle.isStaged && scenario,
    more,
  );
}

function alerts() {
  const since = link.lostAt?.toLocaleTimeString(undefined, { hour: "2-digit", minute: "2-digit" });
  const dismiss = () => {
    link.problem = "";
    draw();
  };
  return h(
    ".alerts",
    { role: "alert" },
    since &&
      h(
        "p.offline",
        {},
        h("b", {}, t("No connection since %1", since)),
        h("small", {}, t("Trying again. These sheets may be out of date.")),
      ),
    link.problem && h("button.problem", { type: "button", onclick: dismiss }, `⚠ ${link.problem}`),
  );
}

function page() {
  const [name, ...parts] = location.hash.slice(1).split("/").map(decodeURIComponent);
  // Scanning the same code again keeps the seat.
  if (!settings.token || (name === "join" && parts[0] !== settings.code))
    return [alerts(), h("main", {}, joinScreen(name === "join" ? (parts[0] ?? "") : ""))];
  if (!link.view || !link.seat) return [alerts(), h("main", {}, h("p", {}, t("Connecting…")))];

  const table = { view: link.view, seat: link.seat };
  const home = table.seat.side ? "units" : "side";
  const screen = screens.has(name) && name !== "units" ? name : home;
  // A fight's own form has all the room, and keeps still while others come and go.
  const isFighting = screen === "fight" && table.view.open.includes(Number(parts[0]));
  const news = link.news && h("p.news", {}, link.news);
  const banners = h(".banners", {}, !isFighting && news, !isFighting && waiting(table));
  const isList = ["units", "side", "enemy", "aim"].includes(screen);
  const main = h(
    `main.${link.lostAt ? "stale" : ""}.${isList ? "wide" : ""}`,
    { "data-key": location.hash, "data-list": (isList || screen === "log") && screen },
    screens.get(screen)?.(table, ...parts),
  );
  // A keypad or a last row of buttons stays in reach while the rest scrolls.
  const foot = main.querySelector(".keypad, .bar");
  foot?.remove();
  return [header(table, isFighting), alerts(), main, banners, foot, !isFighting && tabs(table, screen)];
}

function draw() {
  document.documentElement.dataset.theme = settings.theme || (prefersDark.matches ? "dark" : "light");
  keepingPlace(() => update(/** @type {HTMLElement} */ (document.getElementById("app")), h("", {}, page())));

  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  const news = [...document.querySelectorAll(".news, .banners .label, .result h1, .line.asked .label")]
    .map((each) => each.textContent)
    .join(". ");
  if (spoken.textContent !== news) spoken.textContent = news;
}

link.onChange = draw;
prefersDark.addEventListener("change", draw);
addEventListener("click", shieldTap, { capture: true });
addEventListener("resize", showQuestion);
addEventListener("hashchange", () => {
  link.problem = "";
  draw();
});
await loadWords();
draw();
watch();
