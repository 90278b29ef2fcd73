import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.LEVELSCOPE_TEST_PORT ?? 4817);

export default defineConfig({
  outputDir: "../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.LEVELSCOPE_BROWSER },
  },
  webServer: { command: `npx vite preview web --port ${PORT} --strictPort`, cwd: "..", port: PORT },
});
