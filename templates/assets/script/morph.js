// Brings a part of the page up to date by changing only what differs. Elements stay where they
// can, and so do the focus, typed text and open folds.

import { contentOf, fieldsIn, givenContentOf, isEdited, setContent } from "./fields.js";

/** @typedef {import("./fields.js").Field} Field */

/**
 * @param {Element} shown
 * @param {Element} fresh It is taken apart.
 * @param {Set<Field>} saved Fields whose content has been saved, and so follow the page again.
 */
export function morph(shown, fresh, saved) {
  const edits = new Map();
  for (const field of fieldsIn(shown)) {
    if (isEdited(field) && !saved.has(field)) edits.set(field, contentOf(field));
  }
  keepVersionsOfClashes([...edits.keys()], fresh);

  morphElement(shown, fresh, [...edits.keys()]);

  for (const field of fieldsIn(shown)) {
    if (!edits.has(field)) setContent(field, givenContentOf(field));
  }
  // These come last, since ticking another radio button unticks them.
  for (const [field, content] of edits) setContent(field, content);
}

/**
 * If someone else has changed a field that the reader is editing, its form keeps the version that
 * it had. Saving it is then refused once, and does not overwrite their change unawares.
 * @param {Field[]} edited
 * @param {Element} fresh
 */
function keepVersionsOfClashes(edited, fresh) {
  for (const field of edited) {
    const twin = fieldsIn(fresh).find((other) => other.id !== "" && other.id === field.id);
    if (!twin || !field.form) continue;
    const given = givenContentOf(twin);
    if (given !== givenContentOf(field) && given !== contentOf(field)) clashing.add(field.form);

    const version = field.form.querySelector("input[name=version]")?.getAttribute("value");
    if (clashing.has(field.form) && version) {
      twin.form?.querySelector("input[name=version]")?.setAttribute("value", version);
    }
  }
}

/** @type {WeakSet<HTMLFormElement>} */
const clashing = new WeakSet();

/** @param {HTMLFormElement} form */
export function noteClash(form) {
  clashing.add(form);
}

/**
 * The reader has been answered about this form, so it may take the newest version.
 * @param {HTMLFormElement} form
 */
export function forgetClash(form) {
  clashing.delete(form);
}

/**
 * @param {Element} shown
 * @param {Element} fresh
 * @param {Field[]} edited
 */
function morphElement(shown, fresh, edited) {
  // A slot holds the answer to a form, and a module draws what is its own.
  if (shown.matches("[data-slot], [data-own]") || shown.isEqualNode(fresh)) return;
  copyAttributes(shown, fresh);

  const twins = pairUp(shown, fresh);
  const staying = new Set(twins.values());
  for (const child of [...shown.childNodes]) {
    const holdsTypedText = edited.some((field) => child.contains(field));
    if (!staying.has(child) && !holdsTypedText) child.remove();
  }

  let next = shown.firstChild;
  for (const child of [...fresh.childNodes]) {
    const twin = twins.get(child);
    const node = twin ?? child;
    // Moving an element takes the focus from it, so the others move around that one.
    if (node === next || twin?.contains(document.activeElement)) next = node.nextSibling;
    else shown.insertBefore(node, next);

    if (twin instanceof Element && child instanceof Element) morphElement(twin, child, edited);
    else if (twin && twin.nodeValue !== child.nodeValue) twin.nodeValue = child.nodeValue;
  }
}

/**
 * @param {Element} shown
 * @param {Element} fresh
 */
function copyAttributes(shown, fresh) {
  const names = new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()]);
  // The reader opens and closes folds.
  names.delete("open");
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) shown.removeAttribute(name);
    else if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/**
 * Finds the shown twin of each fresh child: by its id, by an id within it, or else by its order
 * among its like.
 * @param {Element} shown
 * @param {Element} fresh
 * @returns {Map<ChildNode, ChildNode>}
 */
function pairUp(shown, fresh) {
  const twins = new Map();
  const free = new Set(shown.childNodes);
  for (const child of fresh.children) {
    const twin = twinByIds(shown, child);
    if (twin && free.delete(twin)) twins.set(child, twin);
  }

  /** @type {Map<string, ChildNode[]>} */
  const freeByLikeness = new Map();
  for (const node of free) {
    const like = freeByLikeness.get(likeness(node)) ?? [];
    like.push(node);
    freeByLikeness.set(likeness(node), like);
  }
  for (const child of fresh.childNodes) {
    if (twins.has(child)) continue;
    const twin = freeByLikeness.get(likeness(child))?.shift();
    if (twin) twins.set(child, twin);
  }
  return twins;
}

/**
 * @param {Element} shown
 * @param {Element} child
 */
function twinByIds(shown, child) {
  const marks = child.hasAttribute("id") ? [child] : child.querySelectorAll("[id]");
  for (const mark of marks) {
    let twin = document.getElementById(mark.getAttribute("id") ?? "");
    while (twin && twin.parentElement !== shown) twin = twin.parentElement;
    if (twin && likeness(twin) === likeness(child)) return twin;
  }
  return undefined;
}

/**
 * A control never turns into one that does something else.
 * @param {Node} node
 */
function likeness(node) {
  if (!(node instanceof Element)) return node.nodeName;
  if (node.hasAttribute("id")) return `${node.nodeName}#${node.getAttribute("id")}`;
  const isChoice = node.matches("button, option, [type=checkbox], [type=radio]");
  const value = isChoice ? node.getAttribute("value") : "";
  return `${node.nodeName} ${node.getAttribute("name")} ${value}`;
}
