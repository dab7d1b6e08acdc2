// How a player's practice is going: accuracy and time, and the kinds of hand to work on.

import { topicPlace } from "../learn/frame.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { chart, figures, part, seconds } from "./charts.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Progress, Stretch} from "../lib/wire.js" */

const WEAKEST_SHOWN = 3;

/** @param {Stretch} stretch */
const percent = ({ hands, unaided }) => Math.round((100 * unaided) / hands);

/**
 * @param {Progress} progress
 * @param {number} hands all that were ever played; the rest is of the latest
 */
export function practice({ overall, stretches }, hands) {
  const slowest = Math.max(1, ...stretches.map((stretch) => stretch.seconds ?? 0));
  /** @type {(key: string, measure: (stretch: Stretch) => [height: number, value: string]) => Child} */
  function overTime(key, measure) {
    let last = hands - overall.hands;
    const bars = stretches.map((stretch) => {
      const [[height, value], first] = [measure(stretch), last + 1];
      last += stretch.hands;
      return { height, value, tick: last, spoken: t("learn.run", { first, last }) };
    });
    const axis = h("small", { class: "muted chart-axis", "aria-hidden": true }, t("learn.hands_played"));
    return [h("h3", {}, t(key)), chart(t(key), bars), axis];
  }
  return part(
    t("learn.practice"),
    figures([
      [t("learn.hands_played"), hands],
      [t("learn.unaided"), `${percent(overall)}%`],
      [t("learn.usual_time"), seconds(overall.seconds)],
    ]),
    // One bar would only repeat the figure.
    stretches.length > 1 && [
      overTime("learn.unaided", (one) => [percent(one) / 100, `${percent(one)}%`]),
      overTime("learn.usual_time", (one) => [(one.seconds ?? 0) / slowest, seconds(one.seconds)]),
    ],
  );
}

/** @param {Progress} progress */
export function weakest({ kinds }) {
  const rows = Object.entries(kinds)
    .filter(([, stretch]) => stretch.unaided < stretch.hands)
    .slice(0, WEAKEST_SHOWN)
    .map(([kind, stretch]) => {
      const [name, place] = [t(`solver.kind_${kind}`), topicPlace(kind)];
      const label = { class: "button", "aria-label": `${t("people.learn_it")}: ${name}` };
      return h(
        "li",
        {},
        h("p", {}, h("b", {}, name), h("small", { class: "muted" }, t("learn.unaided_of", stretch))),
        place && link(t("people.learn_it"), place, label),
        h("span", { class: "kind-bar", "--share": stretch.unaided / stretch.hands }),
      );
    });
  return part(
    t("learn.weakest"),
    rows.length ? h("ol", { class: "plain stack kinds" }, rows) : h("p", {}, t("learn.none_weak")),
  );
}
