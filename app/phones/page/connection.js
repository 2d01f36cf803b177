// The one link to the laptop: a long poll that keeps the view current, and requests that go one after another and
// count once however often they are sent. Nothing is queued while there is no connection.

import { changeSettings, dropDraft, recallSettings, settings } from "./memory.js";
import { language, t } from "./words.js";

/** @import { Reply, View } from "./types.js" */

// A short wait, so that silence is noticed within seconds.
const waitSeconds = 3;
const patience = 3000;
const tries = 4;

export const link = {
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Date | undefined} When the view stopped being known to be current. */
  lostAt: undefined,
  /** Why the last thing tried did not work. */
  problem: "",
  /** What has just been done, where the screen would not show it. */
  remark: "",
  /** @type {string[]} What has been tapped, and has not been answered yet. */
  sending: [],
  onChange: () => {},
};

let polling = { stop: new AbortController(), isCutShort: false };
let wantsWhole = true;
/** @type {(() => void)[]} */
let waitingForView = [];
/** @type {Map<string, {revision: number, value?: unknown}>} */
const answers = new Map();

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

let remarkTimer = 0;

/**
 * Says for a few seconds what has just been done.
 * @param {string} remark
 */
export function tell(remark) {
  link.remark = remark;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => {
    link.remark = "";
    link.onChange();
  }, 6000);
}

/**
 * @param {string} path
 * @param {{body?: object, timeout?: number, stop?: AbortController, battle?: number}} [options]
 */
async function request(path, { body, timeout = patience, stop = new AbortController(), battle } = {}) {
  const timer = setTimeout(() => stop.abort(), timeout);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${settings.token}`,
        "Accept-Language": language(),
        "X-Lengths": settings.lengths,
        "X-Battle": String(battle ?? ""),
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
  if (link.view && link.view.battle !== update.battle) {
    dropDraft();
    location.replace("#units");
    tell(t("A new battle has begun: %1", update.setUp.battle.title));
  }
  const known = update.partial ? link.view : undefined;
  link.view = {
    ...known,
    ...update,
    setUp: { ...known?.setUp, ...update.setUp },
    sides: { ...known?.sides, ...update.sides },
    troops: { ...known?.troops, ...update.troops },
    units: { ...known?.units, ...update.units },
    fights: { ...known?.fights, ...update.fights },
    log: { ...known?.log, ...update.log },
  };
  if (!known) answers.clear();
}

function pollAgain() {
  polling.isCutShort = true;
  polling.stop.abort();
}

/** Forgets the view, which was another seat's. */
export function startAfresh() {
  Object.assign(link, { view: undefined, lostAt: undefined });
  pollAgain();
}

async function pollOnce() {
  const poll = (polling = { stop: new AbortController(), isCutShort: false });
  const waiting = waitingForView;
  waitingForView = [];
  const wait = waiting.length > 0 || link.lostAt ? 0 : waitSeconds;
  const after = wantsWhole || !link.view ? 0 : link.view.revision;
  const { token } = settings;
  try {
    // The whole view is large, and a slow link needs longer for it.
    const timeout = wait * 1000 + (after === 0 ? 4 : 1) * patience;
    const { status, json } = await request(`/api/view?after=${after}&wait=${wait}`, { timeout, stop: poll.stop });
    if (status === 401) {
      // Another tab may have joined since, and its seat must stay.
      recallSettings();
      if (settings.token === token) {
        changeSettings({ token: "", code: "" });
        link.problem = json.cause;
      }
      startAfresh();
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
    if (poll.isCutShort) {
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
    pollAgain();
  });
  addEventListener("storage", () => {
    const { token } = settings;
    recallSettings();
    if (settings.token !== token) startAfresh();
    link.onChange();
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
    pollAgain();
  });
}

/**
 * Shows on the page that something is on its way, until it is done.
 * @template Value
 * @param {string} what
 * @param {() => Promise<Value>} work
 */
export async function showingAsSent(what, work) {
  link.sending.push(what);
  link.onChange();
  try {
    return await work();
  } finally {
    link.sending.splice(link.sending.indexOf(what), 1);
    link.onChange();
  }
}

/** @type {Promise<unknown>} */
let sentSoFar = Promise.resolve();

/**
 * Sends a change after those before it, and if no reply comes sends the same again.
 * @param {string} route
 * @param {object} body
 */
export function send(route, body) {
  const battle = link.view?.battle;
  const sent = sentSoFar.then(() => sendOnce((id) => request(`/api/${route}`, { body: { id, ...body }, battle })));
  sentSoFar = sent;
  return sent;
}

/**
 * The same for a file, which takes longer and holds nothing else up.
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Blob} file
 */
export function upload(route, query, file) {
  const options = { body: file, timeout: 5 * patience, battle: link.view?.battle };
  return sendOnce((id) => request(pathOf(route, { id, ...query }), options));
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
  // A refusal stays in view though a later request succeeds, until the player taps again.
  if (!reply.ok) link.problem = reply.cause ?? reply.error ?? "";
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
    request(path, { timeout: 3 * patience }).then(
      ({ status, json }) => {
        entry.value = status === 200 ? json : undefined;
        link.onChange();
      },
      () => (entry.revision = -1),
    );
  }
  return /** @type {Answer | undefined} */ (known?.value);
}

/**
 * For what has changed while the battle has not.
 * @param {string} route
 */
export function askAgain(route) {
  const known = answers.get(pathOf(route, {}));
  if (known) known.revision = -1;
}
