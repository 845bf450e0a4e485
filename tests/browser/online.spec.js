// Events that are played on the service, on its clocks.

import { LONG_NAMES, OPENING, recordOf, startGame, tapTwice } from "./support/boards.js";
import { PHONE, audit, expect, settled, test, told, troubles } from "./support/index.js";
import { agree, holderOf, tap } from "./support/phones.js";

const DAY = 86_400;
const TEN_OFFERS = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j8";

function fischer(main_seconds, increment_seconds = 0) {
  return { clocks: "server", time_control: { kind: "fischer", main_seconds, increment_seconds } };
}

function inSeconds(seconds) {
  return new Date(Date.now() + 1000 * seconds).toISOString();
}

async function whenOnTurn(page) {
  await expect(page).toHaveTitle(/Your turn/);
  await settled(page);
}

async function place(page, point) {
  await whenOnTurn(page);
  await tapTwice(page, point);
  await expect(page.locator(`[data-last=${point}]`)).toBeVisible();
}

async function resign(page) {
  await page.locator("#endings summary").tap();
  await tap(page, "Resign");
  await page.waitForTimeout(500);
  await page.getByRole("dialog").getByRole("button").first().tap();
}

/** What the running clock shows, in seconds. */
async function reading(page) {
  const [minutes, seconds] = (await page.locator(".clock.runs .reading").innerText()).split(":");
  return 60 * minutes + Number(seconds);
}

test("four players play a Swiss to its end with no arbiter", async ({ person, api, service }) => {
  test.slow();
  const event = await api.event({
    ...fischer(60, 10),
    players: 4,
    rounds: 3,
    opening_rule: "taraguchi-10",
    top_seed_opens: true,
    appeal_minutes: 0,
    online: {
      automatic_rounds: true,
      notice_seconds: 15,
      lateness_seconds: 30,
      withdraw_after_no_shows: 1,
    },
  });
  const phones = {};
  for (const entry of event.entries) phones[entry.name] = await holderOf(person, api, event, entry);
  const { P1, P2, P3, P4 } = phones;
  const resultOf = async (game) => (await api.get(`/games/${game.id}`)).result;

  /** Waits until the round has been published, and its boards have opened by themselves. */
  async function roundOpens(number) {
    const published = async () => (await api.get(event.path)).published_rounds;
    await expect.poll(published, { timeout: 120_000 }).toBe(number);
    const games = await api.games(event, number);
    for (const game of games) {
      for (const page of [phones[game.first.name], phones[game.second.name]]) {
        if (!page.isClosed())
          await expect(page).toHaveURL(`/desk/games/${game.id}`, { timeout: 60_000 });
      }
    }
    return games;
  }

  await api.put(`${event.path}/schedule/1`, { starts_at: inSeconds(15) });
  await expect(P1.locator("#now")).toContainText("The game starts in");
  await tap(P1, "I am ready");
  await expect(P3.locator("#now")).toContainText("P1 is ready.");
  const [played, lostOnTime] = await roundOpens(1);

  await test.step("the opening, with a swap and ten offers", async () => {
    await place(P4, "h8");
    await place(P1, "h8");
    await whenOnTurn(P3);
    await tap(P3, "Swap");
    await place(P1, "h9");
    await place(P3, "i8");
    await place(P1, "g10");
    await whenOnTurn(P3);
    await tap(P3, "Offer fifth moves instead");
    for (const point of TEN_OFFERS.split(" ")) await P3.locator(`#at-${point}`).tap();
    await tap(P3, "Make the offers 10 / 10");
    await place(P1, "j8");
    await place(P1, "a15");
  });

  await test.step("a restart in mid-game costs no time", async () => {
    await whenOnTurn(P3);
    const before = (await api.get(`/games/${played.id}`)).clock.second_ms;
    await service.kill();
    await expect(troubles(P3)).toContainText("No connection");
    await P3.waitForTimeout(5000);
    await service.startAgain();

    expect((await api.get(`/games/${played.id}`)).clock.second_ms).toBeGreaterThan(before - 2000);
    await expect(troubles(P3)).not.toContainText("No connection");
  });

  await test.step("one game is won on the board, and the other on time", async () => {
    await place(P3, "k8");
    await P1.reload();
    await place(P1, "c15");
    await place(P3, "l8");
    expect(await resultOf(played)).toEqual({ first: "loss", second: "win" });

    await expect(P4.locator("#status")).toContainText("ran out of time", { timeout: 120_000 });
    expect(await recordOf(api, lostOnTime)).toBe("h8 flag:white");
  });

  await test.step("someone goes home, forfeits and is withdrawn", async () => {
    await P2.close();
    const [winners, losers] = await roundOpens(2);
    await resign(P3);
    await expect.poll(() => resultOf(winners)).not.toBeNull();
    await expect.poll(() => resultOf(losers), { timeout: 120_000 }).not.toBeNull();
  });

  const [last] = await roundOpens(3);
  await resign(phones.P1);
  await expect.poll(async () => (await api.get(event.path)).status).toBe("finished");

  expect([last.first.name, last.second.name].sort()).toEqual(["P1", "P4"]);
  const { rows } = await api.get(`${event.path}/standings`);
  const points = rows.map((row) => `${row.name} ${row.points}`);
  expect(points).toEqual(["P4 3", "P3 2", "P1 1", "P2 0"]);
});

