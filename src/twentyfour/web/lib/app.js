// The only way to the app: `call` for an operation and `connect` for a table's socket.
//
// `call("review", {code, number})`: the parameters go by name, with `body` for what is posted.
// It asks as the screen's player, unless it is given another's token.
// It throws an AppError, which `explain` puts into words. A slow answer is remarked on here, and given up
// in the end, so no screen needs a timer of its own. An operation that may take long has a progress bar.

import { toast, withProgress } from "./announce.js";
import { current, forget, isPupil } from "./player.js";
import { LONG } from "./routes.js";
import { server } from "./server.js";
import { SITE } from "./site.js";
import { loadAndSay, t } from "./texts.js";

/** @import {Failure, FromClient, FromServer, Operations} from "./wire.js" */
/** @typedef {keyof Operations} Name */
/** @typedef {{isOpen(): boolean, send(message: FromClient): void, close(): void}} Socket Silent once closed. */
/**
 * @typedef {object} Transport
 * @property {(name: Name, params: Record<string, unknown>, token: string | undefined, signal: AbortSignal)
 *   => Promise<{status: number, body: Blob}>} request rejects if there is no answer, or on the signal
 * @property {(code: string, handlers: {onOpen(): void, onMessage(message: FromServer): void, onClose(): void})
 *   => Socket} connect
 * @property {(name: Name) => Promise<void>} [ready] for an app that must first be started, however long that takes
 */

const SLOW_MS = 3000;
const GIVE_UP_MS = 10_000;
const GIVE_UP_HELD_MS = 60_000;
const GIVE_UP_LONG_MS = 30 * 60_000;

/** Whether the app is on a server. On the static site it runs in this browser: see no-server.js. */
export const HAS_SERVER = !SITE;

let transport = server;

/** @param {Transport} other the site's, before anything is asked */
export function useTransport(other) {
  transport = other;
}

/** @type {Transport["connect"]} */
export const connect = (code, handlers) => transport.connect(code, handlers);

export { control, qrUrl } from "./server.js";

export class AppError extends Error {
  /**
   * @param {number} status as in HTTP; 0 if there was no answer
   * @param {string} reason
   * @param {string} message in the reader's language
   */
  constructor(status, reason, message) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

/**
 * An operation's result, byte for byte.
 * @template {Name} N
 * @param {N} name
 * @param {Operations[N]["params"]} params
 * @param {string} [token]
 * @returns {Promise<Blob>}
 */
export async function callForFile(name, params, token = current().token) {
  if (transport.ready) await transport.ready(name);
  const [waiting, long] = [new AbortController(), LONG.includes(name)];
  // With `unlike`, the app holds its answer back until it has news.
  const patience = long ? GIVE_UP_LONG_MS : "unlike" in params && params.unlike ? GIVE_UP_HELD_MS : 0;
  const timers = [
    setTimeout(() => patience || toast(t("page.slow")), SLOW_MS),
    // An app on this device may be slow, but is never out of reach.
    setTimeout(() => HAS_SERVER && waiting.abort(), patience || GIVE_UP_MS),
  ];
  const ask = () => transport.request(name, params, token, waiting.signal).catch(() => null);
  const answer = await (long ? withProgress(ask) : ask());
  timers.forEach(clearTimeout);
  if (answer && answer.status < 300) return answer.body;
  // A proxy's own error page is no JSON.
  /** @type {Failure | null} */
  const refusal = await answer?.body
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (refusal?.reason === "key_needed" || refusal?.reason === "wrong_key") {
    const { askForKey } = await import("./host-key.js");
    if (await askForKey(refusal.reason === "wrong_key")) return callForFile(name, params, token);
  }
  if (refusal?.reason === "signed_out" && isPupil(token)) forget(token);
  const message = refusal?.why ? await loadAndSay(refusal.why).catch(() => null) : null;
  throw new AppError(answer?.status ?? 0, refusal?.reason ?? "unreachable", message ?? t("page.unreachable"));
}

/**
 * @template {Name} N
 * @param {N} name
 * @param {Operations[N]["params"]} params
 * @param {string} [token]
 * @returns {Promise<Operations[N]["result"]>}
 */
export async function call(name, params, token) {
  const text = await (await callForFile(name, params, token)).text();
  try {
    return JSON.parse(text);
  } catch {
    // Such as the sign-in page of a school's network.
    throw new AppError(0, "unreachable", t("page.unreachable"));
  }
}

/**
 * What to tell the reader about a failed call. Any other error is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof AppError) return error.message;
  throw error;
}

/** Reload if the server has been upgraded since this page came from it, and say whether it has. */
export async function reloadIfStale() {
  const about = await call("about", {}).catch(() => null);
  const stale = Boolean(about?.static) && !import.meta.url.includes(`${about?.static}/`);
  if (stale) location.reload();
  return stale;
}
