import { useEffect, useMemo } from "preact/hooks";
import { useListener } from "../components/hooks";
import type { Parts } from "../frame/Frame";
import { isTaken } from "../input/focus";
import { HeldButtons } from "../input/held";
import { isLive, STARTING_KEYS, sendWalk, TILT_KEYS, WALK_KEYS, watchFrom } from "./keys";

/** Takes the keys that drive the player. Returns what is held, for fingers and the mouse to add to. */
export function useWalkKeys({ engine, layout }: Parts): HeldButtons {
  const held = useMemo(
    () => new HeldButtons((keys) => sendWalk(engine, { do: "hold", keys: keys.join(" ") })),
    [engine],
  );

  /** False if the key means nothing to a walker. */
  const press = ({ code, repeat }: KeyboardEvent): boolean => {
    const { walk, space } = engine.status.peek() ?? {};
    if (!walk) {
      if (!space?.can_walk || space.shown || repeat || !STARTING_KEYS.includes(code)) return false;
      watchFrom(engine, "plan");
    }
    const key = WALK_KEYS[code];
    // Whoever watches or has paused expects Space to play and pause.
    if (key && (code !== "Space" || isLive(engine))) {
      if (!repeat) held.press(code, key);
      return true;
    }
    const up = TILT_KEYS[code];
    if (up) {
      sendWalk(engine, { do: "look", right: 0, up });
      return true;
    }
    const { clientWidth, clientHeight } = engine.canvas;
    const isOnPlan = walk?.viewpoint === "plan";
    const acts: Record<string, () => void> = {
      KeyF: () => sendWalk(engine, { do: "attack" }),
      KeyM: () => watchFrom(engine, isOnPlan ? "eyes" : "plan"),
      KeyP: () => engine.send({ kind: "play_or_pause" }),
      Escape: () => (layout.shows("drawer") ? layout.close("drawer") : sendWalk(engine, { do: "leave" })),
      ...(isLive(engine) && {
        Enter: () => engine.send({ kind: "click", x: clientWidth / 2, y: clientHeight / 2 }),
      }),
    };
    if (!repeat) acts[code]?.();
    return code in acts;
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const isMeant = !event.ctrlKey && !event.metaKey && !event.altKey && !isTaken(event);
    if (isMeant && press(event)) event.preventDefault();
  };
  // Captured ahead of the page's own shortcuts, which ignore a key that has been handled.
  useListener("keydown", onKeyDown, { capture: true });
  useListener("keyup", (event) => {
    if (held.release(event.code)) event.preventDefault();
  });
  useListener("blur", () => {
    held.releaseAll();
    if (isLive(engine)) sendWalk(engine, { do: "pause" });
  });

  const isWalking = Boolean(engine.status.value?.walk);
  useEffect(() => {
    if (!isWalking) return undefined;
    // The button that began the walk is gone, and a page that embeds the level gives it only the keys pressed in it.
    engine.canvas.parentElement?.focus({ preventScroll: true });
    return () => held.releaseAll();
  }, [engine, held, isWalking]);
  return held;
}
