// The warm-up: three easy hands on the board's own parts, with no clock or penalty, and then a duel.
// Tapping asks nothing of the app, so on the site it runs while Python is still loading.

import { playBot } from "../home/duel.js";
import { announce, toast } from "../lib/announce.js";
import { call, explain } from "../lib/app.js";
import { facesFor } from "../lib/cards.js";
import { celebrate } from "../lib/confetti.js";
import { openTable } from "../lib/connection.js";
import { animate, button, element, focusOn, h, keyIsTaken, patch, render } from "../lib/dom.js";
import { createEntry } from "../lib/entry.js";
import { fitWords } from "../lib/fit.js";
import { isMeant } from "../lib/guard.js";
import { icon, lineIcon } from "../lib/icons.js";
import { replacePlace, screenSignal, setTitle } from "../lib/navigation.js";
import { load } from "../lib/needs.js";
import { endNewness } from "../lib/overview.js";
import { play } from "../lib/sound.js";
import { stepList, work } from "../lib/steps.js";
import { loadAndSay, sentences, t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { onStrike } from "../lib/touch.js";
import { createEffects } from "../table/effects.js";
import { followKeyboard } from "../table/keyboard.js";
import { outcomeView } from "../table/outcome.js";
import { keyHint, spaceIsTaken } from "../table/slap-keys.js";
import { nextTap, stepFrom } from "./guide.js";
import { HANDS } from "./hands.js";
import { plates, RIVAL } from "./plates.js";

export const needs = {
  styles: [
    ...["board", "stations", "station", "plate", "track", "panels", "keyboard"].map(
      (name) => `table/${name}`,
    ),
    "warmup/warmup",
  ],
  texts: ["warmup", "table"],
};

// Whoever has slapped, and then taps nothing for this long, is shown the way.
const STUCK_MS = 8000;
const FINGER =
  "M9 14V3.5a1.5 1.5 0 0 1 3 0V10a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0v3a7 7 0 0 1-12.8 3.9L4.8 13.8a1.5 1.5 0 0 1 2.4-1.8z";

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export function mount(root, { query }) {
  const signal = screenSignal();
  let at = 0;
  /** @type {"race" | "answer" | "result"} */
  let phase = "answer";
  let [guided, leaving, timer, said] = [false, false, 0, ""];
  /** @type {import("../lib/dom.js").Child} The steps that made 24. */
  let how;

  const board = element(h("div"));
  const finger = element(h("span", { class: "warmup-finger" }, lineIcon(FINGER)));
  const slapButton = element(
    h(
      "button",
      { class: "slap", "aria-keyshortcuts": "Space" },
      icon("hand"),
      t("table.slap"),
      keyHint("Space"),
    ),
  );
  const entry = createEntry({
    // Once the entry has said what it did, and has placed the focus.
    onDraw: () => queueMicrotask(draw),
    onTaps: (_, made, complete) => (made ? win() : complete && showWay()),
    async onText(answer) {
      const verdict = await call("check_answer", { body: { cards: HANDS[at].cards, answer } }).catch(explain);
      if (typeof verdict === "string") toast(verdict);
      else if (!verdict.correct) toast(await loadAndSay(verdict.why));
      else if (phase === "answer" && !signal.aborted) win();
    },
  });
  const effects = createEffects(board, entry.places);
  const isLast = () => at === HANDS.length - 1;
  const faces = () => facesFor(HANDS[at].cards);

  /** @param {number} next */
  function deal(next) {
    [at, phase, guided] = [next, next ? "race" : "answer", !next];
    replacePlace(`/warm-up?hand=${at + 1}`);
    entry.deal(faces());
    entry.enable(phase === "answer");
    play("deal");
    const layout = t("table.layout_of", { number: at + 1, total: HANDS.length });
    const cards = t("table.layout_aloud", { layout, cards: HANDS[at].cards.join("; ") });
    announce(sentences(cards, guided && t("warmup.aim")));
  }

  function slap() {
    if (phase !== "race") return;
    phase = "answer";
    play("slap");
    entry.enable(true);
    entry.focus();
  }

  /** Say that the slap comes first: a card that does nothing would look broken. */
  function slapFirst() {
    if (phase !== "race") return;
    toast(t("warmup.slap_first"));
    animate(slapButton, [{ scale: 1 }, { scale: 0.9 }, { scale: 1 }], { duration: 250, iterations: 2 });
  }

  function showWay() {
    guided = true;
    draw();
  }

  /** The finger points at cards, so it needs them back from the typed answer. */
  function showMe() {
    if (entry.picked().typed) entry.resume(entry.taps(), "");
    showWay();
  }

  function win() {
    phase = "result";
    how = stepList(work(HANDS[at].cards, entry.tapsOnShow())?.steps ?? []);
    entry.deal([]);
    draw();
    play("right");
    if (isLast())
      effects.travel(
        faces().map((face) => ({ ...face, owner: null })),
        { source: "layout", target: RIVAL, count: 4 },
      );
    else celebrate();
  }

  /** @type {import("../home/ways.js").Open} */
  const open = (options, requests) =>
    openTable(options, requests).catch((error) => {
      leaving = false;
      toast(explain(error));
    });

  /** @param {"gentle"} [preset] or else the one that was chosen */
  function goOn(preset) {
    if (leaving) return;
    leaving = true;
    // Back from the duel leads to the first screen.
    replacePlace("/");
    playBot(open, preset);
  }

  /** @returns {[control: Element | null, headline: string, detail?: string]} */
  function advice() {
    const [number, first] = [at + 1, stepFrom(HANDS[at], HANDS[at].cards).join(" ")];
    if (phase === "race")
      return [slapButton, t(`warmup.task_${number}`), t(`warmup.tip_${number}`, { first })];
    if (phase === "result") return [null, t(`warmup.won_${number}`), t(`warmup.learnt_${number}`)];
    if (!guided || entry.picked().typed) return [null, t("table.answers_you"), t("table.how_to_tap")];
    return nextTap(HANDS[at], entry);
  }

  function controls() {
    if (phase !== "result") return phase === "race" ? slapButton : entry.controls;
    const next = () => (isLast() ? goOn("gentle") : deal(at + 1));
    return button(t(isLast() ? "warmup.duel" : "table.next"), next, { class: "primary big" });
  }

  function draw() {
    clearTimeout(timer);
    if (signal.aborted) return;
    if (phase === "answer" && !guided) timer = setTimeout(showWay, STUCK_MS);
    const [control, headline, detail] = advice();
    const [won, [own, rival]] = [phase === "result", plates(at, phase === "result")];
    const below = entry.tapsOnShow().length ? entry.steps : h("p", {}, detail ?? t("warmup.aim"));
    const stage = h(
      "div",
      { class: "stage-grid" },
      h("div", { class: "rivals" }, rival),
      h("div", { class: "layout", onpointerdown: slapFirst }, entry.cards),
      won &&
        h("div", { class: "overlay panel", "data-panel": "result", "data-fit": "grow" }, [
          outcomeView("right", faces(), [headline, detail], how),
        ]),
      h(
        "div",
        { class: "note", "data-fit": "grow" },
        !won && [h("p", { class: "headline" }, headline), below],
      ),
    );
    const station = h(
      "div",
      { class: "station-grid" },
      own,
      h("div", { class: "station-main" }, controls()),
      h(
        "div",
        { class: "station-side" },
        phase === "answer" && !control && button([icon("idea"), t("warmup.show_me")], showMe),
      ),
    );
    patch(
      board,
      h(
        "div",
        {
          class: "board felt warmup",
          "data-seating": "alone",
          "data-phase": phase,
          "data-races": true,
          "data-piles": true,
        },
        effects.el,
        h("div", { class: "stage turnable" }, h("div", {}, stage)),
        h(
          "div",
          { class: "station turnable", "data-mode": phase === "answer" && "entry" },
          h("div", {}, station),
        ),
      ),
    );
    const progress = t("table.layout_of", { number: at + 1, total: HANDS.length });
    render(
      topbarSlot,
      h("h1", { class: "board-title" }, t("warmup.title"), " ", h("small", {}, progress)),
      button(t("table.skip"), () => goOn(), { class: "quiet warmup-skip" }),
    );
    fitWords(board);
    if (control) control.append(finger);
    else finger.remove();

    // The focus goes with the finger, so that Enter alone is enough.
    const words = sentences(headline, detail);
    if (words === said) return;
    said = words;
    announce(words);
    focusOn(board, won ? ".station .primary" : ":has(> .warmup-finger)");
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Told to press 2, someone at a keyboard does. That would begin a typed answer, with no guide.
    const pointed = entry.places.findIndex((place) => place.contains(finger));
    if (event.key === String(HANDS[at].cards[pointed]) && !keyIsTaken(event)) {
      event.stopPropagation();
      return entry.pick(pointed);
    }
    if (phase !== "race" || event.code !== "Space" || keyIsTaken(event) || spaceIsTaken(true)) return;
    event.preventDefault();
    if (!event.repeat && isMeant(slapButton)) slap();
  }

  endNewness();
  setTitle(t("warmup.title"));
  render(root, h("div", { class: "screen", "data-screen": "board" }, board));
  onStrike(slapButton, slap);
  addEventListener("keydown", onKey, { signal, capture: true });
  followKeyboard(board, signal);
  deal(Math.max(0, HANDS.map((_, index) => String(index + 1)).indexOf(query.get("hand") ?? "")));
  // Fetched now, so that the duel keeps nobody waiting. The router meets any failure again.
  import("../room/room.js").then((room) => load(room.needs)).catch(() => {});
  return entry.destroy;
}
