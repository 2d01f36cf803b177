// The frame round every screen. The address says which screen is in view, so Back and reload need no help.

import { aimScreen, prepareScreen } from "./aim.js";
import { enemyScreen, myUnitsScreen, ourSideScreen } from "./armies.js";
import { banners } from "./banners.js";
import { link, pause, watch } from "./connection.js";
import { h, update } from "./dom.js";
import { fightScreen, fightTools } from "./fight.js";
import { logScreen, resultScreen, undoScreen } from "./log.js";
import { settings } from "./memory.js";
import { armiesOf, isOurTurn } from "./players.js";
import { scenarioScreen } from "./scenario.js";
import { joinScreen, moreScreen, plainCode } from "./seat.js";
import { keepingPlace, shieldTap, showQuestion } from "./touch.js";
import { endScreen } from "./turn.js";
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
    undo: undoScreen,
  }),
);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {Table} table
 * @param {number} [fight] The one in view, which needs the room that the score would take.
 */
function header(table, fight) {
  const { view, seat } = table;
  const [own, enemy] = armiesOf(table);
  const { style } = document.documentElement;
  style.setProperty("--own", own.colour);
  style.setProperty("--own-ink", own.ink);
  style.setProperty("--enemy", enemy.colour);

  const active = view.turn.side === own.id ? own : enemy;
  const turn = !view.turn.side
    ? t("Bound %1", view.turn.bound)
    : isOurTurn(table) && !seat.playsBoth
      ? t("Bound %1: our half-bound", view.turn.bound)
      : t("Bound %1: %2 to act", view.turn.bound, active.name);
  const [ours, theirs] = [own, enemy].map(({ id }) => view.sides[id].tally ?? "");
  const score = seat.side
    ? [ours, theirs && t("Enemy: %1", theirs)]
    : [t("%1: %2", own.name, ours), t("%1: %2", enemy.name, theirs)];
  // Whatever takes something back stands here, where no key and no unit ever lies.
  const undo = (seat.undo || seat.redo) && location.hash !== "#undo" && h("a.button", { href: "#undo" }, t("Undo…"));
  return h(
    "header",
    {},
    h(
      ".spread",
      {},
      h(
        "span.who",
        {},
        h("b", {}, seat.side ? `${seat.name} · ${own.name}` : t("Watching")),
        h(
          "small",
          {},
          h(
            "span",
            { role: "img", "aria-label": link.lostAt ? t("offline") : t("connected") },
            link.lostAt ? "○ " : "● ",
          ),
          view.turn.result || turn,
        ),
      ),
      h(".wrap", {}, fight ? fightTools(table, fight) : undo),
    ),
    h(
      ".score",
      { hidden: Boolean(fight) },
      score.map((text) => h("small", {}, text)),
    ),
  );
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
  const { isStaged, hasReference } = table.view.setUp.battle;
  const scenario = tab("scenario", isStaged ? "⚑\uFE0E" : "?");
  scenario.setAttribute("aria-label", isStaged ? t("Briefing and objectives") : t("Quick reference"));
  return h(
    "nav",
    {},
    plays && tab("units", t("My units")),
    tab("side", plays ? t("Our side") : own.name),
    tab("enemy", plays ? t("Enemy") : enemy.name),
    tab("log", t("Log")),
    (isStaged || hasReference) && scenario,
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

/** An address that cannot be read leads home. */
function partsOfAddress() {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [""];
  }
}

function sending() {
  return link.sending.length > 0 && h("p.sending", { role: "status" }, t("Sending: %1", link.sending.join(", ")));
}

function page() {
  const [name, ...parts] = partsOfAddress();
  // Scanning the same code again keeps the seat.
  if (!settings.token || (name === "join" && plainCode(parts[0] ?? "") !== settings.code))
    return [alerts(), h("main", {}, joinScreen(name === "join" ? (parts[0] ?? "") : "")), sending()];
  if (name === "join") location.replace("#units");
  if (!link.view) return [alerts(), h("main", {}, h("p", {}, t("Connecting…")))];

  const table = { view: link.view, seat: link.view.seat, now: () => link.view };
  const home = table.seat.side ? "units" : "side";
  const screen = screens.has(name) && name !== "units" ? name : home;
  const fight = screen === "fight" && table.view.open.includes(Number(parts[0])) ? Number(parts[0]) : undefined;
  const isList = ["units", "side", "enemy"].includes(screen);
  const main = h(
    `main.${link.lostAt ? "stale" : ""}.${isList ? "wide" : ""}`,
    { "data-key": location.hash, "data-list": (isList || screen === "log") && screen },
    screens.get(screen)?.(table, ...parts),
  );
  // A keypad or a last row of buttons stays in reach while the rest scrolls.
  const foot = main.querySelector(".keypad, .bar");
  foot?.remove();
  return [
    header(table, fight),
    main,
    alerts(),
    banners(table, Boolean(fight)),
    foot ?? h(""),
    fight ? h("") : tabs(table, screen),
    sending(),
  ];
}

function draw() {
  document.documentElement.dataset.theme = settings.theme || (prefersDark.matches ? "dark" : "light");
  keepingPlace(() => update(/** @type {HTMLElement} */ (document.getElementById("app")), h("", {}, page())));

  const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  const news = [...document.querySelectorAll(".remark, .banners .label, .result h1, .line.asked .label")]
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
watch();

/** The page does not wait long for its words, and asks for them until they come. */
async function start() {
  const first = loadWords();
  await Promise.race([first, pause(1000)]);
  draw();
  for (let loading = first; !(await loading); loading = loadWords()) await pause(1500);
  draw();
}
start();
