// The list at the door.

import { PHONE, endSession, expect, settled, signInAgain, test, told } from "./support/index.js";

async function present(api, event) {
  const entries = await api.items(`${event.path}/entries`);
  return entries.filter((entry) => entry.checked_in).map((entry) => entry.name);
}

const tick = (page, name) => page.getByRole("button", { name: `Present: ${name}`, exact: true });

test("quick clicks all count, through a cut and an ended session", async ({ api, desk }) => {
  const event = await api.event({ players: 9, check_in: true });
  await desk.goto(`${event.desk}/entries?only=absent`);

  for (const name of ["P1", "P2", "P3"]) await tick(desk, name).click();
  desk.link.cut();
  for (const name of ["P5", "P6"]) await tick(desk, name).click();
  await expect(desk.locator("#present-count")).toHaveText("5");
  await endSession(desk);
  desk.link.mend();
  await signInAgain(desk);

  await settled(desk);
  expect(await present(api, event)).toEqual(["P1", "P2", "P3", "P5", "P6"]);
  // The filter takes no row away from under the pointer.
  await expect(desk.locator("#door-rows tr:visible")).toHaveCount(9);
});

test("players are checked in by name or number, as fast as they are typed", async ({
  api,
  desk,
}) => {
  const players = [
    { family_name: "Müller", given_name: "Jörg" },
    { family_name: "Wang", given_name: "Xiaoming", native_name: "王小明" },
    { family_name: "Иванов", given_name: "Пётр" },
    { family_name: "Tamm", given_name: "Mari" },
    { family_name: "Tamm", given_name: "Jaan" },
    { family_name: "Zeta", rating: 2500 },
  ];
  const event = await api.event({ players, check_in: true });
  await desk.goto(`${event.desk}/entries`);

  await desk.keyboard.type("mueller\n王小\nivanov\n1\ntamm\n");
  await expect(desk.locator("#door-status")).toContainText("Several match");
  await desk.keyboard.type(" mari\n");

  await expect(desk.locator("#present-count")).toHaveText("5");
  await settled(desk);
  expect(await present(api, event)).toHaveLength(5);
  expect((await present(api, event)).join()).not.toContain("Jaan");
});

test("two people who tick the same player do not undo each other", async ({ api, desk }) => {
  const event = await api.event({ players: 2, check_in: true });
  await desk.goto(`${event.desk}/entries`);
  // The click follows the update closely by the page's clock, however slow the machine is.
  await desk.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });

  await api.patch(`${event.path}/entries/${event.entries[0].id}`, { checked_in: true });
  await expect(desk.locator("#present-count")).toHaveText("1");
  await tick(desk, "P1").click();

  await expect(told(desk)).toContainText("P1 is checked in.");
  expect(await present(api, event)).toEqual(["P1"]);
});

test("check-in shows no ticks while it is off, and then takes everyone but one", async ({
  api,
  person,
}) => {
  const event = await api.event({ players: 3 });
  const phone = await person("admin", PHONE);
  await phone.goto(`${event.desk}/entries`);
  await expect(phone.locator(".toggle")).toHaveCount(0);

  await phone.getByRole("button", { name: "Turn check-in on" }).tap();
  await phone.getByRole("button", { name: "Check everyone in" }).tap();
  await phone.getByRole("dialog").getByRole("button", { name: "Check everyone in" }).tap();
  await tick(phone, "P3").tap();

  await expect(phone.locator("#present-count")).toHaveText("2");
  await settled(phone);
  expect(await present(api, event)).toEqual(["P1", "P2"]);
});
