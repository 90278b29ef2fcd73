import { effect } from "@preact/signals";
import type { LessonProgress } from "../generated/types";
import type { Engine } from "./engine";
import { stored } from "./storage";

/** Keyed by a lesson's file name, without its folder and extension. A bundled lesson's example has that name too. */
export type Progress = Map<string, LessonProgress>;

const kept = stored<Progress>("lessons", 1);

export async function readProgress(): Promise<Progress> {
  const progress = await kept.get();
  return progress instanceof Map ? progress : new Map();
}

/** Remembers the step that is shown. A lesson that has once been done stays done. */
export function keepProgress(engine: Engine): void {
  let [last, writing] = ["", Promise.resolve()];
  effect(() => {
    const { lesson } = engine.status.value ?? {};
    if (!lesson || JSON.stringify(lesson) === last) return;
    last = JSON.stringify(lesson);
    writing = writing.then(async () => {
      const progress = await readProgress();
      const is_done = lesson.is_done || progress.get(lesson.name)?.is_done === true;
      await kept.set(progress.set(lesson.name, { ...lesson, is_done }));
    });
  });
}
