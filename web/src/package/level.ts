import type { Action, Level, Moment } from "../../../pkg-config/npm/index";
import type { Command } from "../../generated/types";
import type { CanvasViewer } from "../../generated/wasm/levelscope";

/** The page animates a step across many frames within this time. A script skips the animation. */
const NO_MOTION_SECONDS = 60;

/** The public face of a viewer. `onChange` is called whenever what it shows may have changed. */
export function levelOn(viewer: CanvasViewer, onChange = () => {}): Level & { settled(): Promise<void> } {
  const moment = (): Moment => {
    const shown = viewer.moment();
    if (!shown) throw new Error(`${viewer.status()?.title} has no triggers to run.`);
    return shown;
  };
  const settled = async () => {
    while (viewer.status()?.transport?.working) {
      viewer.advance(NO_MOTION_SECONDS);
      // Yield, so that a long seek does not freeze the surrounding page.
      await new Promise((resume) => setTimeout(resume));
    }
    onChange();
  };
  const run = async (command: Command) => {
    moment();
    const { error } = viewer.apply(command);
    if (error !== null) throw new Error(error);
    await settled();
    return moment();
  };
  const inspect = (object: string) => {
    const found = viewer.inspect(object);
    if (!found) throw new Error(`${viewer.status()?.title} has no ${object}.`);
    return found;
  };
  const act = async (action: Action) => {
    if (typeof action.target === "string") inspect(action.target);
    return run({ kind: "act", action });
  };
  return {
    title: viewer.status()?.title ?? "",
    objects: () => viewer.objects(),
    inspect,
    moment,
    act,
    push: (target) => act({ do: "push", target }),
    step: () => run({ kind: "step_forward" }),
    stepBack: () => run({ kind: "step_back" }),
    goTo: (frame) => run({ kind: "go_to", frame, step: null }),
    reset: () => run({ kind: "reset" }),
    link: () => viewer.link() ?? "",
    settled,
  };
}
