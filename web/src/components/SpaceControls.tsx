import { useEffect, useMemo } from "preact/hooks";
import type { SpaceCommand } from "../../generated/types";
import type { Engine } from "../engine";
import { HeldButtons } from "../input/held";
import { isTaken } from "../input/keys";
import { TRAVEL_KEYS, travelCommand } from "../input/travel";
import { useListener } from "./hooks";
import { IconButton } from "./IconButton";

/** The switch between the plan and 3D, and in 3D the choice of camera. */
export function SpaceControls({ engine }: { engine: Engine }) {
  const space = engine.status.value?.space;
  if (!space) return null;
  const send = (command: SpaceCommand) => engine.send({ kind: "space", command });
  const enter = () => {
    if (space.obstacle !== null) engine.renewGraphics();
    send({ do: "enter" });
  };
  return (
    <div class="space-controls">
      <fieldset class="overlay" aria-label="View">
        <Choice label="2D" chosen={!space.shown} onClick={() => send({ do: "leave" })} />
        <Choice label="3D" chosen={space.shown} onClick={enter} />
      </fieldset>
      {space.shown && <Cameras engine={engine} send={send} />}
      {space.obstacle !== null && (
        <p class="overlay" role="status">
          {space.obstacle} This is the plan.
        </p>
      )}
    </div>
  );
}

function Cameras({ engine, send }: { engine: Engine; send: (command: SpaceCommand) => void }) {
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
    <fieldset class="overlay" aria-label="Camera">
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
      <IconButton icon="home" label="Back to the first view" onClick={() => send({ do: "home" })} />
    </fieldset>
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
    <button type="button" title={hint} aria-pressed={chosen} onClick={onClick}>
      {label}
    </button>
  );
}
