import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { EarlierSavePicker } from "../components/EarlierSavePicker";
import { useListener } from "../components/hooks";
import { Notices } from "../components/Notices";
import type { Engine } from "../engine";
import { isTaken, useClickedControls } from "../input/focus";
import { commandFor, nameOf } from "../input/keys";
import type { Opener } from "../loading/opener";
import { Presenting } from "../teaching/Presenting";
import { HaltCard, LegTitle } from "../walk/Hud";
import { useWalkKeys } from "../walk/keyboard";
import { Walk } from "../walk/Walk";
import { Canvas, Tip, usePointed } from "./CanvasView";
import { useCover, useSize } from "./hooks";
import { Legend } from "./Legend";
import type { Layout } from "./layout";
import { Minimap } from "./Minimap";
import { SidePanels } from "./Panels";
import { Prompts } from "./Prompts";
import { RunnerPad } from "./RunnerPad";
import { Cameras, SpaceObstacle } from "./SpaceControls";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";
import { SceneControls, ViewBar } from "./ViewBar";

export interface Parts {
  engine: Engine;
  layout: Layout;
}

interface Props extends Parts {
  opener: Opener;
  /** The bars at either end of the toolbar. */
  start: ComponentChildren;
  end?: ComponentChildren;
  children?: ComponentChildren;
}

/** The level, and all that floats over it. A grid keeps the parts from overlapping. */
export function Frame({ engine, layout, opener, start, end, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const pointed = usePointed(engine);
  useSize(frame, layout);
  useCover(frame, engine);
  useClickedControls();
  const held = useWalkKeys({ engine, layout });
  useListener("keydown", (event) => {
    if (!isTaken(event) && pressKey(event, engine, layout)) event.preventDefault();
  });

  const shown = layout.shown.value;
  const { left, right, bottom } = layout.preferences.choices.value.sizes;
  const pixels = (size?: number) => size && `${size}px`;
  const sides = shown.flatMap((slot) => (slot === "drawer" ? [slot] : [layout.isOnTheRight(slot) ? "right" : "left"]));
  const { walk, walkthrough: way, presentation } = engine.status.value ?? {};
  const classes = [
    layout.size.value,
    layout.isLesson() && "in-lesson",
    layout.isHidden.value && "bare",
    presentation && !walk && "presenting",
    ...(walk ? ["walking"] : sides.map((side) => `with-${side}`)),
  ];
  const hasLevel = engine.status.value !== null;
  return (
    <div
      ref={frame}
      class={`app ${classes.filter(Boolean).join(" ")}`}
      style={{ "--left-size": pixels(left), "--right-size": pixels(right), "--bottom-size": pixels(bottom) }}
      aria-busy={opener.loading.value}
    >
      <div class="frame">
        {start}
        {hasLevel && !walk && <Toolbar engine={engine} layout={layout} />}
        {end}
        <main class="contents">
          <Canvas engine={engine} pointed={pointed} />
          <Prompts engine={engine} />
          {!walk && <SidePanels engine={engine} layout={layout} />}
          <div class="middle">
            {!opener.gallery.value && <Notices engine={engine} opener={opener} />}
            <SpaceObstacle engine={engine} />
            {walk && way && <LegTitle progress={way} />}
            {walk?.halt && <HaltCard halt={walk.halt} send={(command) => engine.send(command)} />}
            <span class="grow" />
            {!walk && <Tip pointed={pointed} />}
            <RunnerPad engine={engine} />
          </div>
          {walk ? (
            <Walk engine={engine} layout={layout} walk={walk} held={held} />
          ) : presentation ? (
            <Presenting engine={engine} presentation={presentation} />
          ) : (
            <Instruments engine={engine} layout={layout} />
          )}
          {children}
          <EarlierSavePicker engine={engine} opener={opener} />
        </main>
      </div>
    </div>
  );
}

/** What steers the view and the run, unless the user walks. */
function Instruments({ engine, layout }: Parts) {
  return (
    <>
      <div class="corner">
        <SceneControls engine={engine} />
        <Cameras engine={engine} />
        <span class="grow" />
        <Minimap engine={engine} />
        <Legend engine={engine} />
      </div>
      {!layout.isWelcoming.value && <Transport engine={engine} layout={layout} />}
      {engine.status.value && <ViewBar engine={engine} layout={layout} />}
    </>
  );
}

/** False if the key means nothing here. */
function pressKey(event: KeyboardEvent, engine: Engine, layout: Layout): boolean {
  const name = nameOf(event);
  const command = commandFor(event);
  const { lesson, walkthrough } = engine.status.peek() ?? {};
  if (command) {
    engine.send(command);
  } else if (name === "Escape") {
    layout.closeLatest();
  } else if (name === "\\") {
    layout.isHidden.value = !layout.isHidden.peek();
  } else if (walkthrough && (name === "[" || name === "]")) {
    const turn = name === "]" ? walkthrough.next : walkthrough.previous;
    if (turn) engine.send(turn);
  } else if (lesson && (name === "[" || name === "]")) {
    const page = lesson.page + (name === "]" ? 1 : -1);
    if (page >= 1 && page <= lesson.pages) engine.send({ kind: "lesson", command: { kind: "turn", page } });
  } else {
    return false;
  }
  return true;
}
