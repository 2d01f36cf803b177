// Joining a battle, and this phone's own settings.

import { armiesOf } from "./armies.js";
import { catchUp, leaveSeat, send } from "./connection.js";
import { actionButton, chip, chips, field, form, goOnTo } from "./controls.js";
import { h } from "./dom.js";
import { changeSettings, draft, settings } from "./memory.js";
import { language, languages, loadWords, t } from "./words.js";

/** @import { Table } from "./types.js" */

/** @param {string} scanned The code in the address, if there is one. */
export function joinScreen(scanned) {
  const join = async () => {
    const code = draft("code", scanned);
    const name = draft("name", settings.name);
    const { token } = await send("join", { code, name });
    if (!token) return;
    leaveSeat();
    changeSettings({ token, code, name });
    goOnTo("units");
  };
  const button = actionButton("primary", t("Join"), join, { disabled: draft("code", scanned) === "" });
  return [
    h("h1", {}, t("Join the battle")),
    form(
      "card.fields",
      [
        field(t("Your name"), "name", settings.name, { maxlength: 40, autocomplete: "given-name" }),
        field(t("Your side’s code"), "code", scanned, { autocapitalize: "characters", spellcheck: "false" }),
      ],
      button,
    ),
    settings.token && h("a.button", { href: "#units" }, t("Cancel")),
  ];
}

/** @param {Table} table */
function myTroops(table) {
  const { troops, units } = table.view;
  const army = armiesOf(table)[0];
  const players = new Set(army.troops.flatMap((troop) => troop.units.map((id) => units[id].player)).filter(Boolean));
  const toggle = (/** @type {string} */ key, /** @type {string} */ text) => {
    const isOn = settings.mine.includes(key);
    return chip(text, isOn, () =>
      changeSettings({ mine: isOn ? settings.mine.filter((each) => each !== key) : [...settings.mine, key] }),
    );
  };
  return [
    players.size > 0 &&
      h(
        "fieldset",
        {},
        h("legend", {}, t("I am")),
        h(
          ".wrap",
          {},
          [...players].map((name) => toggle(`player:${name}`, name)),
        ),
      ),
    h(
      "fieldset",
      {},
      h("legend", {}, t("My troops")),
      h(
        ".wrap",
        {},
        army.troops.map(({ id }) => toggle(`troop:${id}`, troops[id].name)),
      ),
    ),
  ];
}

/** @param {Table} table */
function habits({ view, seat }) {
  const { ownDice, ownChoices } = view.sides[seat.side];
  return h(
    "fieldset",
    {},
    h("legend", {}, t("Our side")),
    h(
      ".wrap",
      {},
      chip(t("We throw our own dice"), ownDice, () => send("habit", { ownDice: !ownDice })),
      chip(t("We choose our own boxes"), ownChoices, () => send("habit", { ownChoices: !ownChoices })),
    ),
  );
}

/** @param {Table} table */
export function moreScreen(table) {
  const nameOf = (/** @type {string} */ code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const reword = async (/** @type {Partial<import("./memory.js").Settings>} */ changes) => {
    changeSettings(changes);
    await Promise.all([loadWords(), catchUp(true)]);
  };
  const lengths = [
    { id: "", name: t("As in the rules") },
    { id: "cm", name: t("cm") },
  ];
  const themes = [
    { id: "", name: t("As the phone") },
    { id: "light", name: t("Light") },
    { id: "dark", name: t("Dark") },
  ];
  return [
    table.seat.side && h(".card.fields", {}, myTroops(table), habits(table)),
    h(
      ".card.fields",
      {},
      chips(
        t("Language"),
        languages.map((id) => ({ id, name: nameOf(id) })),
        language(),
        (id) => reword({ language: id }),
      ),
      chips(t("Lengths"), lengths, settings.lengths, (id) => reword({ lengths: id })),
      chips(t("Appearance"), themes, settings.theme, (id) => changeSettings({ theme: id })),
    ),
    h("a.button", { href: "#join" }, t("Join with another code")),
  ];
}
