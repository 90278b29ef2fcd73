import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testMatch: "manual.ts",
  outputDir: "../../test-results",
  use: { ...tests.use, actionTimeout: 30_000, reducedMotion: "reduce" },
  webServer: { ...tests.webServer, cwd: "../.." },
});
