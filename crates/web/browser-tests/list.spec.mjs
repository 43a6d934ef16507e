// No press, and no other tab, may lose a variant.
import { expect, test } from "./playground.mjs";

const MINE = "[mine:gardner]\n";
const FRIENDS = { ini: "[friend:shogi]\n", view: "variant" };

async function writeMine(app) {
  await app.open();
  await app.click("Variant");
  await app.fill("variants.ini", MINE);
}

test("a tab follows another, and looking writes nothing", async ({ app }) => {
  await app.open();
  await app.click("Variant");
  expect(await app.stored()).toEqual({});
  const other = await app.newTab();
  await writeMine(other);
  await other.page.close();
  await expect(app.ini).toHaveValue(MINE);
  const stored = await app.stored();
  for (const name of ["Play", "Review", "Route", "Variant"]) await app.click(name);
  await app.page.goBack();
  expect(await app.stored()).toEqual(stored);
  await expect((await app.newTab()).ini).toHaveValue(MINE);
});

test("each tab writes only what it edits, and cannot undo the other's work", async ({ app }) => {
  await writeMine(app);
  const other = await app.newTab();
  await other.click("Play");
  await other.press("a2", "a3");
  await app.fill("variants.ini", `${MINE}# first`);
  await expect(other.page.locator(".moves")).toHaveText("1. a3");
  await other.click("Edit");
  await other.fill("variants.ini", `${MINE}# second`);
  await expect(app.ini).toHaveValue(/second/);
  await app.ini.press("Control+z");
  await expect(app.page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await expect(other.ini).toHaveValue(/second/);
});

test("starting afresh and opening a file add to the list", async ({ app, page }) => {
  await writeMine(app);
  await page.getByRole("button", { name: "Start from it" }).dblclick();
  await expect(app.ini).toHaveValue(/my-chess/);
  const file = { name: "my.ini", mimeType: "text/plain", buffer: Buffer.from("[opened:chess]") };
  await page.getByLabel("Open an ini").setInputFiles(file);
  await expect(app.ini).toHaveValue("[opened:chess]");
  await page.goBack();
  await page.goBack();
  await expect(app.ini).toHaveValue(MINE);
  await expect((await app.newTab()).variants).toHaveText(["mine", "my-chess", "opened"]);
});

test("a variant is named, copied, switched, deleted and brought back", async ({ app, page }) => {
  await writeMine(app);
  await app.fill("Name in the list", "<b>Small");
  await app.click("Copy");
  await app.fill("variants.ini", `${MINE}# changed`);
  const other = await app.newTab();
  await page.getByLabel("My variants").selectOption({ label: "<b>Small" });
  await expect(app.ini).toHaveValue(MINE);
  await page.getByRole("button", { name: "Delete" }).dblclick();
  await expect(other.variants).toHaveText(["<b>Small copy"]);
  await expect(app.ini).toHaveValue(/changed/);
  await app.click("Undo");
  await expect(app.ini).toHaveValue(MINE);
  await expect(other.variants).toHaveText(["<b>Small", "<b>Small copy"]);
  await app.click("Redo");
  await expect(other.variants).toHaveText(["<b>Small copy"]);
});

test("a first visit by a friend's link never writes over the user's own", async ({ app, page }) => {
  await app.open(FRIENDS);
  const other = await app.newTab();
  await writeMine(other);
  await app.click("Play");
  await app.press("c3", "c4");
  await expect(other.variants).toHaveText(["mine"]);
  await app.click("Piece");
  await app.click("Add to my variant");
  await expect(other.ini).toHaveValue(/^\[mine[^]*FyafsF/);
  await expect(app.ini).toHaveValue(/^\[mine/);
  await page.goBack();
  await page.goBack();
  await app.click("Keep it");
  await expect(page.locator(".moves")).toHaveText("1. Pc4");
  await expect(other.variants).toHaveText(["mine", "friend"]);
});

test("a friend's variant that is edited joins the list, and the board stays put", async ({
  app,
}) => {
  await writeMine(app);
  await app.open(FRIENDS);
  await app.tool("Remove");
  const place = await app.centre("a1");
  await app.press("a1");
  await expect(app.main).toContainText("is now in your list");
  expect(await app.centre("a1")).toEqual(place);
  await expect((await app.newTab()).variants).toHaveText(["mine", "friend"]);
});

test("Ctrl+Z takes back a move on the board, and then the typing", async ({ app, page }) => {
  await app.open();
  await app.click("Variant");
  const example = await app.ini.inputValue();
  await app.ini.press("Control+a");
  await page.keyboard.insertText(MINE);
  await expect(app.board).toContainText("5 files");
  await app.drag("a2", "a3");
  await expect(app.ini).toHaveValue(/startFen/);
  for (const text of [MINE, example, example]) {
    await page.keyboard.press("Control+z");
    await expect(app.ini).toHaveValue(text);
  }
});

test("work of format version 3 opens whole, and only once", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() =>
    Object.assign(localStorage, {
      "rayboard.view": "variant",
      "rayboard.piece": "piece=camel&files=10&kept=N%0AB&view=piece",
      "rayboard.route": "piece=wazir&walls=b1+b2&from=a1&to=c1&view=route",
      "rayboard.variant":
        "tab=play&ini=%5Ba%3Agardner%5D%0A%5Bb%3Ashogi%5D&name=a&moves=a2a3&viewer=black&intro=%23+%C3%89%C3%A9n&view=variant",
    }),
  );
  const visit = await app.newTab();
  await expect(visit.page.locator(".moves")).toHaveText("1. a3");
  await expect(visit.page.getByLabel("Black at the bottom")).toBeChecked();
  const next = await app.newTab();
  await expect(next.variants).toHaveCount(1);
  await expect(next.ini).toHaveValue("[a:gardner]\n[b:shogi]");
  await next.click("Rules page");
  await expect(next.page.getByLabel("Introduction")).toHaveValue("# Één");
  await next.click("Route");
  await expect(next.main).toContainText("Fewest moves6");
  await next.click("Piece");
  await expect(next.board).toContainText("10 files");
  await expect(next.page.locator(".cards h3")).toHaveText(["N", "B"]);
});

test("a browser that stores nothing says so, and the work goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await writeMine(app);
  await app.click("Copy");
  await expect(app.fault).toContainText("will not store your work");
  await expect(app.variants).toHaveText(["mine", "mine copy"]);
  await page.reload();
  await expect(app.ini).toHaveValue(MINE);
});
