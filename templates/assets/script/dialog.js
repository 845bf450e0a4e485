// Shows a form from another page over this one.

/**
 * @param {Element} form
 * @returns {Promise<FormData | undefined>} What was filled in, unless the reader cancelled.
 */
export function askInDialog(form) {
  const dialog = document.createElement("dialog");
  dialog.append(form.cloneNode(true));
  dialog.ariaLabel = form.querySelector("h1")?.textContent ?? null;
  document.body.append(dialog);
  dialog.showModal();

  // An Enter that was meant for the page must not destroy anything.
  const cancel = dialog.querySelector("[data-cancel]");
  if (document.activeElement?.matches(".danger") && cancel instanceof HTMLElement) cancel.focus();

  return new Promise((resolve) => {
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!(event.target instanceof HTMLFormElement)) return;
      resolve(new FormData(event.target, event.submitter));
      dialog.close();
    });
    cancel?.addEventListener("click", (event) => {
      event.preventDefault();
      dialog.close();
    });
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(undefined);
    });
  });
}
