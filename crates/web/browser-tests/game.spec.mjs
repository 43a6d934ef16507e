// No stray press may lose a game.
import { expect, test } from "./playground.mjs";

const BEFORE_PROMOTION = {
  ini: "[mine:chess]\nstartFen = 8/8/PP5k/8/8/pp6/8/7K w",
  moves: "a7 a2",
  tab: "play",
  view: "variant",
};

test("a second click on a promotion's choice does nothing", async ({ app, page }) => {
  await app.open(BEFORE_PROMOTION);
  await app.press("a7", "a8");
  const { x, y } = await page.getByRole("button", { name: "a8=Q" }).boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await app.settled();
  await page.mouse.click(x + 9, y + 9);
  await app.settled();
  await expect(page.locator(".moves")).toHaveText("1. a7 a2 2. a8=Q");
});

test("a new game can be undone", async ({ app, page }) => {
  await app.open(BEFORE_PROMOTION);
  await app.click("New game");
  await app.click("Undo");
  await expect(page.locator(".moves")).toHaveText("1. a7 a2");
});

test("presses that leave Edit's board as it was keep the game", async ({ app, page }) => {
  await app.open({ ini: "[mine:chess]", moves: "e4", view: "variant" });
  await app.press("b1", "b1");
  await app.tool("Remove");
  await app.press("d4");
  await app.tool("white rook");
  await app.press("a1");
  await app.click("Play");
  await expect(page.locator(".moves")).toHaveText("1. e4");
  await app.click("Edit");
  await expect(app.ini).toHaveValue("[mine:chess]");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("a slow tap asks for a promotion, and another makes it", async ({ app, page }) => {
    await app.open(BEFORE_PROMOTION);
    for (const [from, to, san] of [
      ["a7", "a8", "a8=N"],
      ["a2", "a1", "a1=B"],
    ]) {
      await app.touch(...(await app.centre(from)));
      const place = await app.centre(to);
      await app.touch(...place);
      expect(await app.centre(to)).toEqual(place);
      const choice = page.getByRole("button", { name: san });
      await expect(choice).toBeInViewport();
      const { x, y } = await choice.boundingBox();
      for (let tap = 0; tap < 2; tap++) await app.touch(x + 20, y + 20);
    }
    await expect(page.locator(".moves")).toHaveText("1. a7 a2 2. a8=N a1=B");
  });
});

test("a repetition may be claimed, and the game goes on", async ({ app }) => {
  const moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
  await app.open({ ini: "[mine:chess]", moves, tab: "play", view: "variant" });
  await expect(app.main).not.toContainText("claim");
  await app.press("f6", "g8");
  await expect(app.main).toContainText("A player may claim 1/2-1/2, a draw by repetition.");
  await app.press("e2", "e4");
  await expect(app.main).not.toContainText("claim");
});
