import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  timeout: 5 * 60_000,
  use: { ...tests.use, actionTimeout: 30_000 },
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: ".." })),
});
