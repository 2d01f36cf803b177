// Before the dice: the target, and then whatever else the action needs.

import { armiesOf, troopList, unitSummary } from "./armies.js";
import { asked } from "./connection.js";
import { actionButton, begin, chip, chips, field, goOnTo, list, notices, sums } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Action, Choices, Option, Preview, Table, Unit } from "./types.js" */
/** @typedef {{action: Action, fields: Child[], go: string, isReady?: boolean, other?: Child}} Form */

/** @param {string} key */
function picked(key) {
  return /** @type {string[]} */ (JSON.parse(draft(key, "[]")));
}

/**
 * Any number of a few, kept in the order in which they are tapped.
 * @param {string} key
 * @param {Option[]} options
 */
function ticks(key, options) {
  const now = picked(key);
  return options.map(({ id, name }) =>
    chip(name, now.includes(id), () =>
      setDraft(key, JSON.stringify(now.includes(id) ? now.filter((each) => each !== id) : [...now, id])),
    ),
  );
}

/** @param {string} key */
function modifiersOf(key) {
  const own = Number(draft(`${key} number`, "0"));
  return [...picked(key), ...(own === 0 ? [] : [own])];
}

/**
 * @param {string} label
 * @param {string} key
 * @param {Option[]} named
 */
function modifierFields(label, key, named) {
  const own = Number(draft(`${key} number`, "0"));
  const step = (/** @type {number} */ by) => {
    const button = chip(by > 0 ? `+${by}` : `−${-by}`, false, () => setDraft(`${key} number`, String(own + by)));
    button.removeAttribute("aria-pressed");
    button.classList.add("repeats");
    return button;
  };
  const total = h("output", {}, own > 0 ? `+${own}` : String(own).replace("-", "−"));
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h(".wrap", {}, step(-5), step(-1), total, step(1), step(5), ticks(key, named)),
  );
}

/**
 * @param {Table} table
 * @param {string} verb
 * @param {string} id
 */
export function aimScreen(table, verb, id) {
  const { units, setUp } = table.view;
  const enemy = armiesOf(table)[1];
  const living = enemy.troops
    .flatMap((troop) => troop.units)
    .filter((each) => !["destroyed", "waiting"].includes(units[each].status));
  const card = (/** @type {string} */ target, /** @type {Unit} */ unit) => {
    const pick = async () =>
      verb === "fire"
        ? begin({ do: verb, unit: id, target, modifiers: modifiersOf("modifiers") }, true)
        : goOnTo("prepare", verb, id, target);
    const button = actionButton(`card.${unit.status}`, "", pick, { "data-key": target });
    button.append(...unitSummary(target, unit));
    return button;
  };
  return [
    h("h1", {}, t("%1: %2", setUp.battle.verbs[verb] ?? "", `${id} ${units[id]?.name ?? ""}`)),
    verb === "fire" && modifierFields(t("Modifiers"), "modifiers", setUp.battle.fireModifiers),
    h("p", {}, t("Which unit is the target?")),
    h(".enemy.targets", {}, troopList(table, enemy, living, card)),
  ];
}

/**
 * @param {Table} table
 * @param {Action} plain
 * @param {Choices} choices
 * @returns {Form}
 */
function meleeForm({ view }, plain, choices) {
  const sideFields = (/** @type {"attacker" | "defender"} */ role, /** @type {string} */ id) => [
    choices[`${role}Support`].length > 0 &&
      list(t("Support for %1", id), `${role}Support`, [
        { id: "", name: t("No support") },
        ...choices[`${role}Support`],
      ]),
    modifierFields(`${t("Modifiers")} ${id}`, role, view.setUp.battle.meleeModifiers),
  ];
  const melee = {
    ...plain,
    attackerSupport: draft("attackerSupport") || null,
    defenderSupport: draft("defenderSupport") || null,
    attackerModifiers: modifiersOf("attacker"),
    defenderModifiers: modifiersOf("defender"),
  };

  const shooters = picked("fireFrom").flatMap((id) => choices.fireFrom.filter((each) => each.id === id));
  const batteries = shooters.filter((each) => each.isBattery);
  const fireFrom = shooters.map(({ id, isBattery }) =>
    isBattery ? { unit: id, range: draft(`range ${id}`, "0"), posture: draft("posture", choices.ownPosture) } : id,
  );
  // The target and its neighbours come first, and a friend from further off is seldom near enough.
  const offered = draft("allFirers") ? choices.fireFrom : choices.fireFrom.slice(0, 6);
  const more = offered.length < choices.fireFrom.length && chip("…", false, () => setDraft("allFirers", "all"));
  const fire = h(
    "fieldset",
    {},
    h("legend", {}, t("Defensive fire")),
    h(
      ".wrap",
      {},
      ticks(
        "fireFrom",
        offered.map(({ id }) => ({ id, name: id })),
      ),
      more,
    ),
  );

  const closes = plain.do === "charge";
  return {
    action: closes || fireFrom.length > 0 ? { ...melee, do: "charge", fireFrom } : melee,
    go: closes ? t("Test to close") : t("Throw the dice"),
    other: closes && actionButton("", t("Already in contact"), () => begin({ ...melee, do: "melee" }, true)),
    fields: [
      ...sideFields("attacker", String(plain.unit)),
      ...sideFields("defender", String(plain.target)),
      offered.length > 0 && fire,
      ...batteries.map(({ id }) =>
        field(t("Range of %1’s canister", id), `range ${id}`, "0", { inputmode: "decimal" }),
      ),
      batteries.length > 0 &&
        list(t("Posture of %1", String(plain.unit)), "posture", choices.ownPostures, choices.ownPosture),
    ],
  };
}

