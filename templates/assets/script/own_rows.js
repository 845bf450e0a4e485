// Marks the reader's own rows. The page is drawn once for all, and only says whose they are.

import { main, onChange } from "./page.js";

export function markOwnRows() {
  const entry = main.dataset.ownEntry;
  if (!entry) return;
  onChange(() => {
    for (const row of main.querySelectorAll(`[data-entries~="${CSS.escape(entry)}"]`)) {
      row.setAttribute("aria-current", "true");
    }
  });
}
