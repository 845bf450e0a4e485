// Carries typed text over a reload, a change of language, or signing in.

import { contentOf, fieldsIn, isEdited, setContent } from "./fields.js";
import { announceChange, main } from "./page.js";
import { queue } from "./queue.js";

const KEY = "tengen-drafts";

export function restoreDrafts() {
  // The way to the page for signing in and back counts as staying.
  if (location.pathname === "/sign-in") return;
  addEventListener("pagehide", keepDrafts);

  const { path, drafts } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  sessionStorage.removeItem(KEY);
  if (path !== location.pathname) return;

  for (const field of fieldsIn(main)) {
    if (!Object.hasOwn(drafts, field.id)) continue;
    setContent(field, drafts[field.id]);
    field.closest("details")?.setAttribute("open", "");
  }
  announceChange();
}

function keepDrafts() {
  const savedForms = queue.filter(({ state }) => state === "saved").map(({ form }) => form);
  /** @type {Record<string, string>} */
  const drafts = {};
  for (const field of fieldsIn(main)) {
    const isUnsaved = field.form?.method === "post" && !savedForms.includes(field.form);
    const canBeKept = field.id && field.type !== "password" && field.type !== "file";
    if (isUnsaved && canBeKept && isEdited(field)) drafts[field.id] = contentOf(field);
  }
  sessionStorage.setItem(KEY, JSON.stringify({ path: location.pathname, drafts }));
}
