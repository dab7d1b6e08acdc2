// The learner's progress: level, accuracy and time, and the kinds of hand to work on.

import { toast } from "../lib/announce.js";
import { api, explain } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, fill, h, loadStyle } from "../lib/dom.js";
import { decimal, t } from "../lib/texts.js";
import { failure, heading, keep, learnerToken, otherScreens } from "./frame.js";

await loadStyle("./progress.css", import.meta.url);

/** @typedef {{hands: number, unaided: number, seconds: number | null}} Stretch */
/** @typedef {{level: number, overall: Stretch, stretches: Stretch[], kinds: Record<string, Stretch>}} Progress */

const WEAKEST_SHOWN = 3;

/** @param {Stretch} stretch */
const percent = ({ hands, unaided }) => Math.round((100 * unaided) / hands);
/** @param {number | null} value */
const seconds = (value) => (value === null ? "–" : t("learn.seconds", { seconds: decimal(value, 0) }));

/** @param {HTMLElement} root */
export async function mount(root) {
  const body = h("div", { class: "stack" });

  /** @param {Progress} progress */
  function show(progress) {
    const practise = h("a", { class: "button primary", href: "/practice" }, t("learn.practise"));
    if (!progress.overall.hands)
      return fill(body, h("div", { class: "panel stack" }, h("p", {}, t("learn.no_progress")), practise));
    const { stretches } = progress;
    const slowest = Math.max(1, ...stretches.map((stretch) => stretch.seconds ?? 0));
    return fill(
      body,
      figures(progress),
      h(
        "div",
        { class: "learn-columns" },
        chart(t("learn.unaided"), stretches, (run) => [percent(run) / 100, `${percent(run)}%`]),
        chart(t("learn.usual_time"), stretches, (run) => [
          (run.seconds ?? 0) / slowest,
          seconds(run.seconds),
        ]),
      ),
      weakest(progress.kinds),
      h("div", { class: "row" }, practise, button(t("learn.erase"), erase, { class: "danger" })),
      h("p", { class: "muted" }, t("learn.stored")),
    );
  }

  async function erase() {
    if (!(await confirmed(t("learn.erase_sure"), t("learn.erase")))) return;
    try {
      const empty = await api("/api/progress", { method: "DELETE", token: learnerToken() });
      for (const key of ["learner", "practice", "daily"]) keep(key, null);
      show(empty).querySelector("a")?.focus();
      toast(t("learn.erased"));
    } catch (error) {
      toast(explain(error));
    }
  }

  async function load() {
    await api("/api/progress", { token: learnerToken() }).then(show, (error) =>
      fill(body, failure(error, load)),
    );
  }

  fill(root, h("div", { class: "page stack" }, heading("progress"), body, otherScreens("progress")));
  await load();
}

/** @param {Progress} progress */
function figures({ level, overall }) {
  const pairs = [
    [t("learn.your_level"), `${level} / 5`],
    [t("learn.hands_played"), overall.hands],
    [t("learn.unaided"), `${percent(overall)}%`],
    [t("learn.usual_time"), seconds(overall.seconds)],
  ];
  return h(
    "dl",
    { class: "progress-figures" },
    pairs.map(([name, figure]) => h("div", { class: "panel" }, h("dt", {}, name), h("dd", {}, figure))),
  );
}

/**
 * A bar for each run of hands. It is a list with every figure written out, so it reads as well as it shows.
 * @param {string} title
 * @param {Stretch[]} stretches
 * @param {(stretch: Stretch) => [height: number, label: string]} measure
 */
function chart(title, stretches, measure) {
  let last = 0;
  const bars = stretches.map((stretch) => {
    const [height, label] = measure(stretch);
    const first = last + 1;
    last += stretch.hands;
    return h(
      "li",
      {},
      h("span", { class: "visually-hidden" }, t("learn.run", { first, last })),
      h("b", {}, label),
      h("span", { class: "chart-bar", "--share": height }),
      h("small", { "aria-hidden": true }, last),
    );
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, title),
    h("ol", { class: "plain chart" }, bars),
    h("small", { class: "muted chart-axis", "aria-hidden": true }, t("learn.hands_played")),
  );
}

/** @param {Record<string, Stretch>} kinds weakest first */
function weakest(kinds) {
  const rows = Object.entries(kinds)
    .filter(([, stretch]) => stretch.unaided < stretch.hands)
    .slice(0, WEAKEST_SHOWN)
    .map(([kind, stretch]) =>
      h(
        "li",
        {},
        h("b", {}, t(`solver.kind_${kind}`)),
        h("span", { class: "muted" }, t("learn.unaided_of", stretch)),
        h("span", { class: "kind-bar", "--share": stretch.unaided / stretch.hands }),
      ),
    );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("learn.weakest")),
    rows.length ? h("ol", { class: "plain stack kinds" }, rows) : h("p", {}, t("learn.none_weak")),
  );
}
