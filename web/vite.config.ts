import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built page live under any path.
  base: "./",
  // A missing file is a 404, as on a static host.
  appType: "mpa",
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
