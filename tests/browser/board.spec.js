// A game that is entered move by move, by the staff or by its players.

import {
  FIVE_GAME,
  LONG_NAMES,
  OPENING,
  accountFor,
  centreOf,
  clickPoints,
  recordOf,
  startGame,
  tapTwice,
} from "./support/boards.js";
import {
  PHONE,
  audit,
  endSession,
  expect,
  settled,
  signInAgain,
  test,
  troubles,
} from "./support/index.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("clicks at full speed show at once, and are all stored in their colours", async ({
  api,
  desk,
}) => {
  const game = await startGame(api, OPENING);
  await desk.goto(game.desk);
  desk.link.delay = 700;

  await clickPoints(desk, "c3 e3 g3 i3");

  await expect(desk.locator("#at-i3")).toHaveAttribute("data-mark", "pending");
  await expect(desk.locator("#at-i3")).toHaveAttribute("data-stone", "white");
  await expect(desk.locator("#at-i3")).toHaveAttribute("data-number", "10");
  await settled(desk);
  expect(await recordOf(api, game)).toBe(`${OPENING} c3 e3 g3 i3`);
  await expect(desk.locator("[data-last=i3]")).toBeVisible();
  await expect(desk.locator("[data-mark]")).toHaveCount(0);
});

test("a whole opening is entered without waiting for the page", async ({ api, desk }) => {
  const game = await startGame(api, "", { opening_rule: "rif" });
  await desk.goto(game.desk);

  await clickPoints(desk, "h8 h9 h10 g9 i8 g8");
  await desk.getByRole("button", { name: "Make the offers 2 / 2" }).click();
  await clickPoints(desk, "i8 a1 c3");
  await button(desk, "Undo").click();
  await clickPoints(desk, "d4");

  await settled(desk);
  expect(await recordOf(api, game)).toBe("h8 h9 h10 stay g9 offer:g8,i8 pick:i8 a1 d4");
  await expect(desk.locator("#points > *")).toHaveCount(225);
  await expect(desk.locator("[data-offer]")).toHaveCount(0);
});

test("someone else's move is a clash, and what followed is held back", async ({ api, desk }) => {
  const game = await startGame(api, OPENING);
  await desk.goto(game.desk);
  desk.link.cut();
  await clickPoints(desk, "c3 e3 g3");
  await api.play(game, "d4");
  desk.link.mend();

  await expect(troubles(desk)).toContainText("Someone else was first: move 7 is d4.");
  await expect(troubles(desk)).toContainText("e3; g3");
  await expect(desk.locator("[data-mark=held]")).toHaveCount(3);
  await expect(desk.locator("[data-last=d4]")).toBeVisible();
  expect(await recordOf(api, game)).toBe(`${OPENING} d4`);

  await button(desk, "Close").click();
  await clickPoints(desk, "c3");
  await settled(desk);
  expect(await recordOf(api, game)).toBe(`${OPENING} d4 c3`);
});

test("a lost answer, a 502 and an ended session lose and double no move", async ({ api, desk }) => {
  const game = await startGame(api, OPENING);
  await desk.goto(game.desk);

  desk.link.loseAnswers(1);
  await clickPoints(desk, "c3 e3");
  await settled(desk);
  desk.link.failWith502();
  await clickPoints(desk, "g3");
  await expect(troubles(desk)).toContainText("No connection");
  await endSession(desk);
  desk.link.mend();
  await clickPoints(desk, "i3");
  await signInAgain(desk);

  await expect(desk.locator("[data-last=i3]")).toBeVisible();
  expect(await recordOf(api, game)).toBe(`${OPENING} c3 e3 g3 i3`);
});

test("a second click on a declaration finds no Swap under it", async ({ api, desk }) => {
  const game = await startGame(api, "h8 h9 h10 stay g9");
  await desk.goto(game.desk);
  const spot = await centreOf(button(desk, "2"));

  await desk.mouse.dblclick(spot.x, spot.y);
  await expect(button(desk, "Swap")).toBeEnabled();
  await desk.mouse.click(spot.x, spot.y);

  await settled(desk);
  expect(await recordOf(api, game)).toBe("h8 h9 h10 stay g9 declare:2");
});

test("a second pass draws the game only once it is confirmed", async ({ api, desk }) => {
  const game = await startGame(api, OPENING);
  await desk.goto(game.desk);

  await button(desk, "Pass").dblclick();
  await settled(desk);
  expect(await recordOf(api, game)).toBe(`${OPENING} pass`);

  await button(desk, "Pass").click();
  await expect(desk.getByRole("dialog")).toContainText("A second pass draws the game.");
  expect(await recordOf(api, game)).toBe(`${OPENING} pass`);
  await button(desk.getByRole("dialog"), "End the game").click();
  await expect(desk.locator("#status")).toContainText("A draw");
});

