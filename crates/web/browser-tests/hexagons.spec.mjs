import { expect, test } from "./playground.mjs";

test("a piece is tried on hexagons, and another tab follows", async ({ app, page }) => {
  await app.open();
  await app.fill("Name or Betza notation", "knight");
  const other = await app.newTab();
  await page.getByLabel("Cells").selectOption("hex-flat");
  await expect(page.locator(".live .square")).toHaveCount(91);
  await expect(other.page.locator(".live .square")).toHaveCount(91);
  await app.fill("Name or Betza notation", "rose");
  await expect(app.fault.first()).toContainText("hexagons lack");
});

test("a route goes round a gap in a board of hexagons", async ({ app }) => {
  await app.open({ piece: "rook", cells: "hex-flat", from: "f1", to: "f11", view: "route" });
  await expect(app.main).toContainText("Fewest moves1");
  await app.tool("Gap");
  await app.press("f6");
  await expect(app.main).toContainText("Fewest moves3");
  await app.press("f6");
  await expect(app.main).toContainText("Fewest moves1");
});

test("the outline is edited on the board", async ({ app, page }) => {
  await app.open({ ini: "[mine:chess]", view: "variant" });
  await app.tool("Outline");
  await app.drag("d4", "e4");
  await expect(app.ini).toHaveValue(/\/3--3\//);
  await app.press("d4");
  await expect(app.ini).toHaveValue(/\/4-3\//);
  await app.click("Play");
  await expect(page.locator(".live .square")).toHaveCount(63);
  await page.goBack();
  await expect(app.ini).toHaveValue(/\/4-3\//);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("Glinski's chess is played by touch", async ({ app, page }) => {
    await app.open({ ini: "[mine:glinski]", tab: "play", view: "variant" });
    for (const square of ["e4", "e6", "f7", "f6"]) await app.touch(...(await app.centre(square)));
    await expect(page.locator(".moves")).toHaveText("1. e6 f6");
  });
});
