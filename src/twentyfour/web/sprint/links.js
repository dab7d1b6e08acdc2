// Challenge links, a sprint's and a match's: sending one, and pasting one that came from another copy.

import { HAS_SERVER } from "../lib/app.js";
import { copy } from "../lib/clipboard.js";
import { LONGEST_NAME } from "../lib/constants.js";
import { openDialog, redrawDialogs } from "../lib/dialog.js";
import { button, fieldOf, h } from "../lib/dom.js";
import { fold, VERBATIM } from "../lib/form.js";
import { fragment, linkTo, navigate } from "../lib/navigation.js";
import { current, isGuest, keepName } from "../lib/player.js";
import { t } from "../lib/texts.js";

const THIS_DEVICE = /(^|\.)localhost$|^(127|0)\.[\d.]+$|^\[::1?\]$/;
const PRIVATE_ADDRESS =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$|^\[f[c-e]\w\w:/;
const PRIVATE_NAME = /^[^.:]*$|\.(local|localdomain|lan|home|home\.arpa|internal)$/;

/**
 * From where alone a link can be opened. Null if it is from anywhere.
 * @param {string} address
 */
export function confinedTo(address) {
  const host = new URL(address).hostname.replace(/\.$/, "");
  if (THIS_DEVICE.test(host)) return "device";
  return PRIVATE_ADDRESS.test(host) || PRIVATE_NAME.test(host) ? "network" : null;
}

/**
 * Where a challenge is played. A match's goes in the fragment, which is never sent; the site's places are there
 * already. A sprint's is as older copies read it.
 * @param {string} c
 */
export function challengePlace(c, from = "") {
  const screen = /^[12]/.test(c) ? "/sprint?" : HAS_SERVER ? "/friend#" : "/friend?";
  // The challenge comes last, so that a link that is cut short is noticed.
  return screen + new URLSearchParams(from.trim() ? { from, c } : { c });
}

/** @param {URLSearchParams} given */
const challengeIn = (given) => ({
  challenge: given.get("c")?.slice(0, 3000) ?? "",
  name: given.get("from")?.slice(0, 100) ?? "",
});

/** @param {URLSearchParams} query Gives the challenge that the screen was opened with, or null. */
export function challengeHere(query) {
  const given = fragment() ? new URLSearchParams(fragment()) : query;
  return fragment() || given.has("from") || given.has("c") ? challengeIn(given) : null;
}

/** @type {(challenge: string, origin: string | null) => void} */
export function sendChallenge(challenge, origin) {
  let from = current().name;
  function address() {
    const known = [origin, null].map((one) => linkTo(challengePlace(challenge, from), one));
    return known.find((one) => !confinedTo(one)) ?? known[0];
  }
  /** @param {Event} event */
  function oninput(event) {
    from = fieldOf(event).value;
    if (isGuest(current())) keepName(from);
    redrawDialogs();
  }
  const [confined, canShare] = [confinedTo(address()), "share" in navigator];
  const share = () =>
    navigator
      .share({ text: t(confined ? "sprint.message_paste" : "sprint.message"), url: address() })
      .catch(({ name }) => (name === "NotAllowedError" ? copy(address()) : undefined));
  openDialog(t("sprint.challenge"), () => [
    confined
      ? h("p", { role: "alert" }, h("b", {}, t(`sprint.only_${confined}`)), " ", t("sprint.elsewhere"))
      : h("p", {}, t("sprint.challenge_about")),
    h(
      "label",
      { class: "field" },
      t("sprint.name"),
      h("input", { value: from, maxlength: LONGEST_NAME, oninput }),
    ),
    h("label", { class: "field" }, t("sprint.link"), h("input", { value: address(), readonly: true })),
    canShare && button(t("sprint.share"), share, { class: "primary" }),
    button(t("sprint.copy"), () => copy(address()), { class: !canShare && "primary" }),
  ]);
}

/** A field for a link to another server, or to the site, to play it here. A message may be around it. */
export function pasteField() {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const pasted = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link")).trim();
    const given = /(?:from=[^&\s]*&)?\bc=[\w-]*/.exec(pasted)?.[0];
    const { challenge, name } = challengeIn(new URLSearchParams(given ?? { c: pasted }));
    navigate(challengePlace(challenge, name));
  }
  const field = h("input", { ...VERBATIM, name: "link", required: true, maxlength: 3000 });
  return fold(
    t("sprint.have_link"),
    "",
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "field" }, t("sprint.link"), field),
      h("button", {}, t("sprint.open")),
    ),
  );
}
