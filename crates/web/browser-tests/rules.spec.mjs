// The rules that need more of the board than two presses.
import { expect, test } from "./playground.mjs";

const playing = (parent, keys = "") => ({
  ini: `[mine:${parent}]\n${keys}`,
  tab: "play",
  view: "variant",
});

test("a move waits for its wall, and may be taken back until then", async ({ app, page }) => {
  await app.open(playing("duck"));
  await app.press("d2", "d4");
  await expect(app.main).toContainText("White to place the wall");
  await app.click("Take back");
  await app.drag("e2", "e4");
  await app.press("e4", "d7");
  await expect(page.locator(".moves")).toHaveText("None yet.");
  await app.press("e2");
  await app.fill("Type moves", "e5,d4");
  await app.click("Make them");
  await expect(page.locator(".moves")).toHaveText("1. e4,e2 e5,d4");

  const other = await app.newTab(
    Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1))),
  );
  await expect(other.page.locator(".moves")).toHaveText("1. e4,e2 e5,d4");
});

test("a wall that has only one square is placed unasked", async ({ app, page }) => {
  await app.open(playing("joust"));
  await app.press("d4", "b3");
  await expect(page.locator(".moves")).toHaveText("1. Nb3,d4");
});

test("a piece is dropped in either form, and turns back as it moves", async ({ app, page }) => {
  await app.open(playing("kyotoshogi", "startFen = k4/5/5/5/4K[P] w"));
  await page.getByRole("group", { name: "In white's hand" }).getByRole("button").click();
  await app.press("c3");
  await app.click("+P@c3");
  await app.press("a5", "a4", "c3", "d3");
  await expect(page.locator(".moves")).toHaveText("1. +P@c3 Ka4 2. +Pd3=P");
});

test("a pawn promotes where it stands only when it is told to", async ({ app, page }) => {
  await app.open(playing("sittuyin", "startFen = k7/8/8/3P4/8/8/P7/K7[] w"));
  await app.press("d5", "d5");
  await expect(page.locator(".moves")).toHaveText("None yet.");
  await app.click("d5=F");
  await expect(page.locator(".moves")).toHaveText("1. d5=F");
});

const LIONS = "customPiece1 = l:chu lion\nstartFen = k7/7p/5n2/4p3/3L4/2p5/8/7K w";

test("a lion picks its victim, and then where it lands", async ({ app, page }) => {
  await app.open(playing("chess", LIONS));
  await app.press("d4", "e5");
  await expect(app.main).toContainText("White to choose where the piece lands");
  await app.click("Take back");
  await app.press("d4", "c3", "d4", "h7", "h6");
  await expect(page.locator(".moves")).toHaveText("1. Lxc3-d4 h6");
  await app.drag("d4", "e5");
  await app.press("f6", "h6", "h5");
  await app.click("Pass");
  await expect(page.locator(".moves")).toHaveText("1. Lxc3-d4 h6 2. Lxe5xf6 h5 3. --");

  const other = await app.newTab(
    Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1))),
  );
  await expect(other.page.locator(".moves")).toContainText("2. Lxe5xf6");
});

test("a checker may also go straight to its landing square", async ({ app, page }) => {
  await app.open(playing("chess", "customPiece1 = c:checker\nstartFen = k7/8/8/4p3/3C4/8/8/7K w"));
  await app.drag("d4", "f6");
  await expect(page.locator(".moves")).toHaveText("1. Cxe5-f6");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a lion stops on its victim if that is pressed again", async ({ app, page }) => {
    await app.open(playing("chess", LIONS));
    for (const square of ["d4", "e5", "e5"]) await app.touch(...(await app.centre(square)));
    await expect(page.locator(".moves")).toHaveText("1. Lxe5");
  });

  test("a promotion is chosen before its wall", async ({ app, page }) => {
    await app.open(playing("duck", "startFen = 7k/P7/8/8/8/8/8/K7 w"));
    for (const square of ["a7", "a8"]) await app.touch(...(await app.centre(square)));
    const { x, y } = await page.getByRole("button", { name: "a8=N" }).boundingBox();
    await app.touch(x + 20, y + 20);
    await app.touch(...(await app.centre("d4")));
    await expect(page.locator(".moves")).toHaveText("1. a8=N,d4");
  });
});
