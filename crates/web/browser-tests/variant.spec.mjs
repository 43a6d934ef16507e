import { expect, test } from "./playground.mjs";

const child = (parent, keys = "") => `[mine:${parent}]\n${keys}`;

test("a piece is invented, put in a variant, played to mate and published @main", async ({
  app,
  page,
}) => {
  await app.open();
  await app.click("Variant");
  await page.getByLabel("Built-in variant").selectOption("gardner");
  await app.click("Start from it");
  await expect(app.board).toContainText("5 files");
  await app.click("Piece");
  await app.fill("Name or Betza notation", "WC");
  await app.click("Add to my variant");
  await expect(page.getByLabel("variants.ini")).toHaveValue(/customPiece1 = w:WC/);
  await app.tool("white W piece");
  await app.press("d1");
  await expect(app.board).toContainText("White W piece: d1");
  await app.tool("Move");
  await app.drag("d1", "c1");
  await expect(app.board).toContainText("White W piece: c1");
  await app.press("c1", "e1");
  await expect(app.board).toContainText("White W piece: e1");
  await app.click("Undo");
  await expect(app.board).toContainText("White king: e1");
  expect(await app.downloaded("Download the ini")).toContain("RNW1K");

  await app.click("Review");
  await expect(app.main).toContainText("differ by a piece whose value is untested");
  await app.click("Play");
  await app.press("c1");
  await expect(app.board).toContainText("Captures: b4, d4. Marked: c1. Moves: d1.");
  await app.press("b1", "a3");
  await app.drag("b5", "a3");
  await app.fill("Type moves", "2. Wd1 Nc1");
  await app.click("Make them");
  await expect(app.fault).toContainText("illegal");
  await app.fill("Type moves", "2. Wd1 Nxc2");
  await app.click("Make them");
  await expect(app.main).toContainText("wins by checkmate");

  await app.click("Rules page");
  await page.getByLabel("Introduction").fill("# Camel Chess\n## W piece\nIt spits.");
  await expect(page.frameLocator("iframe").locator("body")).toContainText("It spits.");
  expect(await app.downloaded("Download the page")).toContain("<h1>Camel Chess</h1>");
});

test("faults are shown on their lines", async ({ app, page }) => {
  await app.open({ ini: child("chess"), view: "variant" });
  await app.fill("variants.ini", child("chess", "mustcapture = true\n\ncustomPiece1 = a:N("));
  await expect(page.locator(".stripe.error")).toHaveAttribute("data-line", "4");
  await expect(page.locator(".stripe.note")).toHaveAttribute("data-line", "2");
  await expect(app.main).toContainText("write its key as mustCapture");
  await expect(app.board).toContainText("White king: e1");
});

test("a file is opened as Windows saves it", async ({ app, page }) => {
  await app.open({ view: "variant" });
  const buffer = Buffer.from("\ufeff[één:gardner]\r\n[two:shogi]\r\n", "utf16le");
  await page
    .getByLabel("Open an ini")
    .setInputFiles({ name: "my.ini", mimeType: "text/plain", buffer });
  await expect(app.board).toContainText("9 files");
  await page.getByLabel("Section").selectOption("één");
  await expect(app.board).toContainText("5 files");
  const latin = { name: "old.ini", mimeType: "", buffer: Buffer.from("[één:chess]", "latin1") };
  await page.getByLabel("Open an ini").setInputFiles(latin);
  await expect(app.fault).toContainText("not UTF-8");
});

test("promotion, check and taking back", async ({ app, page }) => {
  await app.open({
    ini: child("chess", "startFen = 7k/P7/8/8/8/8/8/K7 w"),
    tab: "play",
    view: "variant",
  });
  await app.drag("a7", "a8");
  await app.click("a8=R+");
  await expect(page.locator(".sentence")).toHaveText("Black to move, in check");
  await expect(page.locator(".moves")).toHaveText("1. a8=R+");
  await app.click("Take back");
  await expect(app.board).toContainText("White pawn: a7");
});

test("a piece in hand is dropped by click and by drag", async ({ app, page }) => {
  await app.open({
    ini: child("crazyhouse"),
    moves: "e4 d5 exd5 Qxd5",
    tab: "play",
    view: "variant",
  });
  await app.click("white pawn 1");
  await app.press("e4");
  await page.getByRole("button", { name: "black pawn 1" }).hover();
  await page.mouse.down();
  await page.mouse.move(...(await app.centre("e5")));
  await page.mouse.up();
  await expect(page.locator(".moves")).toContainText("3. P@e4 P@e5");
});

test("a variant with rules that we lack is reviewed, and says why it cannot be played", async ({
  app,
}) => {
  await app.open({ ini: "[mine:chess]\nconnectN = 4", tab: "play", view: "variant" });
  await expect(app.fault).toContainText("connectN");
  await app.click("Review");
  await expect(app.main).toContainText("The armies are level.");
});
