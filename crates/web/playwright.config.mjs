import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "browser-tests",
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) } },
});
