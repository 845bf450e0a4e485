// Keeps the page's clocks and countdowns ticking. They only show the time: the service decides when it is up.

import { onChange, refresh } from "./page.js";
import { serverNow } from "./server_time.js";

const TICK_MILLISECONDS = 50;
const DAY_MILLISECONDS = 86_400_000;
const LOW_MILLISECONDS = 10_000;

/** The end of the last countdown that made the page read itself. */
let lastEnd = 0;
let timer = 0;

export function runClocks() {
  onChange(tick);
}

function tick() {
  clearTimeout(timer);
  const clocks = document.querySelectorAll(".clock[data-from]");
  if (clocks.length === 0) return;
  timer = setTimeout(tick, TICK_MILLISECONDS);

  const now = serverNow();
  if (now === undefined) return;
  for (const clock of clocks) {
    if (clock instanceof HTMLElement) draw(clock, now);
  }
}

/**
 * @param {HTMLElement} clock
 * @param {number} now
 */
function draw(clock, now) {
  const from = Number(clock.dataset.from);
  const end = from + Number(clock.dataset.left);
  const left = Math.max(0, end - Math.max(now, from));
  const isCountdown = clock.classList.contains("countdown");
  if (isCountdown && left === 0 && end > lastEnd) {
    lastEnd = end;
    void refresh();
  }

  const period = Number(clock.dataset.period ?? 0);
  const spare =
    period && Math.min(Math.floor(Math.max(0, left - 1) / period), Number(clock.dataset.periods));
  const shown = left - spare * period;
  clock.classList.toggle("runs", !isCountdown && now >= from);
  clock.classList.toggle("low", !isCountdown && shown < LOW_MILLISECONDS);
  clock.querySelector(".spare")?.toggleAttribute("hidden", spare === 0);
  setText(clock.querySelector(".spare span"), String(spare));
  // Days need words, and the page's own reading is good for an hour.
  if (shown < DAY_MILLISECONDS) setText(clock.querySelector(".reading"), reading(shown));
}

/**
 * @param {Element | null} element
 * @param {string} text
 */
function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * Rounded up, so that only a fallen flag reads 0:00.
 * @param {number} milliseconds
 */
function reading(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
