import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back only to a dialog that is closed, not to one that is removed.
    return () => queueMicrotask(() => before instanceof HTMLElement && before.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} onCancel={(event) => !onClose && event.preventDefault()}>
      <h2>{title}</h2>
      {children}
      {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
    </dialog>
  );
}
