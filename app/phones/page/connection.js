// The one link to the laptop: a long poll that keeps the view current, and requests that count once however often
// they are sent. Nothing is queued while there is no connection.

import { changeSettings, settings } from "./memory.js";
import { language, t } from "./words.js";

/** @import { Reply, Seat, View } from "./types.js" */

// A short wait, so that silence is noticed within seconds.
const waitSeconds = 3;
const patience = 3000;
const tries = 4;

export const link = {
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Seat | undefined} */
  seat: undefined,
  /** @type {Date | undefined} When the view stopped being known to be current. */
  lostAt: undefined,
  /** Why the last thing tried did not work. */
  problem: "",
  /** What has just been done, where the screen would not show it. */
  news: "",
  onChange: () => {},
};

let polling = new AbortController();
let wantsWhole = true;
/** @type {(() => void)[]} */
let waitingForView = [];
/** @type {Map<string, {revision: number, value?: unknown}>} */
const answers = new Map();

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} path
 * @param {{body?: object, timeout?: number, stop?: AbortController}} [options]
 */
async function request(path, { body, timeout = patience, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort("timeout"), timeout);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${settings.token}`,
        "Accept-Language": language(),
        "X-Lengths": settings.lengths,
      },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: stop.signal,
    });
    return { status: response.status, json: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {View} update */
function take(update) {
  if (update.version !== document.documentElement.dataset.version) location.reload();
  const known = update.partial ? link.view : undefined;
  link.view = {
    ...known,
    ...update,
    setUp: { ...known?.setUp, ...update.setUp },
    sides: { ...known?.sides, ...update.sides },
    troops: { ...known?.troops, ...update.troops },
    units: { ...known?.units, ...update.units },
    exchanges: { ...known?.exchanges, ...update.exchanges },
    log: { ...known?.log, ...update.log },
  };
  if (!known) answers.clear();
}

export function leaveSeat() {
  changeSettings({ token: "", code: "", mine: [] });
  Object.assign(link, { view: undefined, seat: undefined, lostAt: undefined });
  polling.abort("again");
}

async function pollOnce() {
  const stop = (polling = new AbortController());
  const waiting = waitingForView;
  waitingForView = [];
  const wait = waiting.length > 0 || link.lostAt ? 0 : waitSeconds;
  const after = wantsWhole || !link.view ? 0 : link.view.revision;
  try {
    if (!link.seat) {
      const seat = await request("/api/seat", { stop });
      if (seat.status === 200) link.seat = seat.json;
    }
    const { status, json } = await request(`/api/view?after=${after}&wait=${wait}`, {
      timeout: wait * 1000 + patience,
      stop,
    });
    if (status === 401) {
      leaveSeat();
      link.problem = t("This phone has no seat. Join with a code.");
    } else if (status === 200) {
      take(json);
      wantsWhole = false;
      link.lostAt = undefined;
    } else if (status === 503) {
      // The umpire has changed what this seat may see.
      await pause(200);
    } else {
      throw new Error(`The laptop answered ${status}`);
    }
  } catch {
    if (stop.signal.reason === "again") {
      waitingForView.push(...waiting);
      return;
    }
    link.lostAt ??= new Date();
    link.onChange();
    await pause(700);
  }
  link.onChange();
  for (const resolve of waiting) resolve();
}

/** Runs for as long as the page is open. */
export async function watch() {
  // A phone that has slept cannot know what it has missed.
  document.addEventListener("visibilitychange", () => {
    if (link.view) link.lostAt ??= new Date();
    link.onChange();
    polling.abort("again");
  });
  for (;;) await (settings.token && !document.hidden ? pollOnce() : pause(100));
}

/**
 * Resolves once the view is as the laptop has it now, or is known to be out of reach.
 * @param {boolean} [whole] After a change of language.
 * @returns {Promise<void>}
 */
export function catchUp(whole = false) {
  wantsWhole ||= whole;
  return new Promise((resolve) => {
    waitingForView.push(resolve);
    polling.abort("again");
  });
}

/**
 * Sends a change, and if no reply comes sends the same again.
 * @param {string} route
 * @param {object} body
 */
export function send(route, body) {
  return sendOnce((id) => request(`/api/${route}`, { body: { id, ...body } }));
}

/**
 * The same for a file, which takes longer.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Blob} file
 */
export function upload(route, query, file) {
  return sendOnce((id) => request(pathOf(route, { id, ...query }), { body: file, timeout: 5 * patience }));
}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 */
function pathOf(route, query) {
  return `/api/${route}?${new URLSearchParams(query).toString().replaceAll("+", "%20")}`;
}

/**
 * @param {(id: string) => ReturnType<typeof request>} tryWith
 * @returns {Promise<Reply>}
 */
async function sendOnce(tryWith) {
  /** @type {Reply} */
  let reply = { ok: false, cause: t("The laptop did not answer. Look at the log before you try again.") };
  const id = [...crypto.getRandomValues(new Uint32Array(4))].join("-");
  for (let attempt = 0; attempt < (link.lostAt ? 1 : tries); ++attempt) {
    try {
      const { status, json } = await tryWith(id);
      reply = json;
      if (status !== 503) break;
    } catch {
      // The next try has the same id.
    }
    await pause(400);
  }
  link.problem = reply.ok ? "" : (reply.cause ?? reply.error ?? "");
  if (settings.token) await catchUp();
  return reply;
}

/**
 * The laptop's answer to a question, as far as it has come. It is asked again whenever the battle moves.
 * @template Answer
 * @param {string} route
 * @param {Record<string, string>} [query]
 * @param {boolean} [isLasting] The answer does not change with the battle, so it is asked for once.
 * @returns {Answer | undefined}
 */
export function asked(route, query = {}, isLasting = false) {
  const path = pathOf(route, query);
  const revision = isLasting ? 0 : (link.view?.revision ?? 0);
  const known = answers.get(path);
  if (known?.revision !== revision && !link.lostAt) {
    const entry = { revision, value: known?.value };
    answers.set(path, entry);
    request(path).then(
      ({ status, json }) => {
        entry.value = status === 200 ? json : undefined;
        link.onChange();
      },
      () => answers.delete(path),
    );
  }
  return /** @type {Answer | undefined} */ (known?.value);
}
