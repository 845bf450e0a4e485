// A game's public page.

import { FIVE_GAME, LONG_NAMES, OPENING, startGame } from "./support/boards.js";
import { PHONE, audit, expect, test } from "./support/index.js";

const stones = (page) => page.locator("#board [data-point]:not([visibility=hidden])");
const currentMove = (page) => page.locator(".move-list [aria-current]");

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("every key steps at once, even with no connection", async ({ api, person }) => {
  const game = await startGame(api, FIVE_GAME);
  const watcher = await person(null);
  await watcher.goto(`/games/${game.id}`);
  await expect(watcher.locator("#status")).toContainText("P2 wins");

  watcher.link.cut();
  await press(watcher, Array(8).fill("ArrowLeft"));
  await expect(stones(watcher)).toHaveCount(3);
  await press(watcher, ["ArrowRight"]);
  await expect(stones(watcher)).toHaveCount(4);
  await expect(currentMove(watcher)).toHaveText("4 g9");
  watcher.link.mend();

  await expect(watcher.locator("[data-offer]:visible")).toHaveCount(3);
  await expect(watcher).toHaveURL(`/games/${game.id}?move=4`);
  await press(watcher, ["Home", "ArrowLeft"]);
  await expect(watcher.locator("[data-last=h8]")).toBeVisible();
  await press(watcher, ["End"]);
  await expect(watcher.locator("[data-last=l8]")).toBeVisible();
  await expect(watcher).toHaveURL(`/games/${game.id}`);
});

test("without script, the list and the stepper are links", async ({ api, person }) => {
  const game = await startGame(api, FIVE_GAME);
  const watcher = await person(null, { javaScriptEnabled: false });
  await watcher.goto(`/games/${game.id}`);

  await watcher.getByRole("link", { name: "7 j8" }).click();
  await watcher.getByRole("link", { name: "Previous move" }).click();

  await expect(watcher.locator("[data-last=a1]")).toBeVisible();
  await expect(stones(watcher)).toHaveCount(6);
});

test("a watcher follows through a 502, and keeps an earlier position", async ({ api, person }) => {
  const game = await startGame(api, OPENING);
  const watcher = await person(null);
  await watcher.goto(`/games/${game.id}`);
  const place = await watcher.locator("#board").boundingBox();

  await api.play(game, "j8");
  await expect(watcher.locator("[data-last=j8]")).toBeVisible();
  watcher.link.failWith502();
  await api.play(game, "a3");
  watcher.link.mend();
  await expect(watcher.locator("[data-last=a3]")).toBeVisible();

  await press(watcher, ["ArrowLeft", "ArrowLeft"]);
  await api.play(game, "k8 a5 l8");
  await expect(watcher.locator("#status")).toContainText("P2 wins");
  await expect(stones(watcher)).toHaveCount(6);
  await press(watcher, ["End"]);
  await expect(stones(watcher)).toHaveCount(11);
  expect(await watcher.locator("#board").boundingBox()).toEqual(place);
});

for (const [device, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test(`on a ${device} a watcher's first screen has the whole game`, async ({ api, person }) => {
    const game = await startGame(api, FIVE_GAME, { players: LONG_NAMES });
    const watcher = await person(null, { ...options, locale: "ru" });

    await watcher.goto(`/games/${game.id}`);

    for (const part of ["#seats", "#board", "#status", "#stepper"]) {
      await expect(watcher.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await audit(watcher);
  });
}
