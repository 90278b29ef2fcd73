import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  reporter: "dot",
  timeout: 600_000,
  use: { ...tests.use, actionTimeout: 30_000 },
  webServer: { ...tests.webServer, cwd: "../.." },
});
