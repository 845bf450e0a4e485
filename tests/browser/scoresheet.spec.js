// Copying a paper scoresheet.

import {
  FIVE_GAME,
  LONG_NAMES,
  centreOf,
  clickPoints,
  recordOf,
  startGame,
} from "./support/boards.js";
import {
  PHONE,
  audit,
  endSession,
  expect,
  signInAgain,
  test,
  told,
  troubles,
} from "./support/index.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const text = (page) => page.getByLabel("Or type or paste the moves");
const stones = (page) => page.locator("#points [data-stone]");

/** Sixty stones that make neither a five nor a foul: no three of a colour are in line. */
function sixtyStones() {
  const points = ["h8", "h9", "h10", "g9"];
  for (const row of [1, 4, 12, 15]) {
    for (const column of "abcdefghijklmn") points.push(`${column}${row}`);
  }
  return points;
}

/** A game that has a result and no record, with its scoresheet open. */
async function openScoresheet(api, page, settings = {}) {
  const game = await startGame(api, "", settings);
  for (const played of game.games) await api.enterResult(played, "loss", "win");
  await page.goto(game.desk);
  return game;
}

test("sixty stones are clicked, two are mended, and the next scoresheet follows", async ({
  api,
  desk,
}) => {
  const game = await openScoresheet(api, desk, { players: 4 });
  const points = sixtyStones();
  await expect(desk.getByLabel("Stones only")).toBeChecked();

  await clickPoints(desk, points.join(" "));
  await expect(stones(desk)).toHaveCount(60);
  const from = await centreOf(desk.locator(`#at-${points[19]}`));
  const to = await centreOf(desk.locator("#at-c7"));
  await desk.mouse.move(from.x, from.y);
  await desk.mouse.down();
  await desk.mouse.move(to.x, to.y, { steps: 4 });
  await desk.mouse.up();
  await clickPoints(desk, `${points[29]} m7`);
  await desk.getByLabel(game.second.name).check();
  await button(desk, "Save, then the next").click();

  await expect(desk).toHaveURL(`/desk/games/${game.games[1].id}?mode=scoresheet`);
  await expect(told(desk)).toContainText("is saved, with 60 moves.");
  await expect(stones(desk)).toHaveCount(0);
  expect(await api.get(`/games/${game.id}`)).toMatchObject({
    moves: points.with(19, "c7").with(29, "m7"),
    kind: "stones_only",
    black: "second",
    result: { second: "win" },
  });
});

test("a stone that was left out is inserted, and one too many removed", async ({ api, desk }) => {
  await openScoresheet(api, desk);
  await clickPoints(desk, "h8 h9 h10 a1 b2");
  await desk.locator("#at-c3").dblclick();

  await clickPoints(desk, "a1");
  await button(desk, "Insert before").click();
  await clickPoints(desk, "g9 b2");
  await button(desk, "Remove").click();
  await expect(text(desk)).toHaveValue("h8 h9 h10 g9 a1 c3");

  await button(desk, "Undo").click();
  await expect(text(desk)).toHaveValue("h8 h9 h10 g9 a1 b2 c3");
});

test("the board follows any notation, and stores nothing until it is saved", async ({
  api,
  desk,
}) => {
  const game = await openScoresheet(api, desk);

  await text(desk).pressSequentially("1.h8 2.h9 3.h10");
  await expect(desk.locator("#at-h10")).toHaveAttribute("data-number", "3");
  await text(desk).fill("h8h9h10g9h9");
  await expect(desk.locator("#reading")).toContainText("Move 5: There is already a stone on h9.");
  await text(desk).fill("H8 J9");
  await desk.locator("#sheet-letters").getByLabel("A to P, without I").check();
  await expect(desk.locator("#at-i9")).toHaveAttribute("data-number", "2");
  expect(await recordOf(api, game)).toBe("");

  // The click and the save both come before the pasted text has been read.
  await text(desk).fill("(;GM[4]SZ[15]PB[P2]PW[P1];B[hh];W[hg];B[hf])");
  await clickPoints(desk, "a1");
  await button(desk, "Save").click();

  await expect(desk.locator("[data-last=a1]")).toBeVisible();
  expect(await api.get(`/games/${game.id}`)).toMatchObject({
    actions: ["h8", "h9", "h10", "a1"],
    black: "second",
  });
});