/**
 * @param {Action} plain
 * @param {Choices} choices
 * @returns {Form}
 */
function bombardForm(plain, choices) {
  const range = draft("range", choices.range);
  const ammo = draft("ammo", choices.ammo);
  const shots = [
    { id: "ball", name: t("Ball") },
    { id: "canister", name: t("Canister") },
  ];
  return {
    action: { ...plain, range, ammo, posture: draft("posture", choices.posture) },
    go: t("Throw the dice"),
    isReady: range !== "",
    fields: [
      field(`${t("Range")} (${choices.rangeUnit})`, "range", choices.range, { inputmode: "decimal" }),
      chips(t("Shot"), shots, ammo, (id) => setDraft("ammo", id)),
      list(t("Target"), "posture", choices.postures, choices.posture),
    ],
  };
}

/**
 * @param {Action} plain
 * @param {Choices} choices
 * @returns {Form}
 */
function volleyForm(plain, choices) {
  const firers = String(choices.firers ?? "");
  const replyPercent = draft("replyPercent") || null;
  return {
    action: { ...plain, percent: draft("percent"), firers: Number(draft("firers", firers)), replyPercent },
    go: t("Fire the volley"),
    isReady: draft("percent") !== "",
    fields: [
      field(t("Percentage"), "percent", "", { inputmode: "decimal" }),
      choices.percentages.length > 0 &&
        chips(t("Named"), choices.percentages, draft("percent"), (id) => setDraft("percent", id)),
      field(t("Firers"), "firers", firers, { inputmode: "numeric" }),
      field(t("Percentage in reply"), "replyPercent", "", { inputmode: "decimal" }),
    ],
  };
}

/** @param {Preview | undefined} preview */
export function oddsOf(preview) {
  const odds = preview?.odds ?? [];
  return (
    odds.length > 0 &&
    h(
      "p.muted.odds",
      {},
      h("b", {}, t("Before the throws")),
      odds.map((line) => h("span", {}, line)),
    )
  );
}

/**
 * @param {Table} table
 * @param {string} verb
 * @param {string} unit
 * @param {string} target
 */
export function prepareScreen(table, verb, unit, target) {
  const { units, setUp } = table.view;
  const heading = h(
    "h1",
    {},
    t("%1: %2", setUp.battle.verbs[verb] ?? "", `${unit} → ${target} ${units[target]?.name ?? ""}`),
  );
  /** @type {Choices | undefined} */
  const choices = asked("choices", { unit, target });
  if (!choices) return [heading];

  const plain = { do: verb, unit, target };
  const form =
    verb === "bombard"
      ? bombardForm(plain, choices)
      : verb === "volley"
        ? volleyForm(plain, choices)
        : meleeForm(table, plain, choices);
  const isReady = form.isReady ?? true;
  /** @type {Preview | undefined} */
  const preview = isReady ? asked("preview", { action: JSON.stringify(form.action) }) : undefined;
  return [
    heading,
    h(".card.fields", {}, form.fields),
    notices(preview?.ok === false ? [preview.cause ?? ""] : preview?.warnings),
    oddsOf(preview),
    sums(preview?.sums ?? []),
    h(
      ".bar",
      {},
      form.other,
      actionButton("primary", form.go, () => begin(form.action, true), { disabled: !isReady }),
    ),
  ];
}
