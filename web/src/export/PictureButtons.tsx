import { useLayoutEffect, useRef } from "preact/hooks";
import type { Engine } from "../engine";
import { saveView, saveWholeLevel } from "./pictures";

/** Saves the open level as a PNG. It shows its own progress, since a dialog puts the page's out of reach. */
export function PictureButtons({ engine }: { engine: Engine }) {
  const isSpace = engine.status.value?.space?.shown === true;
  const task = engine.task.value;
  const wholeLevel = useRef<HTMLButtonElement>(null);
  const isWorking = task !== null;
  const wasWorking = useRef(false);
  useLayoutEffect(() => {
    // Cancel takes the focus with it when it goes.
    if (wasWorking.current && document.activeElement === document.body) wholeLevel.current?.focus();
    wasWorking.current = isWorking;
  }, [isWorking]);
  return (
    <>
      <div class="h">
        <button type="button" class="btn soft" onClick={() => void saveView(engine)}>
          This view
        </button>
        <button ref={wholeLevel} type="button" class="btn soft" onClick={() => void saveWholeLevel(engine)}>
          {isSpace ? "Whole level, as a plan" : "Whole level"}
        </button>
      </div>
      {task && task.share !== null && (
        <div class="h">
          <progress class="grow" aria-label={task.label} value={task.share} />
          <button type="button" class="btn" onClick={task.cancel}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}
