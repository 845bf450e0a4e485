// Keying a round's results on a hall's Wi-Fi.

import {
  PHONE,
  endSession,
  expect,
  settled,
  signInAgain,
  test,
  told,
  troubles,
} from "./support/index.js";

const KEYS = { win: "1", draw: "0", loss: "2", forfeit_win: "+" };
const FIVE_A_SECOND = { delay: 200 };

/** A published first round, open at that page. */
async function openRound(api, page, tables) {
  const event = await api.event({ players: 2 * tables });
  const games = await api.startRound(event, 1);
  await page.goto(`${event.desk}/rounds/1`);
  return { event, games };
}

/** The stored results as the keys that would enter them, with a dot for a missing one. */
async function stored(api, event) {
  const keyOf = ({ result }) => {
    if (result?.first === "forfeit_loss") return result.second === "forfeit_win" ? "-" : "*";
    return result ? KEYS[result.first] : ".";
  };
  return (await api.games(event, 1)).map(keyOf).join("");
}

const rowOf = (page, game) => page.locator(`#game-${game.id}`);
const cursor = (page) => page.locator("#round-tables [aria-current] .place");

test("thirty results at five keys a second are all right", async ({ api, desk }) => {
  const keys = "120210120211220001212012012210";
  const { event } = await openRound(api, desk, 30);

  await desk.keyboard.type(keys, FIVE_A_SECOND);

  await expect(desk.locator("#missing-count")).toHaveText("0");
  await settled(desk);
  expect(await stored(api, event)).toBe(keys);
  await expect(desk.getByRole("button", { name: "Pair round 2" })).toBeVisible();
});

test("two arbiters key one round at once, from its two ends", async ({ api, desk, person }) => {
  const { event } = await openRound(api, desk, 20);
  await api.appoint(event, "second", "arbiter");
  const second = await person("second");
  await second.goto(`${event.desk}/rounds/1`);
  await second.keyboard.type("/11\n");

  await Promise.all([
    desk.keyboard.type("1202101202", FIVE_A_SECOND),
    second.keyboard.type("2101202101", FIVE_A_SECOND),
  ]);

  await Promise.all([settled(desk), settled(second)]);
  expect(await stored(api, event)).toBe("12021012022101202101");
});

test("results that arrive ahead of the cursor shift no key, and a clash names both", async ({
  api,
  desk,
}) => {
  const { event, games } = await openRound(api, desk, 8);
  // The keys follow each other closely by the page's clock, however slow the machine is.
  await desk.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await desk.keyboard.type("12");
  await api.enterResult(games[3], "draw", "draw");
  await api.enterResult(games[4], "loss", "win");
  await expect(rowOf(desk, games[4]).locator(".score")).toHaveText("0 : 1");
  await expect(cursor(desk)).toHaveText("3");

  await desk.keyboard.type("101120");

  await settled(desk);
  expect(await stored(api, event)).toBe("12102120");
  const { first, second } = games[4];
  await expect(troubles(desk)).toContainText(`table 5: ${first.name} – ${second.name}`);
  await expect(troubles(desk)).toContainText(`0 : 1 (${second.name} wins)`);
  await expect(troubles(desk)).toContainText(`1 : 0 (${first.name} wins)`);
  await expect(troubles(desk).getByRole("alert")).toHaveCount(1);
});

test("a lost answer, a cut, a 502 and an ended session lose no key", async ({ api, desk }) => {
  const { event } = await openRound(api, desk, 12);

  desk.link.loseAnswers(2);
  await desk.keyboard.type("120");
  desk.link.cut();
  await desk.keyboard.type("210");
  await expect(troubles(desk)).toContainText("table 6");
  desk.link.failWith502();
  await desk.keyboard.type("012");
  await endSession(desk);
  desk.link.mend();
  await desk.keyboard.type("112");
  await signInAgain(desk);

  await settled(desk);
  expect(await stored(api, event)).toBe("120210012112");
  await expect(troubles(desk)).toBeEmpty();
});

test("the cursor skips finished tables, and goes where it is sent", async ({ api, desk }) => {
  const event = await api.event({ players: 16 });
  const games = await api.startRound(event, 1);
  for (const table of [1, 3]) await api.enterResult(games[table - 1], "draw", "draw");
  await desk.goto(`${event.desk}/rounds/1`);
  await expect(cursor(desk)).toHaveText("2");

  await desk.keyboard.type("+-");
  await desk.keyboard.press("ArrowDown");
  await desk.keyboard.type("*/8\n1");
  await expect(cursor(desk)).toHaveText("5");
  await desk.keyboard.type("/99\n2");
  await expect(desk.locator("#key-trouble")).toContainText("no table with that number");
  await desk.keyboard.type("/7\n2/99\n");
  await desk.keyboard.press("Escape");
  await desk.keyboard.type("1");

  await settled(desk);
  expect(await stored(api, event)).toBe("0+0-1*21");
});

test("one key too many changes nothing, and says so", async ({ api, desk }) => {
  const { event } = await openRound(api, desk, 2);

  await desk.keyboard.type("120");

  await expect(desk.locator("#key-trouble")).toContainText("no result is missing");
  await settled(desk);
  expect(await stored(api, event)).toBe("12");
});

test("a correction names the table, the players and both results", async ({ api, desk }) => {
  const { event, games } = await openRound(api, desk, 3);
  const { first, second } = games[0];
  await desk.keyboard.type("1");
  await desk.keyboard.press("ArrowUp");
  await desk.keyboard.type("2");

  const dialog = desk.getByRole("dialog");
  await expect(dialog).toContainText(`table 1: ${first.name} – ${second.name}`);
  await expect(dialog).toContainText(`Now: 1 : 0 (${first.name} wins)`);
  await expect(dialog).toContainText(`Afterwards: 0 : 1 (${second.name} wins)`);
  await desk.keyboard.type("The slip was misread\n");

  await expect(told(desk)).toContainText(`0 : 1 (${second.name} wins)`);
  await settled(desk);
  expect(await stored(api, event)).toBe("2..");
});

test("on a phone, quick taps all count and move nothing", async ({ api, person }) => {
  const phone = await person("admin", PHONE);
  const { event, games } = await openRound(api, phone, 4);
  const last = rowOf(phone, games[3]);
  const before = await last.boundingBox();

  for (const [index, key] of [..."210"].entries()) {
    await rowOf(phone, games[index]).locator(`[data-row-key="${key}"]`).tap();
  }
  await settled(phone);
  expect(await last.boundingBox()).toEqual(before);
  await last.getByRole("button", { name: "More for this table" }).tap();
  await last.getByRole("button", { name: "Both forfeit" }).tap();

  await settled(phone);
  expect(await stored(api, event)).toBe("210*");
});

test("without script a result is entered by its button", async ({ api, person }) => {
  const page = await person("admin", { javaScriptEnabled: false });
  const { event, games } = await openRound(api, page, 2);

  await rowOf(page, games[1]).getByRole("button", { name: "Draw" }).click();

  await expect(told(page)).toContainText("table 2");
  expect(await stored(api, event)).toBe(".0");
});

test("leaving the page warns of a correction that waits for its reason", async ({ api, desk }) => {
  await openRound(api, desk, 4);
  await desk.keyboard.type("1");
  await desk.keyboard.press("ArrowUp");
  await desk.keyboard.type("20");
  await expect(troubles(desk)).toContainText("waits for your answer");

  const warning = desk.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.type();
  });
  await desk.getByRole("link", { name: "Overview" }).click({ noWaitAfter: true });

  expect(await warning).toBe("beforeunload");
});
