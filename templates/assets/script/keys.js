// The keys that press a control of the page, and the buttons that print it.

export function listenForKeys() {
  addEventListener("keydown", pressByKey);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-print]")) print();
  });
}

/**
 * Whether a key is the page's to take: not typed in a field or a dialog, and no browser's shortcut.
 * @param {KeyboardEvent} event
 */
export function isForPage(event) {
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return false;
  return (
    event.target instanceof Element && !event.target.closest("input, select, textarea, dialog")
  );
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!isForPage(event) || !(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.click();
}
