// What needs this player's eye, on whichever screen he is: what has happened to him, and the fights that wait for him.

import { link, send } from "./connection.js";
import { actionButton, address } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { Table } from "./types.js" */

/** @type {Set<number>} */
const beingSeen = new Set();

/**
 * Whoever looks at a result has had its news, unless the news is that it has been undone.
 * @param {Table} table
 * @param {number} id
 */
export function noteSeen({ seat }, id) {
  if (beingSeen.has(id) || link.lostAt || !seat.news.some((each) => each.id === id && each.hasResult)) return;
  beingSeen.add(id);
  send("seat", { seen: id }).then(() => beingSeen.delete(id));
}

/**
 * One at a time, and each stays until he has seen it.
 * @param {Table} table
 */
function news({ seat, view }) {
  const [first, ...more] = seat.news.filter(
    ({ id, hasResult }) =>
      !beingSeen.has(id) && !(hasResult && [address("result", id), address("fight", id)].includes(location.hash)),
  );
  if (!first) return undefined;
  const { id, title, instructions, hasResult } = first;
  return h(
    ".notice.spread.news",
    { "data-key": id },
    h(
      hasResult ? "a.label" : "span.label",
      { href: hasResult && address("result", id) },
      h("b", {}, title),
      instructions.map((line) => h("small", {}, `→ ${line}`)),
    ),
    more.length > 1 && actionButton("", t("Seen all"), () => send("seat", { seenUpTo: view.latest[0] })),
    actionButton("", more.length > 0 ? t("Next") : t("Seen"), () => send("seat", { seen: id }), { "data-key": id }),
  );
}

/**
 * The fights that wait for this player, those that he opened, and the charges on him that he can still add to.
 * @param {Table} table
 */
function waiting({ view, seat }) {
  return view.open.flatMap((id) => {
    const { number, asks, shortTitle, waitsFor } = view.fights[id];
    const { isAsked, isInvited, owns } = seat.parts[id];
    if (!isAsked && !isInvited && !owns && !(location.hash === "#side" && asks === seat.side)) return [];
    return [
      h(
        "a.notice.spread",
        { href: address("fight", id), "data-key": id },
        h(
          "span.label",
          {},
          h("b", {}, number > 0 && h("span.number", {}, String(number)), shortTitle),
          h("small", {}, waitsFor),
        ),
        h(isAsked ? "span.button.primary" : "span.button", {}, isAsked ? t("Answer") : t("Open")),
      ),
    ];
  });
}

/**
 * @param {Table} table
 * @param {boolean} isFighting A fight's own form needs the room, so other fights wait until it is done.
 */
export function banners(table, isFighting) {
  return h(".banners", {}, link.remark && h("p.remark", {}, link.remark), news(table), !isFighting && waiting(table));
}
