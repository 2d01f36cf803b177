// Joining a battle, and this phone's own settings.

import { catchUp, send, showingAsSent, startAfresh } from "./connection.js";
import { actionButton, begin, chips, field, form, goOnTo } from "./controls.js";
import { h } from "./dom.js";
import { changeSettings, draft, settings } from "./memory.js";
import { armiesOf, playsFor } from "./players.js";
import { language, languages, loadWords, t } from "./words.js";

/** @import { Table } from "./types.js" */

/**
 * As the laptop reads it.
 * @param {string} code
 */
export function plainCode(code) {
  return code.toUpperCase().replace(/[ -]/g, "");
}

/** @param {string} scanned The code in the address, if there is one. */
export function joinScreen(scanned) {
  const join = async () => {
    const code = plainCode(draft("code", scanned));
    const name = draft("name", settings.name);
    const { token } = await send("join", { code, name, returns: true });
    if (!token) return;
    changeSettings({ token, code, name });
    startAfresh();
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

/**
 * @param {string} text
 * @param {boolean} isOn
 * @param {() => Promise<unknown>} act
 * @param {string} key
 */
function toggle(text, isOn, act, key) {
  return actionButton("chip", text, act, { "aria-pressed": isOn, "data-key": key });
}

/**
 * @param {string} legend
 * @param {HTMLElement[]} buttons
 */
function group(legend, buttons) {
  return buttons.length > 0 && h("fieldset", {}, h("legend", {}, legend), h(".wrap", {}, buttons));
}

/**
 * What is chosen here is in the battle itself, so the laptop, the packs and the report follow it.
 * @param {Table} table
 */
function myTroops(table) {
  const { view, seat } = table;
  const army = armiesOf(table)[0];
  const playersOf = (/** @type {string[]} */ ids) =>
    [...new Set(ids.map((id) => view.units[id].player))].filter(Boolean);
  const rename = (/** @type {string} */ name) => async () =>
    (await send("seat", { name })).ok && changeSettings({ name });
  const others = playersOf(army.troops.flatMap((troop) => troop.units)).filter((name) => name !== seat.name);
  const troopToggle = (/** @type {{id: string, units: string[]}} */ { id, units }) => {
    const players = playersOf(units);
    const isMine = units.every((unit) => view.units[unit].player === seat.name);
    const text = view.troops[id].name + (isMine || players.length === 0 ? "" : ` (${players.join(", ")})`);
    return toggle(text, isMine, () => begin({ do: "set-player", troop: id, player: isMine ? "" : seat.name }), id);
  };
  return [
    group(t("My troops"), army.troops.map(troopToggle)),
    group(
      t("I am"),
      others.length > 0
        ? [seat.name, ...others].map((name) => toggle(name, name === seat.name, rename(name), name))
        : [],
    ),
  ];
}

/** @param {Table} table */
function habits(table) {
  return armiesOf(table)
    .filter(({ id }) => playsFor(table, id))
    .map(({ id: side, name }) => {
      const { ownDice, ownChoices } = table.view.sides[side];
      return group(name, [
        toggle(t("We throw our own dice"), ownDice, () => send("habit", { side, ownChoices, ownDice: !ownDice }), side),
        toggle(
          t("We choose our own boxes"),
          ownChoices,
          () => send("habit", { side, ownDice, ownChoices: !ownChoices }),
          side,
        ),
      ]);
    });
}

/** @param {Table} table */
function sharing({ view, seat }) {
  if (view.setUp.battle.hidesSheets) return undefined;
  if (seat.playsBoth) return actionButton("", t("Stop sharing this phone"), () => send("seat", { sharesPhone: false }));
  const share = () => send("join", { code: draft("otherCode"), shares: true });
  return form(
    "note",
    [
      field(t("To share this phone with your opponent, type his side’s code"), "otherCode", "", {
        autocapitalize: "characters",
      }),
    ],
    actionButton("", t("Share"), share, { disabled: draft("otherCode") === "" }),
  );
}

/** @param {Table} table */
export function moreScreen(table) {
  const nameOf = (/** @type {string} */ code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const reword = async (/** @type {Partial<import("./memory.js").Settings>} */ changes) => {
    changeSettings(changes);
    await showingAsSent(t("Settings"), () => Promise.all([loadWords(), catchUp(true)]));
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
    table.seat.side && h(".card.fields", {}, myTroops(table), habits(table), sharing(table)),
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
