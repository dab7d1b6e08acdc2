const [FIRST_MS, LONGEST_MS] = [3000, 300_000];

/** @type {Map<() => void, {ms: number, timer: number}>} */
const waits = new Map();

/**
 * Run this once more: when the network comes back, or after a wait that doubles each time.
 * @param {() => void} again
 */
export function retryLater(again) {
  const last = waits.get(again);
  clearTimeout(last?.timer);
  const ms = last ? Math.min(2 * last.ms, LONGEST_MS) : FIRST_MS;
  waits.set(again, { ms, timer: setTimeout(again, ms) });
  addEventListener("online", again, { once: true });
}
