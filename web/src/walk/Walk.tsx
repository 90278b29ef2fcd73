import { Eye, Map as MapIcon, Pause, Play } from "lucide";
import type { WalkStatus } from "../../generated/types";
import { useMedia } from "../components/hooks";
import { IconButton } from "../components/IconButton";
import type { Engine } from "../engine";
import type { Parts } from "../frame/Frame";
import { Transport } from "../frame/Transport";
import type { HeldButtons } from "../input/held";
import type { Send } from "../sheet/send";
import { AimLabel, Gauges, Hints, Surroundings, Ticker } from "./Hud";
import { isLive, sendWalk, watchFrom } from "./keys";
import { LookSurface } from "./LookSurface";
import { TouchControls } from "./TouchControls";

/** What takes the place of the panels while the user walks. The transport is back whenever they do not steer. */
export function Walk({ engine, layout, walk, held }: Parts & { walk: WalkStatus; held: HeldButtons }) {
  const isTouched = useMedia("(pointer: coarse)");
  const send: Send = (command, entry) => engine.send(command, entry);
  const { viewpoint, condition, aim, ticker } = walk;
  const showsTransport = !isLive(engine);
  const hasRoom = !(showsTransport && layout.shows("drawer"));
  return (
    <>
      {viewpoint === "eyes" && (
        <>
          <LookSurface engine={engine} held={held} />
          <div class={`crosshair ${condition.is_dead ? "dead" : condition.is_under_water ? "under-water" : ""}`} />
          <Surroundings engine={engine} place={condition.place} />
        </>
      )}
      {aim && <AimLabel aim={aim} send={send} />}
      {hasRoom && <Ticker lines={ticker} send={send} />}
      <Gauges groups={condition.gauges} send={send} />
      {hasRoom &&
        (isTouched ? <TouchControls engine={engine} held={held} viewpoint={viewpoint} /> : <Hints walk={walk} />)}
      {showsTransport && <Transport engine={engine} layout={layout} />}
    </>
  );
}

export function LeaveButton({ engine }: { engine: Engine }) {
  return (
    <button type="button" class="btn" aria-label="Stop walking" onClick={() => sendWalk(engine, { do: "leave" })}>
      Stop <kbd class="label">Esc</kbd>
    </button>
  );
}

export function WalkButtons({ engine, walk }: { engine: Engine; walk: WalkStatus }) {
  const isPlaying = engine.status.value?.transport?.playing === true;
  const isOnPlan = walk.viewpoint === "plan";
  return (
    <>
      <IconButton
        icon={isOnPlan ? Eye : MapIcon}
        label={isOnPlan ? "Watch through the player's eyes" : "Watch from the plan"}
        onClick={() => watchFrom(engine, isOnPlan ? "eyes" : "plan")}
      />
      {!walk.has_ended && (
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause the walk" : "Resume the walk"}
          text={isPlaying ? "Pause" : "Resume"}
          onClick={() => engine.send({ kind: "play_or_pause" })}
        />
      )}
    </>
  );
}
