// Keeps the screen from dimming while people think, or wait. Browsers allow it only on https and localhost.

/**
 * A switch that keeps the screen awake. It is off at first, and again once the signal is given.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  let wanted = false;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;

  function renew() {
    lock?.then((held) => held?.release());
    // It is refused to a hidden tab, and on a low battery.
    lock = wanted ? navigator.wakeLock?.request().catch(() => null) : undefined;
  }

  /** @param {boolean} on */
  function turn(on) {
    if (on === wanted) return;
    wanted = on;
    renew();
  }

  // A tab loses its lock whenever it is hidden.
  document.addEventListener("visibilitychange", renew, { signal });
  signal.addEventListener("abort", () => turn(false));
  return turn;
}