test("a clock ticks, and is right on a phone whose own time is an hour off", async ({
  person,
  api,
}) => {
  const game = await startGame(api, "h8", fischer(1800));
  const spectator = await person(null, PHONE);
  await spectator.clock.setFixedTime(Date.now() + 3_600_000);

  for (const address of [`/games/${game.id}`, `/embed/games/${game.id}`]) {
    await spectator.goto(address);
    const atFirst = await reading(spectator);
    await expect.poll(() => reading(spectator)).toBeLessThan(atFirst - 1);

    const { clock } = await api.get(`/games/${game.id}`);
    expect(Math.abs((await reading(spectator)) - clock[`${clock.running}_ms`] / 1000)).toBeLessThan(
      5,
    );
  }
});

test("a player who is looking around is taken to their game", async ({ person, api }) => {
  const event = await api.event({ ...fischer(1800), players: 2 });
  const player = await holderOf(person, api, event, event.entries[0]);
  await player.getByRole("link", { name: "Start list" }).tap();
  await expect(player).toHaveURL(`${event.path}/entries`);

  const [game] = await api.startRound(event, 1);

  await expect(player).toHaveURL(`/desk/games/${game.id}`);
});

test("notices leave the clocks in sight, and a move that comes too late says so", async ({
  person,
  api,
}) => {
  const game = await startGame(api, OPENING, { ...fischer(1800), players: LONG_NAMES });
  const [white, black] = game.event.entries;
  const player = await holderOf(person, api, game.event, black);
  const { token } = await api.post(`${game.event.path}/entries/${white.id}/link`);
  const isClearOfTheClocks = async (notice) => {
    const [box, clock] = [
      await notice.boundingBox(),
      await player.locator(".clock.runs").boundingBox(),
    ];
    return box.x + box.width <= clock.x;
  };

  await whenOnTurn(player);
  await api.as(token).play(game, "draw");
  await expect(player.locator(".draw-offer")).toContainText("Your opponent offers a draw.");
  expect(await isClearOfTheClocks(player.locator(".draw-offer"))).toBe(true);
  await tap(player, "Decline");
  await expect(player.locator(".draw-offer")).toHaveCount(0);

  player.link.cut();
  await tapTwice(player, "j8");
  await expect(troubles(player)).toContainText("No connection");
  expect(await isClearOfTheClocks(troubles(player))).toBe(true);
  await api.play(game, "flag:black");
  player.link.mend();
  await expect(troubles(player)).toContainText("The time was up before this arrived.");
});

test("the arbiter lets a latecomer play after all", async ({ desk, api }) => {
  const online = { lateness_seconds: 1, withdraw_after_no_shows: 1 };
  const game = await startGame(api, "", { ...fischer(1800), online });
  await desk.goto(game.desk);
  await expect(desk.locator("#status")).toContainText("Did not show up in time: P1");
  const { version } = await api.get(game.event.path);
  await api.patch(game.event.path, { version, online: { ...online, lateness_seconds: 600 } });

  await desk.getByRole("button", { name: "Let them play" }).click();
  await desk.getByRole("dialog").getByRole("textbox").fill("A power cut");
  await desk.getByRole("dialog").getByRole("button", { name: "Let them play" }).click();

  await expect(desk.locator("#clock-wait")).toContainText("P1 has not shown up, and forfeits in");
  const entries = await api.items(`${game.event.path}/entries`);
  expect(entries.map((entry) => entry.status)).toEqual(["active", "active"]);
});

test("the arbiter sees who is there, pauses a board and gives time", async ({
  person,
  desk,
  api,
}) => {
  const game = await startGame(api, "", { ...fischer(1800), players: LONG_NAMES });
  const player = await holderOf(person, api, game.event, game.event.entries[0]);
  await expect(player).toHaveURL(game.desk);
  await desk.goto(`${game.event.desk}/clocks`);
  await expect(desk.locator(".presence")).toHaveText(["Connected", "Not seen yet"]);

  await desk.getByRole("button", { name: "Pause", exact: true }).click();
  await expect(player.locator("#game")).toContainText("Paused by the arbiter");
  await audit(player);

  await desk.getByRole("link", { name: "Give or take time" }).click();
  await desk.getByLabel("Святослав").check();
  await desk.getByLabel("Minutes").fill("2,5");
  await desk.getByRole("button", { name: "Give", exact: true }).click();
  await expect(player.locator("#game")).toContainText("32:30");

  await desk.getByRole("button", { name: "Resume all" }).click();
  await expect(told(desk)).toContainText("run again");
  await place(player, "h8");
});

test("a league opens in one step, and a player moves and takes leave", async ({
  person,
  desk,
  api,
}) => {
  const event = await api.event({
    players: 4,
    format: "round_robin",
    clocks: "server",
    time_control: { kind: "correspondence", main_seconds: 135 * DAY, move_seconds: 21 * DAY },
    online: { leave_days: 10 },
  });
  const player = await holderOf(person, api, event, event.entries[0]);

  await desk.goto(event.desk);
  await desk.getByRole("button", { name: "Open all rounds" }).click();
  await desk.getByRole("dialog").getByRole("button", { name: "Open all rounds" }).click();

  const games = player.locator("#running-games li");
  await expect(games).toHaveText([/Your move, by/, /Your move, by/, /Their move, by/]);
  await expect(player).toHaveTitle(/Your turn/);
  await audit(player);

  await player.getByLabel("Days").fill("3");
  await tap(player, "Take leave");
  await agree(player, "Take leave");
  await expect(player.locator("#leave-left")).toContainText("7 days of leave left");

  await games.first().getByRole("link").tap();
  await place(player, "h8");
});
