import { expect, test } from "vitest";
import { inSlices } from "./slices";

function jobOf(slices: number) {
  const job = { done: 0, advance: () => ++job.done === slices, share: () => job.done / slices };
  return job;
}

test("a job is done to its end, and only a long one reports", async () => {
  const sharesOf = async (slices: number) => {
    const shares: number[] = [];
    await inSlices(jobOf(slices), new AbortController().signal, (share) => shares.push(share));
    return shares;
  };
  expect(await sharesOf(2)).toEqual([]);
  expect(await sharesOf(8)).toEqual([5 / 8, 6 / 8, 7 / 8, 1]);
});

test("a cancelled job does no further slice, and does not count as done", async () => {
  for (const slices of [6, 100]) {
    const [job, controller] = [jobOf(slices), new AbortController()];
    await expect(inSlices(job, controller.signal, () => job.done === 6 && controller.abort())).rejects.toThrow();
    expect(job.done).toBe(6);
  }
});
