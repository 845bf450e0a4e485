// Reads the page again every few seconds, while an element of it gives them as `data-polls`.

import { isResting, onChange, refresh } from "./page.js";

let isWaiting = false;

export function pollWhileAsked() {
  document.addEventListener("visibilitychange", plan);
  onChange(plan);
}

function plan() {
  const seconds = Number(document.querySelector("[data-polls]")?.getAttribute("data-polls"));
  if (isWaiting || !seconds || isResting()) return;
  isWaiting = true;
  setTimeout(async () => {
    await refresh();
    isWaiting = false;
    plan();
  }, seconds * 1000);
}
