import { expect, test } from "./playground.mjs";

test("all follows the typing, and a fault keeps the last good picture @main", async ({
  app,
  page,
}) => {
  await app.open();
  await app.fill("Name or Betza notation", "R");
  await expect(page.locator(".sentence")).toHaveText("Moves and captures like a rook.");
  await expect(page.getByLabel("Figures")).toContainText("Mean moves14.0");
  await expect(app.main).toContainText("The longest mate takes 16 moves");
  await app.fill("Name or Betza notation", "R(1,");
  await expect(app.fault).toHaveText(/fails at character[^]*\^/);
  await expect(app.board).toContainText("White rook: d4");
  await page.getByLabel("Catalogue").selectOption("knight");
  await expect(app.main).toContainText("can never force mate");
});

test("friends and enemies block a piece that has been dragged", async ({ app, page }) => {
  await app.open({ piece: "R", files: "4", ranks: "1", view: "piece" });
  await app.drag("b1", "a1");
  await app.tool("An enemy");
  await app.press("c1");
  expect(await app.board.textContent()).not.toContain("d1");
  await app.tool("A friend");
  await app.press("b1");
  await expect(app.board).toHaveText(
    /White pawn: b1. White rook: a1. Black pawn: c1.( Marked: a1.)?$/,
  );
  await page.getByLabel("Joined edges").selectOption("files");
  await expect(app.board).toContainText("d1");
  expect(await app.downloaded("Download SVG: moves")).toMatch(/^<svg[^]*xmlns=[^]*White rook: a1/);
});

test("pieces are kept side by side", async ({ app, page }) => {
  await app.open({ piece: "Q", kept: "nonsense", view: "piece" });
  await app.click("Keep to compare");
  await expect(page.locator(".cards > li")).toHaveText([/unknown piece/, /Value9.5.*Matesalways/s]);
  await app.click("Remove nonsense");
  await expect(page.locator(".cards > li")).toHaveCount(1);
});

test("the longest mate is stepped through", async ({ app, page }) => {
  await app.open({ piece: "Q", view: "piece" });
  await page.getByText("Step through the longest mate").click();
  await app.click("Next");
  await expect(page.locator("details svg > title")).toHaveText("Black to move, and be mated in 9");
  await page.getByRole("slider").press("End");
  await expect(page.locator("details svg > title")).toHaveText("Checkmate");
});

test("long work shows progress, and a newer request cancels it", async ({ app, page }) => {
  await app.open({ piece: "B", files: "16", ranks: "16", view: "piece" });
  await page.getByLabel("With a second piece").fill("N");
  await expect(app.main).toContainText("looking for mates in");
  const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await app.fill("With a second piece", "");
  await closed;
  await expect(app.main).toContainText("king and B can never force mate on 16x16");
});

test("too large a request gives a message", async ({ app }) => {
  await app.open({ piece: "N", files: "1048576", ranks: "1048576", view: "piece" });
  await expect(app.fault).toContainText("limit");
  await app.fill("Files", "40");
  await app.fill("Ranks", "40");
  await expect(app.fault).toContainText("past the limit for a mate");
  await expect(app.board).toContainText("40 files and 40 ranks");
});
