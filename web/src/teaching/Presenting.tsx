import { ArrowLeft, ArrowRight, X } from "lucide";
import type { Presentation } from "../../generated/types";
import { useListener } from "../components/hooks";
import { Icon } from "../components/Icon";
import { IconButton } from "../components/IconButton";
import type { Engine } from "../engine";
import { nameOf } from "../input/keys";
import { TextView } from "../sheet/TextView";
import { GO_BACK, GO_ON, present } from "./offers";

/** A presenter's remote sends the page keys. */
const ONWARD_KEYS = [" ", "ArrowRight", "PageDown"];
const BACKWARD_KEYS = ["ArrowLeft", "PageUp"];

/** The caption and the keys of Present mode, in place of the transport. */
export function Presenting({ engine, presentation }: { engine: Engine; presentation: Presentation }) {
  const onKey = (event: KeyboardEvent) => {
    const name = nameOf(event);
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea, dialog *");
    if (isTyping) return;
    if (ONWARD_KEYS.includes(name)) engine.send(GO_ON);
    else if (BACKWARD_KEYS.includes(name)) engine.send(GO_BACK);
    else if (name === "Escape") engine.send(present(false));
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  useListener("keydown", onKey, { capture: true });
  return (
    <section class="float narration" aria-label="Presentation" data-covers="bottom">
      <p class="grow" role="status">
        {presentation.caption ? (
          <TextView text={presentation.caption} send={(command) => engine.send(command)} />
        ) : (
          <span class="muted">{engine.status.value?.lesson ? "Space goes on." : "Click a switch. Space goes on."}</span>
        )}
      </p>
      <IconButton icon={ArrowLeft} label="Go back" onClick={() => engine.send(GO_BACK)} />
      <button type="button" class="btn primary" onClick={() => engine.send(GO_ON)}>
        Go on <Icon of={ArrowRight} />
      </button>
      <IconButton icon={X} label="Stop presenting" onClick={() => engine.send(present(false))} />
    </section>
  );
}
