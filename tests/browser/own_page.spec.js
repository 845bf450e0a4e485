// Players who have only their link, on their phones.

import { LONG_NAMES } from "./support/boards.js";
import { PHONE, audit, expect, settled, test, told, troubles } from "./support/index.js";
import { agree, holderOf, tap } from "./support/phones.js";

const SELF_SERVICE = { check_in: true, absences: true, results: true, scoresheets: true };
const LONG_NAME = "Константинопольская Александра Вячеславовна";

test("a player's whole day, from the slip to the last round", async ({ person, desk, api }) => {
  test.slow();
  const others = ["P2", "P3", "P4"].map((family_name) => ({ family_name, rating: 2000 }));
  const event = await api.event({
    players: [LONG_NAMES[0], ...others],
    rounds: 3,
    top_seed_opens: true,
    check_in: true,
    self_service: SELF_SERVICE,
  });
  await api.put(`${event.path}/schedule/1`, { starts_at: "2031-03-27T14:00:00Z" });
  const opponent = await holderOf(person, api, event, event.entries[2]);

  await desk.goto(`${event.desk}/links`);
  await desk.getByRole("button", { name: "Make the missing slips (3)" }).click();
  const slip = desk.locator(".slips li", { hasText: LONG_NAME });
  const player = await person(null, PHONE);
  await player.goto(new URL(await slip.locator("code").textContent()).pathname);
  await expect(player).toHaveURL(`${event.path}/me`);

  await test.step("check in, and learn the table", async () => {
    await tap(player, "I am here: check me in");
    await expect(player.locator("#now h2")).toHaveText("You are checked in");
    for (const { id, version } of event.entries.slice(1)) {
      await api.patch(`${event.path}/entries/${id}`, { version, checked_in: true });
    }
    await api.startRound(event, 1);
    await expect(player.locator("#now")).toContainText(
      /Round 1, table 1\s+You open against P3, at 14:00/,
    );
    await audit(player);
  });

  await test.step("report the result, which the opponent confirms", async () => {
    await tap(player, "I won");
    await agree(player, "Report the result");
    await expect(opponent.locator(".request")).toContainText(`${LONG_NAME} reports`);
    await audit(opponent);
    await tap(opponent, "Confirm");
    await expect(player.locator("#now h2")).toHaveText("Round 1: You won");
    await expect(player.locator("#place")).toHaveText("Place 1 of 4. Points: 1.");
  });

  await test.step("enter the scoresheet, which the arbiter confirms", async () => {
    await player.getByRole("link", { name: "Enter the moves" }).tap();
    await player.locator("#sheet-moves").fill("h8 h9 h10 g9 i8");
    await player.locator("label", { hasText: LONG_NAME }).tap();
    await tap(player, "Send");
    await expect(player.locator(".request")).toContainText("Moves: 5");

    await desk.goto(`${event.desk}/requests`);
    await desk.getByRole("button", { name: "Confirm" }).click();
    await expect(player.locator(".request")).toHaveCount(0);
    const [game] = await api.games(event, 1);
    expect((await api.get(`/games/${game.id}`)).moves).toHaveLength(5);
  });

  await test.step("find oneself in the standings", async () => {
    await player.getByRole("link", { name: "Standings" }).tap();
    await expect(player.locator("tr[aria-current]")).toContainText(LONG_NAME);
    await player.getByRole("link", { name: "My page" }).tap();
  });

  await test.step("be granted a bye, and be refused a withdrawal", async () => {
    await player.getByText("Miss a round").tap();
    await tap(player, "Ask the arbiter");
    await desk.getByRole("button", { name: "Approve" }).click();
    await expect(player.locator("#round-2")).toContainText("Half-point bye");

    await player.getByText("Leave the event", { exact: true }).tap();
    await tap(player, "Ask to withdraw");
    await agree(player, "Ask to withdraw");
    await expect(desk.locator(".request")).toContainText("asks to withdraw");
    await desk.getByRole("button", { name: "Decline" }).click();
    await desk.getByRole("dialog").getByRole("textbox").fill("Come and see me first.");
    await desk.getByRole("dialog").getByRole("button", { name: "Send" }).click();
    await expect(player.locator(".request")).toContainText("Come and see me first.");
  });

  await desk.goto(`${event.desk}/log`);
  await expect(desk.locator("main")).toContainText(`${LONG_NAME} sent in a request to withdraw.`);
});

