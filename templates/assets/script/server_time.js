// The service's time. A phone's own may be minutes off, or be changed in mid-game, so it is never used.

const SAMPLES = 3;
const FRESH_MILLISECONDS = 60_000;
const PAUSE_AFTER_FAILURE_MILLISECONDS = 2000;

/**
 * What to add to `performance.now()`.
 * @type {number | undefined}
 */
let offset;
let nextSync = 0;

// A sleeping device's timer stands still.
document.addEventListener("visibilitychange", () => (nextSync = 0));
addEventListener("online", () => (nextSync = 0));

/** In Unix milliseconds, or nothing until the service has answered. */
export function serverNow() {
  if (performance.now() >= nextSync) void synchronize();
  return offset === undefined ? undefined : performance.now() + offset;
}

/** The quickest answer was held up least, and was made about half-way through its trip. */
async function synchronize() {
  nextSync = performance.now() + FRESH_MILLISECONDS;
  let quickest = Infinity;
  try {
    for (let sample = 0; sample < SAMPLES; sample++) {
      const sent = performance.now();
      const time = await (await fetch("/time")).json();
      const trip = performance.now() - sent;
      const isConsistent =
        offset !== undefined && time >= sent + offset && time <= sent + trip + offset;
      // An answer that agrees with what is known changes nothing, so that no clock jumps.
      if (isConsistent && sample === 0) return;
      if (trip < quickest) offset = time - (sent + trip / 2);
      quickest = Math.min(quickest, trip);
    }
  } catch {
    nextSync = performance.now() + PAUSE_AFTER_FAILURE_MILLISECONDS;
  }
}