test("two players follow each other through an error, an open fold and a 502", async ({
  api,
  person,
}) => {
  const game = await startGame(api, OPENING, { players_enter_actions: true });
  const white = await person(await accountFor(api, game.first), PHONE);
  const black = await person(await accountFor(api, game.second), PHONE);
  await white.goto(game.desk);
  await black.goto(game.desk);
  await expect(white.locator("#at-c3")).toBeDisabled();

  await white.getByText("Type moves").tap();
  await white.locator("#form-type [type=text]").fill("c3");
  await button(white, "Enter").tap();
  await expect(troubles(white)).toContainText("It is your opponent’s turn.");
  white.link.failWith502();
  await tapTwice(black, "e3");
  await settled(black);
  white.link.mend();

  await expect(white.locator("#status")).toContainText("Your turn, as White");
  await expect(white.locator("#form-type [type=text]")).toHaveValue("c3");
  await button(white, "Close").tap();
  await tapTwice(white, "g3");
  await expect(black.locator("#status")).toContainText("Your turn, as Black");

  await black.getByText("End the game").tap();
  await button(black, "Offer a draw").tap();
  await button(white, "Accept the draw").tap();
  await expect(black.locator("#status")).toContainText("A draw");
  expect(await recordOf(api, game)).toBe(`${OPENING} e3 g3 draw`);
});

for (const [device, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test(`on a ${device} all that is due is in sight, and the board stays put`, async ({
    api,
    person,
  }) => {
    const game = await startGame(api, "", { players: LONG_NAMES });
    const page = await person("admin", { ...options, locale: "ru" });
    await page.goto(game.desk);
    const place = await page.locator("#points").boundingBox();

    const steps = [
      { actions: "h8 h9 h10", due: "[id=do-swap]" },
      { actions: "swap g9", due: "[id='do-declare:8']" },
      { actions: "declare:3 stay", due: "#do-offer" },
      { actions: "offer:i8,g8,j9 pick:i8 a1", due: "#do-pass" },
      { actions: "j8 a3 k8 a5 l8", due: "#seats .won" },
    ];
    for (const { actions, due } of steps) {
      await api.play(game, actions);
      for (const part of [due, "#seats", "#points", "#status", "#do-undo"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.locator("#points").boundingBox()).toEqual(place);
      await audit(page);
    }
    await expect(page.locator("#status")).toContainText(`Побеждает ${game.second.name}`);
  });
}

test("Undo asks before it removes a result", async ({ api, desk }) => {
  const game = await startGame(api, FIVE_GAME);
  await desk.goto(game.desk);
  const dialog = desk.getByRole("dialog");

  await button(desk, "Undo").click();
  await expect(dialog).toContainText("This removes the result “P2 wins”.");
  await dialog.getByText("Cancel").click();
  await expect(desk.locator("[data-stone]")).toHaveCount(0);
  expect(await recordOf(api, game)).toBe(FIVE_GAME);

  await button(desk, "Undo").click();
  await button(dialog, "Take back").click();
  await expect(desk.locator("#status")).toContainText("P2 is to act");
  expect((await api.get(`/games/${game.id}`)).result).toBeNull();
});

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with script" : "without script";
  test(`${how}, a stone is picked and the position previewed before taking back`, async ({
    api,
    person,
  }) => {
    const game = await startGame(api, `${OPENING} c3 e3 g3`);
    const page = await person("admin", { javaScriptEnabled });
    await page.goto(game.desk);
    await page.getByRole("link", { name: "Take back several moves" }).click();
    await expect(page.locator(".move-picker :checked")).toHaveCount(0);
    const stone = (number) => page.locator(".picker-stone").nth(number - 1);

    await stone(6).click();
    await expect(stone(6)).toHaveCSS("border-style", "solid");
    await expect(stone(7)).toHaveCSS("border-style", "dashed");
    await button(page, "Take back").click();

    await page.locator("#at-d4").click();
    await expect(page.locator("[data-last=d4]")).toBeVisible();
    expect(await recordOf(api, game)).toBe(`${OPENING} d4`);
  });
}

test("the same move from two people is no clash", async ({ api, desk }) => {
  const game = await startGame(api, OPENING);
  await desk.goto(game.desk);
  desk.link.cut();
  await clickPoints(desk, "c3 e3 g3");
  await api.play(game, "c3");
  desk.link.mend();

  await expect(desk.locator("[data-last=g3]")).toBeVisible();
  expect(await recordOf(api, game)).toBe(`${OPENING} c3 e3 g3`);
});

test("Taraguchi's offers are on offer at the chance to swap", async ({ api, desk }) => {
  const game = await startGame(api, "h8 h9 h10 g9", { opening_rule: "taraguchi-10" });
  await desk.goto(game.desk);
  await expect(desk.locator("#status")).toContainText("or offer 10 fifth moves");

  await button(desk, "Offer fifth moves instead").click();
  await clickPoints(desk, "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5");
  await desk.getByRole("button", { name: "Make the offers 10 / 10" }).click();

  await settled(desk);
  expect(await recordOf(api, game)).toMatch(/g9 stay offer:([ab]\d,){9}[ab]\d$/);
});
