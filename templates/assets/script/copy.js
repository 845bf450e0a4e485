// The buttons that copy the text beside them.

import { onOutcome } from "./queue.js";
import { tell } from "./tray.js";

// A form that is answered with something to copy, such as a secret, has been saved.
onOutcome("answered", ({ form }) => {
  if (form.querySelector("[data-slot] [data-copy]")) form.reset();
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-copy]") : null;
  const text = button?.parentElement?.querySelector("code");
  if (!button || !text) return;

  // The clipboard's newer interface is missing on plain HTTP, which is what a hall has.
  getSelection()?.selectAllChildren(text);
  if (document.execCommand("copy")) tell(button.getAttribute("data-copied") ?? "");
});
