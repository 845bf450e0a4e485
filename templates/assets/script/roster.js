// Previews a list of players as soon as it is chosen, and again when the way to read it changes.

import { fieldsIn, givenContentOf, isField, setContent } from "./fields.js";

document.addEventListener("change", ({ target }) => {
  if (!isField(target) || !target.form) return;
  const reading = document.getElementById("roster-reading");

  if (target.type === "file") {
    // What was chosen for the last file does not hold for this one.
    for (const part of document.querySelectorAll("#roster-reading, .roster-rows")) {
      for (const field of fieldsIn(part)) setContent(field, givenContentOf(field));
    }
    target.form.requestSubmit();
  } else if (reading?.contains(target) || target.type === "checkbox") {
    target.form.requestSubmit();
  }
});
