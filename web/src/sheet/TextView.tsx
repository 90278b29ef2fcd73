import type { RichText } from "../../generated/types";
import type { Send } from "./send";

export function TextView({ text, send }: { text: RichText; send: Send }) {
  return (
    <>
      {text.map(({ text, tone, command }, index) =>
        command ? (
          <button key={index} type="button" class={`mention ${tone}`} onClick={() => send(command)}>
            {text}
          </button>
        ) : (
          <span key={index} class={tone}>
            {text}
          </span>
        ),
      )}
    </>
  );
}

export function Swatch({ colour }: { colour: string | null }) {
  return colour === null ? null : <span class="swatch" style={{ backgroundColor: colour }} />;
}
