import { expect, test } from "./playground.mjs";

const SMALL = { ini: "[mine:gardner]", games: "12", nodes: "50", tab: "playtest", view: "variant" };

async function run(app) {
  await app.click("Run the playtest");
  await expect(app.main).toContainText("The playtest is complete.", { timeout: 90_000 });
  await app.settled();
}

for (const width of [1200, 375]) {
  test(`a playtest is run beside an earlier version at ${width} pixels @main`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await app.open(SMALL);
    await run(app);
    await expect(page.getByRole("heading", { name: "Mine: 12 games" })).toBeVisible();
    await expect(page.getByText("Values in pawns")).toBeVisible();
    await page.getByRole("button", { name: "Forward" }).first().click();
    await expect(page.locator(".replay .current")).toHaveCount(1);
    await app.click("Edit");
    await app.fill("variants.ini", "[mine:gardner]\nmustCapture = true");
    await app.click("Playtest");
    await expect(page.locator(".report")).toHaveCount(0);
    await run(app);
    await expect(page.getByRole("heading", { name: "How they differ" })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}

test("a playtest fills in, is stopped, and goes on in another tab", async ({ app, page }) => {
  await app.open({ ...SMALL, games: "400", nodes: "400", values: "no" });
  await app.click("Keep it");
  await app.click("Run the playtest");
  const heading = page.getByRole("heading", { name: /^Mine: [1-9]/ });
  await expect(heading).toBeVisible();
  expect(page.workers().length).toBeGreaterThan(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );
  await app.click("Stop");
  await expect(app.main).toContainText("% has been played.");
  const other = await app.newTab();
  await other.click("Playtest");
  await other.click("Go on");
  await expect(other.main).toContainText("The playtest is complete.", { timeout: 90_000 });
  await expect(heading).toHaveText("Mine: 400 games");
  expect(await app.downloaded("Download the report")).toContain("<h1>Playtest of mine</h1>");
});

test("a bad number marks its own field", async ({ app, page }) => {
  await app.open({ ...SMALL, nodes: "0" });
  await expect(page.getByLabel("Nodes a move")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("button", { name: "Run the playtest" })).toBeDisabled();
});
