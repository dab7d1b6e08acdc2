// The rules, for a newcomer.

import { cardRow, facesFor } from "../lib/cards.js";
import { CLOCKS, QUICK_LAYOUTS } from "../lib/constants.js";
import { h, render } from "../lib/dom.js";
import { link, setTitle } from "../lib/navigation.js";
import { points } from "../lib/points.js";
import { stepList } from "../lib/steps.js";
import { math, say, t } from "../lib/texts.js";
import { loadFormats, playerRange } from "../widgets/formats.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Format} from "../widgets/formats.js" */

export const needs = { styles: ["rules/rules"], texts: ["rules", "formats", "lobby"] };

/** @param {HTMLElement} root */
export async function mount(root) {
  const formats = await loadFormats();
  setTitle(t("rules.title"));
  const page = h(
    "div",
    { class: "page rules" },
    h("h1", {}, t("rules.title")),
    h("div", { class: "rules-grid" }, example(), section("rules.basics", points(t("rules.basics_text")))),
    section(
      "rules.formats",
      h("p", {}, t("lobby.auto_brief")),
      h("div", { class: "rules-grid" }, formats.map(format)),
    ),
    h(
      "div",
      { class: "rules-grid" },
      section("rules.answering", points(t("rules.answering_text"))),
      section("rules.passing", points(t("rules.passing_text"))),
      section("lobby.time", clocks(), h("p", {}, t("rules.clocks_text"))),
      section("lobby.house_rules", h("p", {}, t("rules.house_text")), houseRules(formats)),
    ),
    link(t("rules.play"), "/", { class: "button primary big" }),
  );
  render(root, page);
}

/** @type {(title: string, ...content: Child[]) => Child} */
const section = (title, ...content) => h("section", { class: "stack" }, h("h2", {}, t(title)), content);

function example() {
  const steps = stepList([
    ["9", "+", "6", "15"],
    ["15", "-", "3", "12"],
    ["12", "*", "2", "24"],
  ]);
  const caption = h("figcaption", {}, t("rules.example", { answer: math("9*3-6/2") }));
  return h("figure", { class: "panel felt stack" }, cardRow(facesFor([2, 3, 6, 9])), steps, caption);
}

/** @param {Format} one */
function format(one) {
  const range = one.fewest === one.most ? playerRange(one) : t("rules.players", one);
  const heading = h("h3", {}, t(`formats.${one.name}_name`), " ", h("span", { class: "badge" }, range));
  return h(
    "article",
    { class: "panel stack" },
    heading,
    points(t(`formats.${one.name}_rules`), ...one.briefing.terms.map(say)),
  );
}

function clocks() {
  const headings = ["rules.clock", "lobby.clocks_standard", "lobby.clocks_relaxed"];
  const rows = Object.entries(CLOCKS).map(([name, paces]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, t(`rules.clock_${name}`)),
      paces.map((seconds) => h("td", {}, t("page.seconds", { seconds }))),
    ),
  );
  const head = h("tr", {}, ...headings.map((key) => h("th", { scope: "col" }, t(key))));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {Format[]} formats */
function houseRules(formats) {
  const entries = [...new Set(formats.flatMap(({ traits }) => traits.house_rules))].flatMap((name) => {
    const where = formats.filter(({ traits }) => traits.house_rules.includes(name));
    const badges = (where.length < formats.length ? where : []).map((one) =>
      h("span", { class: "badge" }, t(`formats.${one.name}_name`)),
    );
    return [
      h("dt", { class: "row" }, t(`lobby.${name}`), badges),
      h("dd", {}, t(`lobby.${name}_about`, { hands: QUICK_LAYOUTS })),
    ];
  });
  return h("dl", {}, entries);
}
