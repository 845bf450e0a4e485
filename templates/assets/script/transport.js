// Requests to the service, and what kind of answer each got.

/**
 * @typedef {{ kind: "done", told: string, address: string | null }} Done
 * @typedef {{ kind: "page", page: Document, status: number, address: string }} Page
 * @typedef {{ kind: "signed-out" }} SignedOut
 * @typedef {{ kind: "lost" }} Lost The request may or may not have arrived.
 * @typedef {Done | Page | SignedOut | Lost} Answer
 */

const PATIENCE_MILLISECONDS = 20_000;
const FIRST_PAUSE_MILLISECONDS = 400;
const LONGEST_PAUSE_MILLISECONDS = 4000;
/** A proxy or a busy service answers with these, and the same request may succeed later. */
const PASSING_STATUSES = [408, 502, 503, 504];

/**
 * @param {string} address
 * @param {FormData} [fields] With them, it is a POST.
 * @returns {Promise<Answer>}
 */
export async function request(address, fields) {
  const hasFile = fields !== undefined && [...fields.values()].some(isChosenFile);
  try {
    const response = await fetch(address, {
      method: fields ? "POST" : "GET",
      headers: { "Tengen-Script": "1", Accept: "text/html" },
      body: fields && (hasFile ? fields : textOf(fields)),
      // A photograph may take minutes on a slow link.
      signal: hasFile ? null : AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    return await read(response);
  } catch {
    return { kind: "lost" };
  }
}

/**
 * @param {Response} response
 * @returns {Promise<Answer>}
 */
async function read(response) {
  if (PASSING_STATUSES.includes(response.status)) return { kind: "lost" };
  if (response.ok && response.headers.get("Content-Type") === "application/json") {
    return { kind: "done", ...(await response.json()) };
  }

  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A hotel's network may answer with a page of its own.
  if (response.ok && !page.querySelector("main#content")) return { kind: "lost" };
  const isSignInForm = new URL(response.url).pathname === "/sign-in";
  if (response.status === 401 && !isSignInForm) return { kind: "signed-out" };
  return { kind: "page", page, status: response.status, address: response.url };
}

/** @param {FormDataEntryValue} value */
export function isChosenFile(value) {
  return value instanceof File && value.name !== "";
}

/**
 * The fields without their files.
 * @param {FormData} fields
 */
export function textOf(fields) {
  const text = new URLSearchParams();
  for (const [name, value] of fields) {
    if (typeof value === "string") text.append(name, value);
  }
  return text;
}

/**
 * Waits before another try, longer after each failure, or until the device is online again.
 * @param {number} failures
 * @returns {Promise<void>}
 */
export function pauseAfter(failures) {
  const pause = Math.min(FIRST_PAUSE_MILLISECONDS * 2 ** failures, LONGEST_PAUSE_MILLISECONDS);
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    setTimeout(end, pause);
    addEventListener("online", end);
  });
}
