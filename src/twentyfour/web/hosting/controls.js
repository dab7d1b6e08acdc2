// The server's own routes. They are no operations of the app: with no server there is nothing to control.

import { announce, toast } from "../lib/announce.js";
import { control, HAS_SERVER } from "../lib/app.js";
import { button, h } from "../lib/dom.js";
import { randomHex, remember } from "../lib/storage.js";
import { loadAndSay, loadTexts, t } from "../lib/texts.js";

/** @typedef {{own_computer: boolean, lan: boolean, reached: boolean, firewall: string[]}} Controls */

export const LOOK_MS = 3000;
const GIVE_UP_MS = 10_000;

/** @type {(method: string, path: string) => Promise<Controls | string>} The state afterwards, or why not. */
async function ask(method, path) {
  try {
    const response = await control(method, path, AbortSignal.timeout(GIVE_UP_MS));
    const answer = await response.json();
    return response.ok ? answer : await loadAndSay(answer.why);
  } catch {
    return t("page.unreachable");
  }
}

/** The state of the server's controls, with this folder's texts loaded. Null if no server can be reached. */
export async function loadControls() {
  if (!HAS_SERVER) return null;
  const [controls] = await Promise.all([ask("GET", ""), loadTexts("hosting")]).catch(() => [""]);
  return typeof controls === "object" ? controls : null;
}

/**
 * The button that lets phones in and keeps them out again, and what is known of them.
 * @param {Controls} controls at the server's own computer
 * @param {() => unknown} onChange
 */
export function phonesSwitch({ lan, reached }, onChange) {
  async function flip() {
    const answer = await ask(lan ? "DELETE" : "PUT", "/lan");
    // For a projector's tab.
    remember("network", randomHex(4));
    await onChange();
    if (typeof answer === "string") toast(answer);
    else if (lan) announce(t("hosting.closed"));
  }
  const about = lan ? (reached ? "hosting.reached" : "hosting.not_reached") : "hosting.let_in_about";
  const look = { class: !lan && "primary", "aria-describedby": "about-phones" };
  return [
    button(t(lan ? "hosting.keep_out" : "hosting.let_in"), flip, look),
    h("p", { id: "about-phones", "aria-live": "polite" }, t(about)),
  ];
}

export const stopServer = () => ask("POST", "/stop");
