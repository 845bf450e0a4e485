// Following an event without signing in.

import { OPENING, startGame } from "./support/boards.js";
import { crowd, playRounds } from "./support/crowds.js";
import { PHONE, audit, expect, test } from "./support/index.js";

test("an event's first page gets a board with its first move, and follows it", async ({
  person,
  api,
}) => {
  const game = await startGame(api);
  const page = await person(null);
  await page.goto(game.event.path);

  await api.play(game, "h8");
  await expect(page.locator("#boards [data-point]")).toHaveCount(1);
  await api.play(game, "h9 h10");
  await expect(page.locator("#boards [data-point]")).toHaveCount(3);
});

test("a spectator who has stepped back returns to following the game", async ({ person, api }) => {
  const game = await startGame(api, OPENING);
  const page = await person(null, PHONE);
  await page.goto(`/games/${game.id}`);
  const shownMove = page.locator(".move-list [aria-current]");

  await page.locator("#step-back").tap();
  await page.getByRole("link", { name: "Follow the game again" }).tap();
  await api.play(game, "j8");

  await expect(shownMove).toContainText("j8");
});

test("long Russian names fit a phone, and are found as they are typed", async ({ person, api }) => {
  const event = await api.event({ players: crowd(13), tiebreaks: ["buchholz", "wins", "koya"] });
  await playRounds(api, event, 2);
  const page = await person(null, { ...PHONE, locale: "ru" });
  page.link.delay = 0;

  const card = `/entries/${event.entries[0].id}`;
  for (const path of ["", "/entries", card, "/standings", "/crosstable", "/report", "/rounds/2"]) {
    await page.goto(event.path + path);
    await audit(page);
  }

  await page.getByRole("searchbox").pressSequentially("задунайский-4");
  await expect(page.locator("#pairings tbody tr")).toHaveCount(1);
  await expect(page.locator("#pairings")).toContainText("Преображенский-Задунайский-4");
});
