// What a federation's secretary does before and after an event.

import { PHONE, audit, expect, settled, test, told } from "./support/index.js";

function csv(...rows) {
  return { name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) };
}

function sheetsOf(pdf) {
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("past results are previewed, mended and imported on a phone", async ({ api, person }) => {
  await api.post("/players", { family_name: "Lepik", given_name: "Andres" });
  const page = await person("admin", PHONE);
  await page.goto("/desk/events/import/results");
  await page
    .getByLabel("File")
    .setInputFiles(
      csv(
        "Event;Date;Round;Black;White;Result",
        "Cup;6.4.2024;1;Lepik Anders;Tamm Mari;1:0",
        ";;2;Mari Tamm;Holm Ida;½-½",
        ";;3;Holm Ida;Lepik Andres;adjourned",
      ),
    );
  await page.getByLabel("Opening rule").selectOption({ label: "Soosõrv-8" });

  await page.getByRole("button", { name: "Preview", exact: true }).click();
  await expect(page.locator("#results-refusals")).toContainText("“adjourned” is not a result");
  await audit(page);
  await page.getByLabel("Leave this row out").check();
  await page.getByLabel(/Lepik Anders/).selectOption({ label: "Lepik Andres" });
  await page.getByLabel(/Mari Tamm/).selectOption({ label: "The same as Tamm Mari in row 2" });
  await page.getByRole("button", { name: "Preview again" }).click();
  await page.getByRole("button", { name: "Import", exact: true }).click();

  await expect(told(page)).toContainText("Events: 1. Games: 2.");
  const names = (await api.items("/players")).map(({ name }) => name);
  expect(names.sort()).toEqual(["Holm Ida", "Lepik Andres", "Tamm Mari"]);
});

test("a roster's preview shows what it would change", async ({ api, desk }) => {
  const event = await api.event({ fee: 7.5 });
  await api.post(`${event.path}/entries/import`, Buffer.from("Name,Club,Paid\nTamm,Tartu,yes"));
  await desk.goto(`${event.desk}/import`);

  await desk.locator("input[type=file]").setInputFiles(csv("Name,Club,Paid", "Tamm,Tallinn,no"));
  await desk.getByRole("button", { name: "Preview", exact: true }).click();

  await expect(desk.locator("#row-2")).toContainText("Club: Tartu → Tallinn");
  await expect(desk.locator("#row-2")).toContainText("Paid 7.50 → 0");
});

test("a parent's choice of section outlasts a mistake", async ({ api, person }) => {
  const series = await api.post("/series", { name: "Youth Cup" });
  const sections = [];
  for (const [name, born_from] of Object.entries({ U18: 2008, U12: 2014 })) {
    sections.push(await api.event({ name, eligibility: { born_from }, registration_open: true }));
    await api.put(`/series/${series.id}${sections.at(-1).path}`);
  }
  const parent = await person(null, PHONE);
  await parent.goto(`/series/${series.id}/register`);
  const send = async () => {
    await parent.getByRole("button", { name: "Send" }).click();
    await settled(parent);
  };
  await parent.getByLabel("Family name").fill("Tamm");
  await parent.getByLabel("Year of birth").fill("2016");
  await send();

  await parent.getByLabel("U12").check();
  await parent.getByLabel("Email").fill("no address");
  await send();
  await expect(parent.getByLabel("U12")).toBeChecked();
  await parent.getByLabel("Email").fill("");
  await send();

  await expect(parent.locator("#registration-sent")).toContainText("Section: U12.");
  expect(await api.items(`${sections[1].path}/registrations`)).toHaveLength(1);
});

test("a prize that another has just changed is not overwritten unawares", async ({ api, desk }) => {
  const event = await api.event({ players: 2 });
  await desk.goto(`${event.desk}/prizes`);
  await desk.getByLabel("Place 1: money").fill("90,50");
  await api.patch(event.path, { prizes: { places: [{ amount: 100 }] } });
  await expect(desk.locator("#prize-totals")).toContainText("Fund: 100");

  await desk.getByRole("button", { name: "Save" }).click();
  await settled(desk);
  expect((await api.get(event.path)).prizes.places).toMatchObject([{ amount: 100 }]);

  await desk.getByRole("button", { name: "Save" }).click();
  await expect(desk.locator("#prize-totals")).toContainText("Fund: 90.50");
});

test("a certificate fills one sheet, and a table card half of one", async ({ api, desk }) => {
  const event = await api.event({ players: 3, format: "round_robin", name: "Cup ".repeat(40) });
  const player = await api.post("/players", {
    family_name: "Wolfeschlegelsteinhausen-Bergerdorff",
    native_name: "Константинопольская Александра Вячеславовна",
    club: "Club ".repeat(19),
  });
  await api.post(`${event.path}/entries`, { player_id: player.id });
  for (const game of await api.startRound(event, 1)) await api.enterResult(game, "draw", "draw");

  for (const format of ["A4", "Letter"]) {
    await desk.goto(`${event.path}/certificates`);
    expect(sheetsOf(await desk.pdf({ format })), format).toBe(4);
    const spills = (sheet) => sheet.scrollHeight > sheet.clientHeight;
    for (const sheet of await desk.locator(".certificate").all()) {
      expect(await sheet.evaluate(spills)).toBe(false);
    }
    await desk.goto(`${event.path}/table-cards`);
    expect(sheetsOf(await desk.pdf({ format })), format).toBe(2);
  }
});