test("two players play: a tap is confirmed, a draw declined, and resigning asked about", async ({
  person,
  api,
}) => {
  const settings = { format: "round_robin", opening_rule: "free", players_enter_actions: true };
  const event = await api.event({ players: 2, ...settings });
  const [game] = await api.startRound(event, 1);
  const first = await holderOf(person, api, event, event.entries[0]);
  const second = await holderOf(person, api, event, event.entries[1]);
  await first.getByRole("link", { name: "Your turn" }).tap();

  await first.locator("#at-h8").tap();
  await expect(first.locator("#status")).toContainText("Tap the stone again to play it.");
  await first.waitForTimeout(500);
  await expect(first.locator("#at-h8")).toHaveAttribute("data-mark", "chosen");
  await first.locator("#at-h8").tap();
  await second.getByRole("link", { name: "Your turn" }).tap();

  await first.locator("#endings summary").tap();
  await tap(first, "Offer a draw");
  await expect(second.locator("#draw-offer")).toHaveText("P1 offers a draw.");
  await expect(second.getByRole("button", { name: "Decline" })).toBeInViewport({ ratio: 1 });
  await audit(second);
  await tap(second, "Decline");
  await expect(first.locator("#draw-declined")).toHaveText("P2 has declined the draw.");

  await first.locator("#endings summary").tap();
  await tap(first, "Resign");
  await expect(first.getByRole("dialog")).toContainText("P2 wins");
  expect((await api.get(`/games/${game.id}`)).result).toBeNull();
  await first.waitForTimeout(500);
  await first.getByRole("dialog").getByRole("button").first().tap();
  await settled(first);
  await expect(second.locator("#status")).toContainText("P2 wins");
});

test("a player hears of a ruling, and of their link's end", async ({ person, api }) => {
  const event = await api.event({ players: 2 });
  const [entry] = event.entries;
  const player = await holderOf(person, api, event, entry);

  const claim = { summary: "A phone rang.", entry_ids: [entry.id] };
  const { id, version } = await api.post(`${event.path}/disputes`, claim);
  await api.post(`/disputes/${id}/rulings`, { version, reason: "It did.", remedies: [] });
  await expect(player.locator(`#case-${id}`)).toContainText(/A phone rang[^]*appeal/i);

  await api.post(`${event.path}/entries/${entry.id}/link`);
  await expect(troubles(player)).toContainText("This link no longer works.", { timeout: 20_000 });
});

test("an invited user chooses a password, and lands on their own page", async ({
  person,
  desk,
}) => {
  await desk.goto("/desk/users");
  const invitation = desk.locator("#form-create-user");
  await invitation.getByLabel("Username").fill("mari");
  await invitation.getByRole("button", { name: "Add" }).click();
  const address = new URL(await invitation.locator("code").textContent()).pathname;

  const user = await person(null, PHONE);
  await user.goto(address);
  await user.getByLabel("New password").fill("one of my own");
  await user.getByLabel("The same again").fill("one of my own");
  await tap(user, "Save");
  await expect(told(user)).toContainText("Your password is set.");

  await user.getByLabel("Username").fill("mari");
  await user.getByLabel("Password").fill("one of my own");
  await tap(user, "Sign in");
  await expect(user).toHaveURL("/me");
  await user.goto(address);
  await expect(user.locator("main")).toContainText("This link was used or has expired.");
});
