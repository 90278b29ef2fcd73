import { Footprints, Layers, MapPin, Minus, Plus, Scan } from "lucide";
import { IconButton } from "../components/IconButton";
import type { Engine } from "../engine";
import { ADD_PIN } from "../input/keys";
import { ControlView } from "../sheet/ControlView";
import { watchFrom } from "../walk/keys";
import type { Parts } from "./Frame";
import { SpaceSwitch } from "./SpaceControls";
import { UndoButtons } from "./UndoControls";

/** The buttons that change how the level is seen. On a smaller screen, some of them move into Layers. */
export function ViewBar({ engine, layout }: Parts) {
  const size = layout.size.value;
  return (
    <div
      class="float bar views"
      role="toolbar"
      aria-label="The view"
      data-covers={size === "phone" ? undefined : "bottom"}
    >
      {size === "wide" && <SpaceSwitch engine={engine} />}
      {size === "wide" && <UndoButtons engine={engine} />}
      {size !== "wide" && engine.status.value?.space?.can_walk && (
        <IconButton icon={Footprints} label="Walk in the level" onClick={() => watchFrom(engine, "eyes")} />
      )}
      <IconButton
        icon={Layers}
        label="Layers"
        expanded={layout.shows("layers")}
        onClick={() => layout.toggle("layers")}
      />
      {size === "wide" && <PinButton engine={engine} />}
      {size !== "phone" && <ZoomButtons engine={engine} />}
    </div>
  );
}

/** What the bar has no room for. */
export function ViewChoices({ engine, layout }: Parts) {
  return (
    <div class="h view-choices">
      <SpaceSwitch engine={engine} />
      <IconButton icon={MapPin} label="Add a pin" text="Pin" class="soft" onClick={() => engine.send(ADD_PIN)} />
      {layout.size.value === "phone" && <ZoomButtons engine={engine} />}
      <UndoButtons engine={engine} />
    </div>
  );
}

function PinButton({ engine }: { engine: Engine }) {
  return (
    <IconButton
      icon={MapPin}
      label="Add a pin"
      tip="Add a pin where you last clicked"
      onClick={() => engine.send(ADD_PIN)}
    />
  );
}

function ZoomButtons({ engine }: { engine: Engine }) {
  return (
    <>
      <IconButton icon={Minus} label="Zoom out" onClick={() => engine.send({ kind: "zoom_step", closer: false })} />
      <IconButton icon={Plus} label="Zoom in" onClick={() => engine.send({ kind: "zoom_step", closer: true })} />
      <IconButton icon={Scan} label="Fit the level" onClick={() => engine.send({ kind: "fit" })} />
    </>
  );
}

/** The scene's own buttons, such as a compass. */
export function SceneControls({ engine }: { engine: Engine }) {
  const controls = engine.status.value?.view_controls ?? [];
  if (controls.length === 0) return null;
  return (
    <div class="float bar scene-controls" data-covers="top">
      {controls.map((control, index) => (
        <ControlView key={index} control={control} send={(command, entry) => engine.send(command, entry)} />
      ))}
    </div>
  );
}