test("a refusal, a reload, a cut and an ended session lose nothing", async ({ api, desk }) => {
  const game = await openScoresheet(api, desk);
  await clickPoints(desk, "h8 h9 h10 g9");
  await button(desk, "Save").click();
  await expect(desk.locator(".fault")).toContainText(["Choose who had Black."]);

  await desk.reload();
  await expect(stones(desk)).toHaveCount(4);
  desk.link.cut();
  await clickPoints(desk, "a1 b2");
  await desk.getByLabel("P1").check();
  await button(desk, "Save").click();
  await expect(troubles(desk)).toContainText("No connection");
  await endSession(desk);
  desk.link.mend();
  await signInAgain(desk);

  await expect(desk.locator("[data-last=b2]")).toBeVisible();
  expect(await recordOf(api, game)).toBe("h8 h9 h10 g9 a1 b2");
});

test("an empty scoresheet removes a result only when asked to", async ({ api, desk }) => {
  const game = await startGame(api, FIVE_GAME);
  await desk.goto(`${game.desk}?mode=scoresheet`);
  await expect(stones(desk)).toHaveCount(11);

  await text(desk).clear();
  await button(desk, "Save").click();
  await expect(desk.getByRole("dialog")).toContainText("This removes the result “P2 wins”.");
  expect(await recordOf(api, game)).toBe(FIVE_GAME);

  await button(desk, "Remove the record").click();
  await expect(desk.locator("#status")).toContainText("P1 is to act");
  expect(await recordOf(api, game)).toBe("");
});

test("a file's game is chosen, shown with its doubts, and then saved", async ({ api, desk }) => {
  const game = await openScoresheet(api, desk);
  const twoGames = "(;SZ[15];B[hh])(;SZ[15]PB[P2]PW[P1]RE[W+R];B[hh];W[hg])";
  await desk.getByText("Read the record from a file").click();
  await desk.locator("[type=file]").setInputFiles({
    name: "round.sgf",
    mimeType: "text/plain",
    buffer: Buffer.from(twoGames),
  });

  await button(desk, "Show on the board").click();
  await expect(desk.locator("#game-file")).toContainText("from 1 to 2");
  await desk.getByLabel("Which game").fill("2");
  await button(desk, "Show on the board").click();
  await expect(desk.locator("#reading")).toContainText("The file states another result");
  await expect(desk.getByLabel("P2")).toBeChecked();
  await button(desk, "Save").click();

  await expect(desk.locator("[data-last=h9]")).toBeVisible();
  expect(await recordOf(api, game)).toBe("h8 h9");
});

test("on a phone, stones are tapped in and mended while the board stays put", async ({
  api,
  person,
}) => {
  const page = await person("admin", { ...PHONE, locale: "ru" });
  await openScoresheet(api, page, { players: LONG_NAMES });
  const place = await page.locator("#points").boundingBox();

  for (const point of ["h8", "h9", "a1"]) await page.locator(`#at-${point}`).tap();
  await expect(page.locator("#at-a1")).toHaveAttribute("data-mark", "refused");
  for (const point of ["a1", "h10"]) await page.locator(`#at-${point}`).tap();

  await expect(page.locator("#sheet-moves")).toHaveValue("h8 h9 h10");
  expect(await page.locator("#points").boundingBox()).toEqual(place);
  await audit(page);
});

test("a draft is back after a look elsewhere, and asks before it replaces a colleague's", async ({
  api,
  desk,
}) => {
  const game = await openScoresheet(api, desk);
  await clickPoints(desk, "h8 h9 h10 g9");
  await desk.getByLabel("P1").check();
  await desk.getByRole("link", { name: "Round 1" }).click();
  await api.play(game, "h8 i9");

  await desk.goto(`${game.desk}?mode=scoresheet`);
  await expect(told(desk)).toContainText("What you had typed here is back");
  await expect(text(desk)).toHaveValue("h8 h9 h10 g9");
  await button(desk, "Save").click();

  await expect(desk.getByRole("dialog")).toContainText("entered this game meanwhile: h8 i9");
  expect(await recordOf(api, game)).toBe("h8 i9");
});
