// Asking the server over HTTP.

import { loadAndSay, t } from "./texts.js";

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server could not be reached
   * @param {string} reason
   * @param {string} message in the reader's language
   */
  constructor(status, reason, message) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

/** @typedef {{body?: unknown, token?: string, method?: string}} Request */

/**
 * GET, or POST if there is a body. Throws an ApiError unless all went well.
 * @param {string} path
 * @param {Request} [request]
 */
export async function ask(path, { body, token, method = body === undefined ? "GET" : "POST" } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  if (response?.ok) return response;
  const { reason = "unreachable", why } = (await response?.json().catch(() => null)) ?? {};
  const message = why ? await loadAndSay(why).catch(() => null) : null;
  throw new ApiError(response?.status ?? 0, reason, message ?? t("page.unreachable"));
}

/**
 * As `ask`, for an answer in JSON.
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function api(path, request) {
  const response = await ask(path, request);
  return response.status === 204 ? null : response.json();
}

/**
 * What to tell the reader about a failed request. Any other error is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** Reload if the server has been upgraded since this page came from it, and say whether it has. */
export async function reloadIfStale() {
  const about = await fetch("/api/about")
    .then((response) => response.json())
    .catch(() => null);
  const stale = Boolean(about?.static) && !new URL(import.meta.url).pathname.startsWith(`${about.static}/`);
  if (stale) location.reload();
  return stale;
}
