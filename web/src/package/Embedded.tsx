import { GameFilesDialog } from "../components/GameFilesDialog";
import { WantedDialog } from "../components/WantedDialog";
import { crash } from "../crash";
import { Frame, type Parts } from "../frame/Frame";
import { Gallery } from "../gallery/Gallery";
import type { Opener } from "../loading/opener";
import { LeaveButton } from "../walk/Walk";

/** The frame, to sit in another site's page. `site` is the address of the whole of Levelscope. */
export function Embedded({ engine, layout, opener, site }: Parts & { opener: Opener; site: string }) {
  if (crash.value !== null) return <p role="alert">Levelscope has stopped: {crash.value}</p>;

  const update = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) => {
    currentTarget.href = `${site}#${engine.link() ?? ""}`;
  };
  // Until the reader has clicked into it, the wheel scrolls the page that they are reading.
  const passWheel = (event: WheelEvent & { currentTarget: Element }) => {
    if (!event.currentTarget.matches(":focus-within")) event.stopPropagation();
  };
  const caption = (
    <div class="float bar title caption" data-covers="top">
      <strong class="grow">{engine.status.value?.title}</strong>
      {engine.status.value?.walk && <LeaveButton engine={engine} />}
      <a class="btn" href={site} target="_blank" rel="noreferrer" onPointerDown={update} onClick={update}>
        Open in Levelscope
      </a>
    </div>
  );
  return (
    <div class="embedded" onWheelCapture={passWheel}>
      <Frame engine={engine} layout={layout} opener={opener} start={caption} />
      <Gallery engine={engine} opener={opener} />
      <WantedDialog engine={engine} opener={opener} />
      <GameFilesDialog engine={engine} opener={opener} />
    </div>
  );
}
