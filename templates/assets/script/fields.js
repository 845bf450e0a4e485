// What the reader has typed or chosen in a field, as against what the page gave it.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * @param {unknown} node
 * @returns {node is Field}
 */
export function isField(node) {
  if (node instanceof HTMLInputElement) return node.type !== "hidden";
  return node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
function isTickable(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/** @param {ParentNode} root */
export function fieldsIn(root) {
  return [...root.querySelectorAll("input, textarea, select")].filter(isField);
}

/**
 * What a field holds, as text.
 * @param {Field} field
 */
export function contentOf(field) {
  return isTickable(field) ? String(field.checked) : field.value;
}

/**
 * What the page gave it, in the same form.
 * @param {Field} field
 */
export function givenContentOf(field) {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options];
    const given = options.find((option) => option.defaultSelected) ?? options[0];
    return given?.value ?? "";
  }
  return isTickable(field) ? String(field.defaultChecked) : field.defaultValue;
}

/**
 * @param {Field} field
 * @param {string} content
 */
export function setContent(field, content) {
  // Setting even the same text would move the caret.
  if (contentOf(field) === content) return;
  if (isTickable(field)) field.checked = content === "true";
  else field.value = content;
}

/** @param {Field} field */
export function isEdited(field) {
  return contentOf(field) !== givenContentOf(field);
}
