// Certificates, one to a page. The organiser has everyone's, and an entrant their own.

import { call, explain } from "../lib/app.js";
import { cardRow } from "../lib/cards.js";
import { button, h, render } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { link, setTitle } from "../lib/navigation.js";
import { displayName, t } from "../lib/texts.js";
import { dateOf, PODIUM, titleOf } from "./wording.js";

/** @import {Bulletin, Contestant, Placing} from "../lib/wire.js" */

export const needs = { styles: ["championship/certificates"], texts: ["championship", "story"] };
export const needsServer = true;

const EMBLEM = [
  { card: "2S", value: 2 },
  { card: "4H", value: 4 },
];
/** @type {Record<string, (placing: Placing) => boolean>} */
const FOR_WHOM = {
  podium: ({ place }) => place <= PODIUM,
  later: ({ award }) => award !== "heats",
  all: () => true,
};

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { code }) {
  setTitle(t("championship.certificates"));
  const news = await call("attend_championship", { code }).catch(explain);
  let whom = "all";

  /** @param {Bulletin} over */
  function pages(over) {
    const people = over.organiser ? over.standings : over.you ? [over.you] : [];
    return people.flatMap((one) =>
      one.placing?.award && FOR_WHOM[whom](one.placing) ? [certificate(over, one, one.placing)] : [],
    );
  }

  /** @param {string} picked */
  function pick(picked) {
    whom = picked;
    draw();
  }

  function draw() {
    const over = typeof news !== "string" && news.phase === "over" ? news : null;
    const sheets = over ? pages(over) : [];
    /** @type {[string, string][]} */
    const choices = Object.keys(FOR_WHOM).map((name) => [name, t(`championship.for_${name}`)]);
    const why =
      typeof news === "string" ? news : t(over ? "championship.no_certificate" : "championship.not_over");
    const head = h(
      "header",
      { class: "page stack" },
      h("h1", {}, t("championship.certificates")),
      !sheets.length && h("p", {}, why),
      over?.organiser && chips(t("championship.for_whom"), choices, whom, pick),
      h(
        "div",
        { class: "row" },
        sheets.length > 0 && button(t("championship.print"), () => print(), { class: "primary" }),
        link(t("championship.back"), `/c/${code}`, { class: "button" }),
      ),
    );
    render(root, head, sheets);
  }

  draw();
}

/** @type {(news: Bulletin, entrant: Contestant, placing: Placing) => import("../lib/dom.js").Markup} */
function certificate(news, entrant, { place, award }) {
  // A low place is nothing to hang on a wall. With no champion, the last place is more than those placed.
  const rank =
    award !== "heats" && news.champion && t("championship.place_of", { place, total: news.places });
  const frame = h(
    "div",
    {},
    h("div", { class: "certificate-emblem", "aria-hidden": true }, cardRow(EMBLEM)),
    h("h2", {}, t("championship.certificate")),
    h("p", { class: "certificate-name" }, displayName(entrant)),
    h("p", { class: "certificate-award" }, t(`championship.award_${award}`)),
    h("p", {}, titleOf(news), rank && h("small", {}, rank)),
    h(
      "div",
      { class: "certificate-foot" },
      h("p", {}, dateOf(news)),
      h("p", {}, t("championship.signature")),
    ),
  );
  return h("section", { key: entrant.id, class: "certificate", "data-place": place }, frame);
}
