// A table's WebSocket: it comes back by itself, and sends again whatever was not answered.

import { ApiError, api, reloadIfStale } from "./api.js";
import { navigate } from "./navigation.js";
import { randomHex, recall, secret } from "./storage.js";

/** @import {Options, Refusal, Request, Update} from "./wire.js" */

const VERSION = 1;
const PING_MS = 5000;
const PATIENCE_MS = 4000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];

/** @param {string} code */
export const tokenFor = (code) => secret(`token.${code}`);

/** @param {string} code */
export const hasJoined = (code) => recall(`token.${code}`) !== null;

/** @type {Map<string, Request[]>} What to send at a table that this page has just opened. */
const plans = new Map();

/**
 * Create a table, go to it, and send the requests once seated. Throws an ApiError.
 * @param {Options} options
 * @param {Request[]} [requests]
 */
export async function openTable(options, requests = []) {
  const { code } = await api("/api/tables", { body: options });
  tokenFor(code);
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
export function connect(code, name, { onUpdate, onLost, onEnd }) {
  /** @type {Map<string, {text: string, resolve: (refusal: Refusal | null) => void}>} */
  const unanswered = new Map();
  const closed = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;
  let pinged = false;

  /** @type {(ms: number, then: () => void) => void} */
  const after = (ms, then) => {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  };

  function open() {
    const mine = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${code}/ws`);
    socket = mine;
    pinged = false;
    mine.onopen = () => {
      mine.send(JSON.stringify({ type: "hello", v: VERSION, token: tokenFor(code), name }));
      for (const { text } of unanswered.values()) mine.send(text);
    };
    mine.onmessage = (event) => receive(JSON.parse(event.data));
    mine.onclose = () => lose(null);
    after(2 * PATIENCE_MS, () => lose(null));
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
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
      api(`/api/tables/${code}`).catch((error) => {
        if (error instanceof ApiError && error.status === 404)
          end({ reason: "no_table", why: ["refusal.no_table", {}] });
      });
    }
  }

  /** A phone can drop a socket without a word, so silence is questioned. */
  function check() {
    if (!socket) return open();
    if (pinged || socket.readyState !== WebSocket.OPEN) return;
    pinged = true;
    socket.send('{"type":"ping"}');
    after(PATIENCE_MS, () => lose(null));
  }

  /** @param {any} message */
  function receive(message) {
    pinged = false;
    after(PING_MS, check);
    if (message.type === "refused") settle(message.id, message);
    if (message.type === "goodbye") (message.retry ? lose : end)(message);
    if (message.type !== "update") return;
    if (failures) reloadIfStale();
    failures = 0;
    onUpdate(message);
    for (const id of message.done) settle(id, null);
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
    const text = JSON.stringify({ ...request, id });
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    return new Promise((resolve) => unanswered.set(id, { text, resolve }));
  }

  const { signal } = closed;
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
  for (const event of ["pageshow", "online"]) addEventListener(event, check, { signal });
  open();
  const planned = Promise.all((plans.get(code) ?? []).map(send));
  plans.delete(code);

  return { send, close, planned };
}
