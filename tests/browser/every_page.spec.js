// What must hold of every page and every form, whatever it is about.

import { foundFederation } from "./support/federation.js";
import { PHONE, audit, expect, test } from "./support/index.js";
import { walk } from "./support/walk.js";

const WALK_MILLISECONDS = 1_800_000;

/** What Chinese readers write in Latin letters too. */
const NAMES = new Set([
  ...["Tengen", "English", "Eesti", "admin", "judge"],
  ...["Excel", "FIDE", "OpenDocument", "RenjuNet", "RIF", "UTC", "UTF-8", "UTF-16", "WHR"],
  // The three tournaments of a World Championship.
  ...["AT", "BT", "QT"],
  ...["API", "CSV", "JPEG", "JSON", "PDF", "PNG", "PSQ", "SGF", "SVG", "TRF", "TXT", "XLSX", "XML"],
  "ZIP",
  ...["CNY", "EUR", "JPY"],
]);

/** A point of the board, or an opening such as D4. */
const NOTATION = /^(?:[a-o]|[DI])\d{1,2}$/;
/** Two Latin letters or more, with whatever joins them into a code. */
const LATIN_WORD = /[\p{Script=Latin}\d_-]*\p{Script=Latin}[\p{Script=Latin}\d_-]+/gu;

function foreignWords(text) {
  const words = text.replaceAll(/http:\S+/g, "").match(LATIN_WORD) ?? [];
  return [...new Set(words)].filter((word) => !NAMES.has(word) && !NOTATION.test(word));
}

/** Runs in the browser. All that a page says, in folds and to screen readers too. */
function wordsOf(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // These hold what is typed or copied letter for letter, such as a key or a notation.
  for (const literal of page.querySelectorAll("script, code, kbd, textarea")) literal.remove();

  const said = [];
  const texts = page.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) said.push(texts.currentNode.data);
  for (const name of ["title", "alt", "aria-label", "label", "data-about"]) {
    for (const element of page.querySelectorAll(`[${name}]`)) said.push(element.getAttribute(name));
  }
  return said.join("\n");
}

/** Runs in the browser. Each way to send each form, with every field of it emptied. */
function emptyForms({ address, html }) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const sendings = [];
  for (const form of page.querySelectorAll("main form[method=post]")) {
    const controls = [...Reflect.get(HTMLFormElement.prototype, "elements", form)];
    const fields = controls.filter((control) => control.name && control.type !== "submit");
    const kept = fields.filter((field) => field.type === "hidden");
    const blank = fields.filter((field) => !/hidden|checkbox|radio|file/.test(field.type));
    const pairs = [
      ...kept.map(({ name, value }) => [name, value]),
      ...blank.map(({ name }) => [name, ""]),
    ];

    for (const button of controls.filter((control) => control.type === "submit")) {
      const own = button.name ? [[button.name, button.value]] : [];
      const action = [...pairs, ...own].findLast(([name]) => name === "_action")?.[1];
      sendings.push({
        action,
        hasFields: fields.length > kept.length,
        address: form.getAttribute("action") ?? address,
        body: String(new URLSearchParams([...pairs, ...own])),
      });
    }
  }
  return sendings;
}

/** Runs in the browser. The answer is a page, or a sentence that says what was done. */
async function send({ address, body }) {
  const response = await fetch(address, {
    method: "POST",
    headers: { "Tengen-Script": "1", Accept: "text/html" },
    body: new URLSearchParams(body),
  });
  const isSentence = response.headers.get("Content-Type") === "application/json";
  const html = isSentence ? (await response.json()).told : await response.text();
  return { status: response.status, html };
}

test("every page, and every form sent empty, is all in Chinese", async ({ person, api }) => {
  test.setTimeout(WALK_MILLISECONDS);
  const desks = await foundFederation(api);
  const findings = [];
  const reported = new Set();
  const forms = new Map();
  const note = async (page, place, html) => {
    const words = foreignWords(await page.evaluate(wordsOf, html));
    const fresh = words.filter((word) => !reported.has(word));
    for (const word of fresh) reported.add(word);
    if (fresh.length > 0) findings.push(`${place}: ${fresh.join(" ")}`);
  };

  let pages = 0;
  for (const [username, starts] of [
    [null, ["/sign-in", "/nowhere"]],
    ["admin", ["/", "/desk", ...desks]],
  ]) {
    const page = await person(username, { locale: "zh-CN" });
    page.link.delay = 0;
    for (const { address, status, html } of await walk(page, starts)) {
      pages++;
      if (status !== 200 && address !== "/nowhere") findings.push(`${address}: ${status}`);
      await note(page, address, html);

      for (const form of await page.evaluate(emptyForms, { address, html })) {
        const place = `${form.address.replaceAll(/\d+/g, "N")} ${form.action}`;
        if (!forms.has(place)) forms.set(place, { page, form });
      }
    }
  }

  // A form without a field may succeed, and take others' pages away, so those come last.
  const sendings = [...forms.values()].sort((a, b) => b.form.hasFields - a.form.hasFields);
  for (const { page, form } of sendings) {
    const { status, html } = await page.evaluate(send, form);
    const place = `${form.address}, form ${form.action}`;
    if (status >= 500) findings.push(`${place}: ${status}`);
    await note(page, place, html);
  }

  expect(findings).toEqual([]);
  expect(pages).toBeGreaterThan(150);
  expect(forms.size).toBeGreaterThan(50);
});

for (const [device, options] of [
  ["a laptop", {}],
  ["a dark phone, in Russian", { ...PHONE, colorScheme: "dark", locale: "ru" }],
]) {
  test(`every page is accessible, and fits ${device}`, async ({ person, api }) => {
    test.setTimeout(WALK_MILLISECONDS);
    const desks = await foundFederation(api);
    const page = await person("admin", options);
    page.link.delay = 0;

    const audited = new Set();
    for (const { address } of await walk(page, ["/", "/desk", ...desks])) {
      // The public pages of one event are much like another's.
      const kind = /^\/desk\/events/.test(address) ? address : address.replaceAll(/\d+/g, "N");
      if (audited.has(kind)) continue;
      audited.add(kind);
      await page.goto(address);
      await audit(page);
    }
    expect(audited.size).toBeGreaterThan(80);
  });
}

test("each board's scoresheet fills one sheet of A4 or Letter", async ({ desk, api }) => {
  const event = await api.event({ players: 10 });
  await api.startRound(event, 1);
  await desk.goto(`${event.path}/rounds/1/scoresheets`);

  for (const format of ["A4", "Letter"]) {
    const pdf = await desk.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(5);
  }
});
