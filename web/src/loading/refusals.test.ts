import { expect, test, vi } from "vitest";
import { refusal } from "./refusals";

const NOW = Date.UTC(2030, 0, 1);
const spent = (reset) => ({ "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(NOW / 1000 + reset) });

test.each([
  [429, {}, "It does not say how long to wait."],
  [429, { "retry-after": "soon" }, "It does not say how long to wait."],
  [429, { "retry-after": "45" }, "Try again in 45 seconds."],
  [503, { "retry-after": "Tue, 01 Jan 2030 00:05:00 GMT" }, "Try again in 5 minutes."],
  [403, spent(1170), "Try again in 20 minutes."],
  [403, spent(-60), "It does not say how long to wait."],
])("a wait is told only as the host states it: %i %j", (status, headers, advice) => {
  vi.setSystemTime(NOW);
  expect(refusal(new URL("https://a.example"), new Response("", { status, headers }), "").message).toContain(advice);
});
