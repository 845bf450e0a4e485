// The buttons that copy the text beside them.

import { tell } from "./tray.js";

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-copy]") : null;
  const text = button?.parentElement?.querySelector("code");
  if (!button || !text) return;

  // The clipboard's newer interface is missing on plain HTTP, which is what a hall has.
  getSelection()?.selectAllChildren(text);
  if (document.execCommand("copy")) tell(button.getAttribute("data-copied") ?? "");
});
