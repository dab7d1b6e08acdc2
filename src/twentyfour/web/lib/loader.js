// The one way to keep a screen up to date with the app.

import { toast } from "./announce.js";
import { explain } from "./app.js";
import { screenSignal } from "./navigation.js";

/**
 * A loader asks, and passes on only the reply to its latest asking, and none once its screen has gone.
 * `load(...)` asks now, and resolves when that has been dealt with. `loadAfter(ms, ...)` waits for a pause in
 * typing. Each of them, and `cancel()`, drops what was under way or due.
 * @template {unknown[]} Args
 * @template Reply
 * @param {(...args: Args) => Promise<Reply>} ask
 * @param {object} options
 * @param {(reply: Reply) => unknown} options.onReply
 * @param {(error: unknown) => unknown} [options.onError] by default a toast says why
 * @param {() => number | false} [options.repeatMs] the wait after each reply or error, before `ask()` is called
 *   again with no arguments. Coming back to the tab cuts it short.
 * @param {AbortSignal} [options.signal] for a part that goes before its screen does
 */
export function createLoader(ask, { onReply, onError = (error) => toast(explain(error)), repeatMs, signal }) {
  const stops = [screenSignal(), signal ?? screenSignal()];
  let [latest, timer] = [0, 0];
  const again = () => load(.../** @type {never} */ ([]));

  function cancel() {
    clearTimeout(timer);
    timer = 0;
    return ++latest;
  }

  /** @param {Args} args */
  async function load(...args) {
    if (stops.some(({ aborted }) => aborted)) return;
    const turn = cancel();
    await ask(...args).then(
      (reply) => turn === latest && onReply(reply),
      (error) => turn === latest && onError(error),
    );
    const wait = turn === latest && repeatMs?.();
    if (wait) timer = setTimeout(again, wait);
  }

  /** @type {(ms: number, ...args: Args) => void} */
  function loadAfter(ms, ...args) {
    cancel();
    timer = setTimeout(() => load(...args), ms);
  }

  stops[0].addEventListener("abort", cancel, { signal });
  signal?.addEventListener("abort", cancel);
  const wake = () => timer && !document.hidden && again();
  if (repeatMs) document.addEventListener("visibilitychange", wake, { signal: stops[0] });
  return { load, loadAfter, cancel };
}
