// For real cards on a real table: pick the four, then see answers, take a hint or check an answer.

import { announce } from "../lib/announce.js";
import { api, explain } from "../lib/api.js";
import { cardFace, cardName, facesFor } from "../lib/cards.js";
import { button, fill, h, loadStyle, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadAndSay, loadTexts, rankLetter, t } from "../lib/texts.js";
import { marked } from "../lib/typing.js";
import { answerList, sentence } from "./answers.js";
import { heading, otherScreens } from "./frame.js";
import { hintsFor } from "./hints.js";

await Promise.all([loadStyle("./solver.css", import.meta.url), loadTexts("worksheet")]);

const RANKS = Array.from({ length: 13 }, (_, below) => below + 1);

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export function mount(root, { query }) {
  const given = (query.get("hand") ?? "").split(",").map(Number);
  let ranks = given.length <= 4 && given.every((rank) => RANKS.includes(rank)) ? given : [];
  let stage = 0;
  // Counts changes and questions, so that a slow reply about other cards is dropped.
  let turn = 0;

  const slots = h("div", { class: "solver-cards", role: "group", "aria-label": t("page.layout") });
  const keys = RANKS.map((rank) => button(rankLetter(rank), () => pick([...ranks, rank])));
  const courtsTen = h("input", { type: "checkbox", checked: query.has("tens"), onchange: () => pick(ranks) });
  const clear = button(t("learn.clear"), () => pick([]), { class: "solver-clear" });
  const pad = h("div", { class: "solver-keys", role: "group", "aria-label": t("learn.pick") }, keys, clear);
  const field = h("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    required: true,
  });
  const showButton = button(t("learn.show_answers"), () => ask(answers), { class: "primary" });
  const reply = h("div", { class: "stack solver-reply" });
  const questions = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "learn-actions" },
      showButton,
      button([icon("help"), t("learn.hint")], () => ask(hint)),
    ),
    h(
      "form",
      { class: "solver-check", onsubmit: onSubmit },
      h("label", { class: "field" }, t("learn.check_label"), field),
      h("button", {}, t("learn.check")),
    ),
  );
  const prompt = h("p", { class: "muted" }, t("learn.solver_about"));

  const faces = () => facesFor(ranks, courtsTen.checked);
  const cards = () => faces().map((face) => face.value);

  /** @param {number[]} next */
  function pick(next) {
    // With four cards out, another starts the next hand.
    ranks = next.length > 4 ? next.slice(4) : next;
    const wish = [ranks.length && `hand=${ranks}`, courtsTen.checked && "tens"].filter(Boolean).join("&");
    history.replaceState(history.state, "", wish ? `/solver?${wish}` : "/solver");
    announce(ranks.length ? t("learn.dealt", { cards: faces().map(cardName) }) : t("learn.pick"));
    field.value = "";
    draw();
  }

  /** @param {number} place */
  function takeAway(place) {
    const rank = ranks[place];
    pick(ranks.filter((_, at) => at !== place));
    keys[rank - 1].focus();
  }

  function draw() {
    [stage, turn] = [0, turn + 1];
    const places = [0, 1, 2, 3].map((place) => {
      const face = faces().at(place);
      if (!face) return h("span", { class: "solver-slot" });
      const label = h("span", { class: "visually-hidden" }, t("learn.take_away"));
      return button([label, cardFace(face)], () => takeAway(place));
    });
    fill(slots, places);
    fill(reply);
    set(clear, { "aria-disabled": !ranks.length });
    questions.hidden = ranks.length < 4;
    prompt.hidden = ranks.length === 4;
  }

  /** @param {() => Promise<HTMLElement>} question */
  async function ask(question) {
    const asked = ++turn;
    const answer = await question().catch((error) => h("p", { class: "panel bad" }, explain(error)));
    if (asked !== turn) return;
    fill(reply, answer);
    announce((answer.querySelector("h2") ?? answer).textContent ?? "");
    (answer.querySelector("li") ?? answer).scrollIntoView({ block: "nearest" });
  }

  async function answers() {
    return answerList(await api("/api/practice/solution", { body: { cards: cards() } }));
  }

  async function hint() {
    const asked = turn;
    const hints = await hintsFor({ cards: cards() }, stage, true);
    if (asked === turn) stage = hints.stage;
    return h(
      "div",
      { class: "panel" },
      hints.lines.map((line) => h("p", {}, line)),
    );
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const body = { cards: cards(), answer: field.value, courts_ten: courtsTen.checked };
    ask(async () => {
      const { correct, why, position } = await api("/api/check", { body });
      return h(
        "p",
        { class: `panel row ${correct ? "good" : "bad"}` },
        icon(correct ? "check" : "close"),
        h("b", {}, correct ? t("learn.right") : sentence(await loadAndSay(why))),
        position !== null && marked(body.answer, position),
      );
    });
  }

  const picker = h(
    "div",
    { class: "panel felt stack" },
    slots,
    pad,
    h("label", { class: "check" }, courtsTen, t("worksheet.courts_ten")),
  );
  const columns = h(
    "div",
    { class: "learn-columns" },
    picker,
    h("div", { class: "stack" }, prompt, questions, reply),
  );
  fill(root, h("div", { class: "page stack" }, heading("solver"), columns, otherScreens("solver")));
  draw();
  if (ranks.length === 4 && query.has("answers")) ask(answers);
}
