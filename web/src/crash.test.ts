import { expect, test } from "vitest";
import { crash, crashCause, reportCrash } from "./crash";

const trap = (message) => new WebAssembly.RuntimeError(message);

test.each([
  ["a panic, then its trap", ["panicked at 'out of memory'", trap("unreachable")], "fault"],
  ["a stray access", [trap("memory access out of bounds")], "fault"],
  ["a full stack", [new RangeError("Maximum call stack size exceeded")], "fault"],
  ["a trap alone", [trap("unreachable executed")], "memory"],
  ["a refused buffer", [new RangeError("Array buffer allocation failed")], "memory"],
  ["a refused module", [new RangeError("WebAssembly.instantiate(): Out of memory")], "memory"],
])("only a lack of memory is called one: %s", (_, reports, cause) => {
  crash.value = null;
  reports.forEach(reportCrash);
  expect(crashCause.value).toBe(cause);
});
