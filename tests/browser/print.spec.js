// What comes out of the printer.

import { crowd, playRounds } from "./support/crowds.js";
import { expect, test } from "./support/index.js";

const PIXELS_IN_A_MILLIMETRE = 96 / 25.4;
/** Between the margins, on the narrower of A4 and Letter. */
const PORTRAIT_MILLIMETRES = 186;
const LANDSCAPE_MILLIMETRES = 255;
const NINE_POINTS = 12;

/** Runs in the browser. It looks only at what is printed in that direction. */
function measure(isLandscape) {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  let [right, smallest] = [0, Infinity];
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const isOnThisPaper = Boolean(element.closest(".landscape")) === isLandscape;
    if (!data.trim() || !element.checkVisibility() || element.closest("svg") || !isOnThisPaper) {
      continue;
    }
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    right = Math.max(right, range.getBoundingClientRect().right);
    smallest = Math.min(smallest, parseFloat(getComputedStyle(element).fontSize));
  }
  return { right, smallest };
}

async function expectWholeOnPaper(page, address) {
  await page.goto(address);
  await page.emulateMedia({ media: "print" });
  for (const isLandscape of [false, true]) {
    const millimetres = isLandscape ? LANDSCAPE_MILLIMETRES : PORTRAIT_MILLIMETRES;
    const width = Math.floor(millimetres * PIXELS_IN_A_MILLIMETRE);
    await page.setViewportSize({ width, height: 800 });
    const { right, smallest } = await page.evaluate(measure, isLandscape);
    expect.soft(right, address).toBeLessThanOrEqual(width + 0.5);
    expect.soft(smallest, address).toBeGreaterThanOrEqual(NINE_POINTS);
  }
}

test("an 11-round Swiss is whole on paper, at 9 pt or more", async ({ person, api }) => {
  const tiebreaks = ["buchholz_cut1", "buchholz", "average_opponent_rating"];
  const event = await api.event({ players: crowd(31), rounds: 11, tiebreaks });
  await playRounds(api, event, 11);
  const page = await person("admin", { locale: "ru" });
  page.link.delay = 0;

  const card = `/entries/${event.entries[0].id}`;
  const rounds = ["/rounds/11", "/rounds/11?by=name", "/rounds/11/boards"];
  for (const path of ["", "/entries", card, ...rounds, "/standings", "/crosstable", "/report"]) {
    await expectWholeOnPaper(page, event.path + path);
  }

  // The crosstable is on its side, in a report that is otherwise upright.
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sheets = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  const areOnTheirSide = sheets.map(([, width, height]) => Number(width) > Number(height));
  expect([areOnTheirSide[0], areOnTheirSide.at(-1)]).toEqual([false, true]);
});

test("a round robin that is wider than any sheet is printed in parts", async ({ desk, api }) => {
  const event = await api.event({ players: crowd(30), format: "round_robin", cycles: 2 });
  await playRounds(api, event, 2);

  await expectWholeOnPaper(desk, `${event.path}/crosstable`);

  const numbers = Array.from({ length: 30 }, (_, index) => String(index + 1));
  await expect(desk.locator(".cross th.cell:visible")).toHaveText(numbers);
  await expect(desk.locator(".cross th.total:visible")).toHaveText(["Points", "Points"]);
});

test("the report names its officials, and has lines for them to sign", async ({ desk, api }) => {
  const event = await api.event({ players: 4 });
  const chief = await api.appoint(event, "chief", "chief_arbiter");
  await api.patch(`/users/${chief.id}`, { version: chief.version, full_name: "Tamm Mari" });

  await desk.goto(`${event.path}/report`);

  await expect(desk.locator("#officials")).toContainText(/Chief arbiter\s+Tamm Mari/);
  await expect(desk.locator("#signatures p")).toHaveText([/Tamm Mari/, /Organizer/, /date/]);
});
