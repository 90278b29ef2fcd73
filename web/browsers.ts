/** What the page is compiled for. browser-check.js turns older ones away, and docs/page.md states them. */
export const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox115", "safari16.4", "ios16.4"];
