import { expect, test } from "./playground.mjs";

const GARDNER = { ini: "[mine:gardner]", tab: "play", view: "variant" };
const PHONE = { width: 375, height: 667 };

for (const viewport of [{ width: 1200, height: 800 }, PHONE]) {
  test(`a whole game is played against the computer at ${viewport.width} pixels @main`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open({ ...GARDNER, ini: "[mine:gardner]\nstartFen = 4k/4p/5/PP3/KQR2 w" });
    await page.getByLabel("Level").selectOption("beginner");
    await page.getByLabel("The computer plays").selectOption("black");
    for (
      let turn = 0;
      turn < 20 && (await page.locator(".sentence").textContent()).includes("to move");
      turn++
    ) {
      await app.click("Hint");
      const [, hint] = /Try (\S+)\./.exec(await app.main.textContent());
      await app.fill("Type moves", hint);
      await app.click("Make them");
    }
    await expect(page.locator(".sentence")).toHaveText("1-0, White wins by checkmate");
  });
}

test("the computer's reply is taken back and undone with the move before it", async ({
  app,
  page,
}) => {
  await app.open({ ...GARDNER, computer: "black" });
  const [moves, other] = [page.locator(".moves"), await app.newTab()];
  for (const way of ["Take back", "Undo"]) {
    await app.press("a2", "a3");
    await expect(moves).toHaveText(/^1\.\sa3 \S+ $/);
    await app.click(way);
    await expect(moves).toHaveText("None yet.");
  }
  await app.click("Keep it");
  await page.getByLabel("The computer plays").selectOption("white");
  await expect(moves).toHaveText(/^1\.\s\S+ $/);
  await other.open();
  await other.click("Play");
  await expect(other.page.locator(".moves")).toHaveText(await moves.textContent());
  await expect(other.page.getByLabel("The computer plays")).toHaveValue("none");
});

test("the page stays alive while the computer thinks", async ({ app, page }) => {
  await app.open({ ini: "[mine:chu]", level: "strong", tab: "play", view: "variant" });
  await page.getByLabel("The computer plays").selectOption("white");
  await expect(app.main).toContainText("The computer is thinking.");
  await page.getByLabel("The computer plays").selectOption("none");
  await app.settled();
  await expect(page.locator(".moves")).toHaveText("None yet.");
});

test("a game is saved and opened as PGN @main", async ({ app, page }) => {
  await app.open({ ini: "[mine:chess]", moves: "e4 e5", tab: "play", view: "variant" });
  const open = (text) =>
    page
      .getByLabel("Open a PGN")
      .setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open('[FEN "k7/8/1K6/8/8/8/8/7R w"]\r\n\r\n1. Rh8# 1-0\r\n\r\n[Event "b"]\r\n1. e4 *');
  await expect(page.locator(".sentence")).toContainText("White wins");
  await expect(app.main).toContainText("there are 2 games");
  await open("1. e4 e4");
  await expect(app.fault).toContainText("e4");
  await app.click("New game");
  await expect(app.fault).toHaveCount(0);
  await expect(app.board).toContainText("White queen: d1");
  await open("1. d4 d5 *");
  await expect(page.locator(".moves")).toHaveText("1. d4 d5");
});

test("a saved game has its players and its moves", async ({ app }) => {
  await app.open({ ...GARDNER, moves: "a3 bxa3", computer: "black" });
  expect(await app.downloaded("Save as PGN")).toMatch(
    /Black "Rayboard \(casual\)"[^]*1\. a3 bxa3 \*/,
  );
});

test("a problem is set up, solved and played through @main", async ({ app, page }) => {
  await app.open({ ini: "[mine:chess]", tab: "problem", view: "variant" });
  for (const [piece, square] of [
    ["black king", "a8"],
    ["white king", "c6"],
    ["white rook", "h1"],
  ]) {
    await app.tool(piece);
    await app.press(square);
  }
  await expect(page.locator(".solution")).toContainText("1. Kb6!");
  await app.fill("Stipulation", "mate");
  await expect(page.getByLabel("Stipulation")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator(".solution")).toHaveCount(0);
  await app.fill("Stipulation", "#2");
  await app.click("Play it through");
  await expect(app.board).toContainText("White rook: h1");
  await page.goBack();
  await expect(page.getByLabel("FEN")).toHaveValue("k7/8/2K5/8/8/8/8/7R");
});
