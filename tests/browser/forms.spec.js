// How every form and every live page acts, whatever it is about.

import {
  PASSWORD,
  endSession,
  expect,
  settled,
  signInAgain,
  test,
  told,
  troubles,
} from "./support/index.js";

async function fillInNewUser(page, username, password = PASSWORD) {
  const form = page.locator("#form-create-user");
  await form.getByLabel("Username").fill(username);
  await form.getByLabel("Password").fill(password);
  return form;
}

async function usernames(api) {
  return (await api.items("/users")).map((user) => user.username);
}

test("a refusal stands at its field, and what was typed stays", async ({ desk, api }) => {
  await desk.goto("/desk/users");
  const form = await fillInNewUser(desk, "mari", "short");
  await form.getByRole("button").click();

  const password = form.getByLabel("Password");
  await expect(password).toHaveAccessibleDescription(/^use from 8 to 256 characters/i);
  await expect(password).toBeFocused();
  await expect(form.getByLabel("Username")).toHaveValue("mari");

  await password.fill(PASSWORD);
  await password.press("Enter");
  await expect(told(desk)).toHaveText("mari can sign in now.");
  await expect(form.getByLabel("Username")).toHaveValue("");
  await expect(password).toHaveAccessibleDescription(/^Leave it empty/);
  expect(await usernames(api)).toEqual(["admin", "mari"]);
});

test("a form whose answer is lost is applied once", async ({ desk, api }) => {
  await desk.goto("/desk/users");
  const form = await fillInNewUser(desk, "mari");
  desk.link.loseAnswers(2);
  await form.getByRole("button").click();

  await expect(told(desk)).toHaveText("That was saved already.");
  await expect(troubles(desk)).toBeEmpty();
  expect(await usernames(api)).toEqual(["admin", "mari"]);
});

test("a double click, or an impatient second one, sends a form once", async ({ desk, api }) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/tokens`);
  desk.link.delay = 3000;
  await desk.getByLabel("The program’s name").fill("Live boards");

  await desk.getByRole("button", { name: "Create" }).dblclick();
  await desk.getByLabel("The program’s name").press("Enter");

  await expect(desk.locator("#secret code")).toBeVisible();
  await settled(desk);
  expect(await api.items(`${event.path}/tokens`)).toHaveLength(1);
});

test("what cannot be sent says so, and is sent once the link is back", async ({ desk, api }) => {
  await desk.goto("/desk/users");
  const form = await fillInNewUser(desk, "mari");
  desk.link.cut();
  await form.getByRole("button").click();

  await expect(troubles(desk)).toContainText("No connection");
  await expect(troubles(desk)).toContainText("New user");
  desk.link.mend();

  await expect(told(desk)).toHaveText("mari can sign in now.");
  expect(await usernames(api)).toEqual(["admin", "mari"]);
});

test("an ended session loses nothing", async ({ desk, api }) => {
  await desk.goto("/desk/users");
  const form = await fillInNewUser(desk, "mari");
  await endSession(desk);
  await form.getByRole("button").click();

  await expect(troubles(desk)).toContainText("You have been signed out");
  await signInAgain(desk);

  await expect(told(desk)).toHaveText("mari can sign in now.");
  expect(await usernames(api)).toEqual(["admin", "mari"]);
});

test("saving one form, or changing the language, keeps what is typed in another", async ({
  desk,
  api,
}) => {
  const user = await api.post("/users", { username: "jaan", password: PASSWORD });
  await desk.goto("/desk/users");
  const unsaved = await fillInNewUser(desk, "half-written");

  const account = desk.locator(`#user-${user.id}`);
  await account.getByText("jaan").click();
  await account.getByLabel("Role").selectOption("organizer");
  await account.getByRole("button", { name: "Save" }).click();
  await expect(account.locator("summary")).toContainText("Organizer");
  await expect(unsaved.getByLabel("Username")).toHaveValue("half-written");

  await desk.getByRole("link", { name: "Русский" }).click();
  await expect(unsaved.getByLabel("Имя пользователя")).toHaveValue("half-written");
});

test("a step that destroys something asks first, by name", async ({ desk, api }) => {
  const event = await api.event();
  await api.post(`${event.path}/tokens`, { name: "Live boards", role: "scorer" });
  await desk.goto(`${event.desk}/tokens`);
  const revoke = desk.getByRole("main").getByRole("button", { name: "Revoke" });
  const dialog = desk.getByRole("dialog", { name: "Revoke the token of Live boards?" });

  await revoke.press("Enter");
  await dialog.getByText("Cancel").click();
  await settled(desk);
  expect(await api.items(`${event.path}/tokens`)).toHaveLength(1);

  await revoke.press("Enter");
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await expect(told(desk)).toHaveText("The token of Live boards is revoked.");
  expect(await api.items(`${event.path}/tokens`)).toEqual([]);
});

test("a live page goes on after a 502, around an error and typed text", async ({ desk, api }) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/tokens`);
  const name = desk.getByLabel("The program’s name");
  await name.press("Enter");
  await expect(name).toHaveAccessibleDescription(/fill this in/i);
  await name.fill("Half-wri");

  desk.link.failWith502();
  await expect(troubles(desk)).toContainText("may be out of date");
  await api.post(`${event.path}/tokens`, { name: "Overlay", role: "scorer" });
  desk.link.mend();

  await expect(desk.getByText("Overlay")).toBeVisible();
  await expect(troubles(desk)).toBeEmpty();
  await desk.keyboard.type("tten");
  await expect(name).toHaveValue("Half-written");
  await expect(name).toHaveAccessibleDescription(/fill this in/i);
});

test("without script a form is saved, and the next page says so", async ({ person, api }) => {
  const page = await person("admin", { javaScriptEnabled: false });
  await page.goto("/desk/users");
  const form = await fillInNewUser(page, "mari");
  await form.getByRole("button").click();

  await expect(told(page)).toHaveText("mari can sign in now.");
  await page.reload();
  await expect(told(page)).toBeEmpty();
  expect(await usernames(api)).toEqual(["admin", "mari"]);
});
