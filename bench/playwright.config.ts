import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  timeout: 20 * 60_000,
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: ".." })),
});
