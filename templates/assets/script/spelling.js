// Finds a name as it is typed, among the spellings that the service has given its row.

/** @type {Record<string, string>} */
const DIGRAPHS = { ä: "ae", å: "aa", ö: "oe", ø: "oe", ü: "ue" };

/**
 * Letters that are more than a plain one with an accent.
 * @type {Record<string, string>}
 */
const PLAIN = { ß: "ss", æ: "ae", đ: "d", ð: "d", ı: "i", ł: "l", ø: "o", œ: "oe", "’": "'" };

/**
 * @param {string} text
 * @param {Record<string, string>} replacements
 */
function replaceLetters(text, replacements) {
  return [...text].map((letter) => replacements[letter] ?? letter).join("");
}

/** @param {string} text */
function wordsOf(text) {
  const unaccented = text.normalize("NFKD").replaceAll(/\p{Mark}/gu, "");
  return replaceLetters(unaccented, PLAIN)
    .split(/[\s,・]+/)
    .filter(Boolean);
}

/**
 * @param {string} query
 * @returns {(spellings: string) => boolean}
 */
export function searchFor(query) {
  const typed = query.normalize().toLowerCase();
  const ways = [wordsOf(typed), wordsOf(replaceLetters(typed, DIGRAPHS))];
  return (spellings) => ways.some((words) => words.every((word) => spellings.includes(word)));
}
