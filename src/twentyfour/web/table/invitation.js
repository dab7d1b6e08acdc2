// How others get to a table: its code, its link and the link's QR code.

import { createReach } from "../hosting/reach.js";
import { HAS_SERVER, qrUrl } from "../lib/app.js";
import { copy } from "../lib/clipboard.js";
import { button, h } from "../lib/dom.js";
import { fold } from "../lib/form.js";
import { t } from "../lib/texts.js";

/** @import {Child} from "../lib/dom.js" */

const ASK_AGAIN_MS = 2000;

/** Asks again for the address of the invitation that was last drawn. */
let lookAgain = () => {};
// Another tab has let phones in, or this computer has joined a network.
addEventListener("storage", ({ key }) => /\.(network|address)$/.test(key ?? "") && lookAgain());
for (const event of ["online", "focus"]) addEventListener(event, () => lookAgain());

/**
 * A table's invitation. Its size follows the width that it is given.
 * @param {import("./room.js").Room} room
 */
export function createInvitation({ code, redraw, unanswered }) {
  const closed = new AbortController();
  const reach = createReach(code, redraw, "table", closed.signal);
  /** @type {import("../lib/wire.js").Update | undefined} */
  let last;
  let expected = false;

  /** @param {import("../lib/wire.js").Update} update */
  function view(update) {
    if (!HAS_SERVER) return null;
    const { n, table, you } = update;
    const address = reach.address();
    // A new connection counts afresh, and the server may have come back with other flags.
    if (update !== last && (!address || n <= (last?.n ?? 0))) reach.look();
    last = update;
    // With bots, or at one screen, nobody else is expected. Once it is on show it stays.
    const filled = table.members.some((one) => one.bot || one.guest_of);
    const filling = unanswered().some(({ type }) => type === "add_bot" || type === "add_guest");
    expected ||= table.company || table.lesson || !(filled || filling);
    const invitation = drawn(reach, code, "table", table.host === you.member, table.locked);
    return expected ? invitation : fold(t("lobby.invite"), "", invitation);
  }

  return { refresh: reach.look, view, destroy: () => closed.abort() };
}

/**
 * A championship's invitation. Gives what draws it, for a reader who is its organiser or not.
 * @type {(code: string, redraw: () => void) => (organiser: boolean) => Child}
 */
export function inviteToChampionship(code, redraw) {
  const reach = createReach(code, redraw, "championship");
  let asked = -Infinity;
  return (organiser) => {
    if (!reach.address() && performance.now() - asked > ASK_AGAIN_MS) {
      asked = performance.now();
      reach.look();
    }
    return drawn(reach, code, "championship", organiser, false);
  };
}

/** @type {(reach: ReturnType<typeof createReach>, code: string, kind: string, host: boolean, locked: boolean) => Child} */
function drawn(reach, code, kind, host, locked) {
  lookAgain = () => document.querySelector(".invitation") && reach.look();
  const [address, note] = [reach.address(), reach.note(host)];
  const body = address && [
    words(code, address.link, locked),
    ways(qrUrl(code, kind), address.link, address.index),
    note && h("div", { class: "invitation-note" }, note),
  ];
  return h(
    "section",
    { class: "invitation", "aria-label": t("lobby.invitation"), tabindex: -1 },
    h("div", { class: "invitation-body" }, body),
  );
}

/** @type {(code: string, link: string, locked: boolean) => Child} */
function words(code, link, locked) {
  const halves = [code.slice(0, code.length / 2), code.slice(code.length / 2)];
  // Not by way of URL, which would spell a name in punycode.
  const home = link.replace(/^\w+:\/\/|\/[tc]\/\w+$/g, "");
  return h(
    "div",
    { class: "invitation-words" },
    h("p", {}, t("lobby.go_to"), " ", h("b", {}, home)),
    h("p", {}, t("lobby.enter_code")),
    h(
      "p",
      { class: "invitation-code", translate: "no", "--length": code.length },
      ...halves.map((half) => h("span", {}, half)),
    ),
    locked && h("p", { class: "badge gold" }, t("lobby.locked")),
  );
}

/** @type {(picture: string, link: string, index: number) => Child} */
function ways(picture, link, index) {
  const lan = index >= 0;
  const share = () => navigator.share({ url: link }).catch(() => {});
  const actions = h(
    "div",
    { class: "row invitation-actions" },
    button(t("lobby.copy_link"), () => copy(link)),
    lan && "share" in navigator && button(t("lobby.share"), share),
  );
  // The picture at an index changes with the network, so the link's host is in its address too.
  const src = `${picture}?${new URLSearchParams({ link: String(index), of: new URL(link).host })}`;
  return [lan && h("img", { src, alt: t("lobby.qr", { link }) }), actions];
}
