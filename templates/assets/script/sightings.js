// What the reader can have seen of values that other people change too. A key or a click is meant for
// what was on the screen a moment before it, and not for what has arrived since.

/** What is done this soon after a change was done without having seen it. */
export const REACTION_MILLISECONDS = 1500;

export class Sightings {
  /** @type {Map<string, { value: string, before: string, since: number }>} */
  #byId = new Map();

  /**
   * Notes the value that the page shows now.
   * @param {string} id
   * @param {string} value
   * @param {boolean} isOwn The reader knows of their own change at once.
   */
  note(id, value, isOwn) {
    const last = this.#byId.get(id);
    if (last?.value === value) return;
    const before = last && !isOwn ? last.value : value;
    this.#byId.set(id, { value, before, since: performance.now() });
  }

  /**
   * The value that the reader knew of at that moment.
   * @param {string} id
   * @param {number} moment
   */
  knownAt(id, moment) {
    const last = this.#byId.get(id);
    if (!last) return undefined;
    return moment - last.since < REACTION_MILLISECONDS ? last.before : last.value;
  }
}
