// The first screen: play at once, or choose how.

import { toast } from "../lib/announce.js";
import { ApiError, api, explain } from "../lib/api.js";
import { cardFace, facesFor } from "../lib/cards.js";
import { openTable } from "../lib/connection.js";
import { button, fill, h, loadStyle } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { navigate } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { loadTexts, math, t } from "../lib/texts.js";
import { createDuel } from "./duel.js";

/** @import {Options, Request} from "../lib/wire.js" */

await loadStyle("./home.css", import.meta.url);

/** @type {[number[], string][]} One is shown, to teach the game at a glance. */
const EXAMPLES = [
  [[9, 6, 3, 2], "(9 + 6 - 3) * 2"],
  [[7, 1, 8, 4], "(7 - 1) * (8 - 4)"],
  [[5, 4, 8, 2], "5 * 4 + 8 / 2"],
  [[10, 2, 9, 3], "(10 - 2) * 9 / 3"],
];

// A lesson starts with no clock and no fractions; the teacher can change both.
const LESSON = { format: "class", untimed: true, hands: { whole_numbers: true } };
// Easier hands have more answers to find.
const HUNT = { format: "hunt", untimed: true, hands: { count: 5, hardest: 0.4 } };

/** @param {HTMLElement} root */
export async function mount(root) {
  await loadTexts("home", "story");
  let opening = false;
  /** @type {(options: Options, requests?: Request[]) => Promise<void>} */
  const open = async (options, requests) => {
    if (opening) return;
    opening = true;
    await openTable(options, requests).catch((error) => {
      opening = false;
      toast(explain(error));
    });
  };
  /** @param {string} name */
  const link = (name) => h("a", { class: "button quiet", href: `/${name}` }, t(`home.${name}`));
  const hero = h(
    "section",
    { class: "felt hero" },
    h("h1", {}, t("common.title")),
    h("p", { class: "muted tagline" }, t("home.tagline")),
    example(),
    createDuel(open),
  );
  const ways = h(
    "div",
    { class: "ways" },
    lastTable(),
    button(tile("friends"), () => open({}), { class: "way" }),
    button(tile("shared"), () => open({}, [{ type: "add_guest" }]), { class: "way" }),
    h("a", { class: "button way", href: "/practice" }, tile("practice")),
    joinForm(),
    h(
      "nav",
      { class: "home-more", "aria-label": t("home.more") },
      link("daily"),
      button(t("home.hunt"), () => open(HUNT, [{ type: "start" }]), { class: "quiet" }),
      link("solver"),
      link("progress"),
      button(t("home.teach"), () => open(LESSON, [{ type: "deal", on: true }]), { class: "quiet" }),
      link("worksheet"),
      link("rules"),
    ),
  );
  fill(root, h("div", { class: "home" }, hero, ways));
}

function example() {
  const [ranks, answer] = EXAMPLES[Math.floor(Math.random() * EXAMPLES.length)];
  const cards = facesFor(ranks).map((face, at) => h("span", { "--turn": at - 1.5 }, cardFace(face)));
  return h(
    "figure",
    {},
    h("div", { class: "home-fan" }, cards),
    h("figcaption", {}, `${math(answer)} = `, h("b", {}, 24)),
  );
}

/** @param {import("../lib/icons.js").IconName} name */
function tile(name) {
  return [
    icon(name),
    h("span", {}, t(`home.${name}`), " ", h("small", { class: "muted" }, t(`home.${name}_about`))),
  ];
}

function lastTable() {
  const code = recall("last_table");
  if (!code) return null;
  const back = h("a", { class: "button primary", href: `/t/${code}` }, t("home.last_table", { code }));
  api(`/api/tables/${code}`).catch((error) => {
    if (!(error instanceof ApiError && error.status === 404)) return;
    remember("last_table", null);
    back.remove();
  });
  return back;
}

function joinForm() {
  const problem = h("p", { id: "join-problem", class: "bad", role: "alert" });
  const field = h("input", {
    id: "join-code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": problem.id,
    oninput: () => fill(problem),
  });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    // A whole link may have been pasted. The server reads the code itself forgivingly.
    const typed = (/\/t\/([^/?#]+)/.exec(field.value)?.[1] ?? field.value).replace(/[^\p{L}\p{N}]/gu, "");
    try {
      if (typed)
        return navigate(`/t/${(await api(`/api/tables/${encodeURIComponent(typed.slice(0, 40))}`)).code}`);
      fill(problem, t("home.no_code"));
    } catch (error) {
      fill(problem, explain(error));
    }
    field.focus();
    problem.scrollIntoView({ block: "nearest" });
  }
  const label = h("label", { for: field.id }, t("home.code"));
  return h("form", { class: "home-join", onsubmit }, label, field, h("button", {}, t("home.join")), problem);
}
