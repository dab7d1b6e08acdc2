// How others get to a table: its code, its link and the link's QR code.

import { api } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { button, fill, h, loadStyle } from "../lib/dom.js";
import { loadTexts, t } from "../lib/texts.js";

await loadStyle("./invitation.css", import.meta.url);

/**
 * Its size follows the width that it is given.
 * @param {import("../lib/wire.js").Room} room
 */
export async function createInvitation({ code }) {
  await loadTexts("lobby");
  const locked = h("p", { class: "badge gold", hidden: true }, t("lobby.locked"));
  const body = h("div", { class: "invitation-body" });
  const note = onlyHere();
  let drawn = "";
  let lastUpdate = 0;

  async function refresh() {
    // If the server is out of reach, the room says so, and the next connection asks again.
    const table = await api(`/api/tables/${code}`).catch(() => null);
    if (!table || table.link === drawn) return;
    drawn = table.link;
    fill(body, words(code, table.link, locked), ways(code, table.link, table.lan), !table.lan && note);
  }

  await refresh();
  return {
    el: h("section", { class: "invitation", "aria-label": t("lobby.invitation") }, body),
    /** @param {import("../lib/wire.js").Update} update */
    show({ n, table, you }) {
      // A new connection counts afresh, and the server may have come back with --lan.
      if (n < lastUpdate || (n === 1 && lastUpdate) || !drawn) refresh();
      lastUpdate = n;
      note.hidden = table.host !== you.member;
      locked.hidden = !table.locked;
    },
  };
}

/** @type {(code: string, link: string, locked: HTMLElement) => HTMLElement} */
function words(code, link, locked) {
  const halves = [code.slice(0, code.length / 2), code.slice(code.length / 2)];
  return h(
    "div",
    { class: "invitation-words" },
    h("p", {}, t("lobby.go_to"), " ", h("b", {}, new URL(link).host)),
    h("p", {}, t("lobby.enter_code")),
    h("p", { class: "invitation-code", translate: "no" }, ...halves.map((half) => h("span", {}, half))),
    locked,
  );
}

/** @type {(code: string, link: string, lan: boolean) => (HTMLElement | false)[]} */
function ways(code, link, lan) {
  const share = () => navigator.share({ url: link }).catch(() => {});
  const actions = h(
    "div",
    { class: "row invitation-actions" },
    button(t("lobby.copy_link"), () => copy(link)),
    lan && "share" in navigator && button(t("lobby.share"), share),
  );
  return [lan && h("img", { src: `/api/tables/${code}/qr.svg`, alt: t("lobby.qr", { link }) }), actions];
}

/** For the host, who is at the serving computer as long as no other can reach it. */
function onlyHere() {
  const commands = ["make run ARGS=--lan", "twentyfour serve --lan"].map((line) =>
    h("code", { translate: "no" }, line),
  );
  return h(
    "details",
    { class: "invitation-note" },
    h("summary", {}, t("lobby.only_here")),
    h("p", {}, t("lobby.only_here_about"), commands),
  );
}
