import { CanvasView } from "../components/CanvasView";
import { Dock } from "../components/Dock";
import { GameFilesDialog } from "../components/GameFilesDialog";
import { useListener } from "../components/hooks";
import { LevelChooser } from "../components/LevelChooser";
import { Notices } from "../components/Notices";
import { Transport } from "../components/Transport";
import { WantedDialog } from "../components/WantedDialog";
import { crash } from "../crash";
import type { Engine } from "../engine";
import { commandFor, isTaken } from "../input/keys";
import type { Opener } from "../loading/opener";

/** The level and one dock, to sit in another site's page. `site` is the address of the whole of Levelscope. */
export function Embedded({ engine, opener, site }: { engine: Engine; opener: Opener; site: string }) {
  useListener("keydown", (event) => {
    const command = isTaken(event) ? undefined : commandFor(event);
    if (!command) return;
    event.preventDefault();
    engine.send(command);
  });
  if (crash.value !== null) return <p role="alert">Levelscope has stopped: {crash.value}</p>;

  const update = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) => {
    currentTarget.href = `${site}#${engine.link() ?? ""}`;
  };
  // Until the reader has clicked into it, the wheel scrolls the page that they are reading.
  const passWheel = (event: WheelEvent & { currentTarget: Element }) => {
    if (!event.currentTarget.matches(":focus-within")) event.stopPropagation();
  };
  return (
    <div class="app embedded" aria-busy={opener.loading.value} onWheelCapture={passWheel}>
      <div class="caption">
        <strong>{engine.status.value?.title}</strong>
        <a href={site} target="_blank" rel="noreferrer" onPointerDown={update} onClick={update}>
          Open in Levelscope
        </a>
      </div>
      <div class="stage">
        <CanvasView engine={engine} />
        <Notices engine={engine} opener={opener} />
      </div>
      <Dock engine={engine} place="bottom" docks={["bottom", "right", "left"]}>
        <Transport engine={engine} />
      </Dock>
      <LevelChooser engine={engine} opener={opener} />
      <WantedDialog engine={engine} opener={opener} />
      <GameFilesDialog engine={engine} opener={opener} />
    </div>
  );
}
