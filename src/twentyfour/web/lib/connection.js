// A lasting connection to a table: it comes back by itself, and sends again whatever was not answered.

import { AppError, call, connect, HAS_SERVER, reloadIfStale } from "./app.js";
import { WIRE_VERSION } from "./constants.js";
import { navigate } from "./navigation.js";
import { current, forget, otherPlayers } from "./player.js";
import { randomHex, recall } from "./storage.js";

/** @import {AnyRequest, FromServer, OptionsSent, Phrase, Update} from "./wire.js" */
/**
 * @template T
 * @template {string} Name
 * @typedef {T extends unknown ? Omit<T, Name> : never} Without
 */
/** @typedef {Without<AnyRequest, "id">} Request */
/** @typedef {import("./wire.js").Typing | import("./wire.js").React} Passing Neither answered nor sent again. */
/** @typedef {{reason: string, why: Phrase}} Refusal */

// How long a silence lasts before it is questioned, and how long the reply may then take.
const CALM = { silence: 5000, patience: 4000 };
// While an answer's clock runs. The server, too, holds the game after two seconds.
const KEEN = { silence: 500, patience: 1500 };
const RETRY_MS = [200, 500, 1000, 2000, 3000];

/**
 * The player's token, unless they joined under a release that made one for each table.
 * @param {string} code
 */
export const tokenFor = (code) => recall(`token.${code}`) ?? current().token;

/** @param {Update} update */
export const isAnswering = ({ game, you }) =>
  game?.phase === "answer" && you.seats.some(({ seat }) => seat === game.answering);

/** @type {Map<string, Request[]>} What to send at a table that this page has just opened. */
const plans = new Map();

/** @param {string} code */
export const justOpened = (code) => plans.has(code);

/**
 * Create a table, go to it, and send the requests once seated. Throws an AppError.
 * @param {OptionsSent} options
 * @param {Request[]} [requests]
 */
export async function openTable(options, requests = []) {
  enterTable((await call("open_table", { body: options })).code, requests);
}

/** @type {(code: string, requests: Request[]) => void} As `openTable`, for one just created. */
export function enterTable(code, requests) {
  plans.set(code, requests);
  navigate(`/t/${code}`);
}

/**
 * @param {string} code
 * @param {string} name
 * @param {object} handlers
 * @param {(update: Update) => void} handlers.onUpdate
 * @param {(trouble: Refusal | null) => void} handlers.onLost trying again, until the next update
 * @param {(goodbye: Refusal) => void} handlers.onEnd
 */
export function stayConnected(code, name, { onUpdate, onLost, onEnd }) {
  /** @type {Map<string, {request: Request, resolve: (refusal: Refusal | null) => void}>} */
  const unanswered = new Map();
  const closed = new AbortController();
  const [token, profile] = [tokenFor(code), current().token];
  /** @type {import("./app.js").Socket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;
  let pinged = false;
  let answering = false;

  /** How soon silence is questioned. A slap may have won a race whose news was lost. */
  function pace() {
    const slapped = [...unanswered.values()].some(({ request }) => request.type === "slap");
    return HAS_SERVER && (answering || slapped) ? KEEN : CALM;
  }

  /** @type {(ms: number, then: () => void) => void} */
  const after = (ms, then) => {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  };

  function open() {
    pinged = false;
    socket = connect(code, { onOpen, onMessage: receive, onClose: () => lose(null) });
    after(2 * pace().patience, () => lose(null));
  }

  function onOpen() {
    const held = otherPlayers().map((other) => other.token);
    socket?.send({ type: "hello", v: WIRE_VERSION, token, name, profile, held });
    for (const [id, { request }] of unanswered) socket?.send({ ...request, id });
  }

  function hangUp() {
    clearTimeout(timer);
    socket?.close();
    socket = null;
  }

  /** @param {Refusal | null} trouble */
  function lose(trouble) {
    hangUp();
    onLost(trouble);
    // Spread out, so that a whole class does not come back in the same instant.
    after(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2), open);
    // A browser cannot see why a socket was refused.
    if (failures > 1) {
      call("describe_table", { code }).catch((error) => {
        if (error instanceof AppError && error.status === 404)
          end({ reason: "no_table", why: ["refusal.no_table", {}] });
      });
    }
  }

  /** Question a silence, since a phone can drop a socket without a word. */
  function check() {
    if (!socket) return open();
    if (pinged || !socket.isOpen()) return;
    pinged = true;
    socket.send({ type: "ping" });
    after(pace().patience, () => lose(null));
  }

  /** @param {FromServer} message */
  function receive(message) {
    pinged = false;
    if (message.type === "refused" && message.id) settle(message.id, message);
    if (message.type === "update") {
      answering = isAnswering(message);
      for (const id of message.done) settle(id, null);
    }
    after(pace().silence, check);
    if (message.type === "goodbye") (message.retry ? lose : end)(message);
    if (message.type !== "update") return;
    if (failures) reloadIfStale();
    failures = 0;
    onUpdate(message);
  }

  /** @type {(id: string, refusal: Refusal | null) => void} */
  const settle = (id, refusal) => {
    unanswered.get(id)?.resolve(refusal);
    unanswered.delete(id);
  };

  /** @param {Refusal} goodbye */
  function end(goodbye) {
    if (closed.signal.aborted) return;
    close();
    if (goodbye.reason === "version") reloadIfStale();
    onEnd(goodbye);
    if (goodbye.reason === "signed_out") forget(profile);
  }

  function close() {
    closed.abort();
    hangUp();
  }

  /**
   * @param {Request} request
   * @returns {Promise<Refusal | null>}
   */
  function send(request) {
    const id = randomHex(6);
    if (socket?.isOpen()) socket.send({ ...request, id });
    const answer = new Promise((resolve) => unanswered.set(id, { request, resolve }));
    if (request.type === "slap" && socket?.isOpen() && !pinged) after(pace().silence, check);
    return answer;
  }

  /** @param {Passing} message */
  const tell = (message) => socket?.isOpen() && socket.send(message);

  const { signal } = closed;
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
  for (const event of ["pageshow", "online"]) addEventListener(event, check, { signal });
  open();
  const planned = Promise.all((plans.get(code) ?? []).map(send));
  plans.delete(code);

  return {
    send,
    tell,
    close,
    planned,
    unanswered: () => [...unanswered.values()].map(({ request }) => request),
  };
}
