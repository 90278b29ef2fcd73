import { House, X } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { SpaceCommand } from "../../generated/types";
import { useListener } from "../components/hooks";
import { IconButton } from "../components/IconButton";
import type { Engine } from "../engine";
import { isTaken } from "../input/focus";
import { HeldButtons } from "../input/held";
import { TRAVEL_KEYS, travelCommand } from "../input/travel";
import { watchFrom } from "../walk/keys";

/** The switch between the plan, 3D and walking. */
export function SpaceSwitch({ engine }: { engine: Engine }) {
  const space = engine.status.value?.space;
  if (!space) return null;
  const enter = () => {
    if (space.obstacle !== null) engine.renewGraphics();
    engine.send({ kind: "space", command: { do: "enter" } });
  };
  return (
    <fieldset class="seg" aria-label="View">
      <Choice
        label="Plan"
        chosen={!space.shown}
        onClick={() => engine.send({ kind: "space", command: { do: "leave" } })}
      />
      <Choice label="3D" chosen={space.shown} onClick={enter} />
      {space.can_walk && <Choice label="Walk" chosen={false} onClick={() => watchFrom(engine, "eyes")} />}
    </fieldset>
  );
}

export function SpaceObstacle({ engine }: { engine: Engine }) {
  const obstacle = engine.status.value?.space?.obstacle;
  const [closed, setClosed] = useState<typeof obstacle>(null);
  useEffect(() => setClosed(null), [obstacle]);
  return obstacle && obstacle !== closed ? (
    <p class="float notice" role="status">
      <span>{obstacle} This is the plan.</span>
      <IconButton icon={X} label="Dismiss" onClick={() => setClosed(obstacle)} />
    </p>
  ) : null;
}

/** In 3D, the choice of camera, and the keys that move it. */
export function Cameras({ engine }: { engine: Engine }) {
  return engine.status.value?.space?.shown ? <CameraBar engine={engine} /> : null;
}

function CameraBar({ engine }: { engine: Engine }) {
  const send = (command: SpaceCommand) => engine.send({ kind: "space", command });
  const held = useMemo(
    () => new HeldButtons((letters) => engine.send({ kind: "space", command: travelCommand(letters) })),
    [engine],
  );
  useListener("keydown", (event) => {
    const letter = TRAVEL_KEYS[event.code];
    if (letter && !isTaken(event)) held.press(event.code, letter);
  });
  useListener("keyup", (event) => held.release(event.code));
  useListener("blur", () => held.releaseAll());
  useEffect(() => () => held.releaseAll(), [held]);

  const orbits = engine.framing.value?.eye?.orbits === true;
  return (
    <div class="float bar">
      <fieldset class="seg" aria-label="Camera">
        <Choice
          label="Fly"
          hint="Drag to look around. W, A, S and D move; Q and E go down and up"
          chosen={!orbits}
          onClick={() => send({ do: "fly" })}
        />
        <Choice
          label="Orbit"
          hint="Drag to turn around the selection, or around what is in the middle"
          chosen={orbits}
          onClick={() => send({ do: "orbit" })}
        />
      </fieldset>
      <IconButton icon={House} label="Back to the first view" onClick={() => send({ do: "home" })} />
    </div>
  );
}

function Choice({
  label,
  hint,
  chosen,
  onClick,
}: {
  label: string;
  hint?: string;
  chosen: boolean;
  onClick: () => void;
}) {
  return (
    <button type="button" class="btn" title={hint} aria-pressed={chosen} onClick={onClick}>
      {label}
    </button>
  );
}
