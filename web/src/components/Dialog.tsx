import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  class?: string;
  /** A bare dialog draws its own heading and close button. */
  bare?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, class: extra = "", bare = false, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back only to a dialog that is closed, not to one that is removed.
    return () => queueMicrotask(() => before instanceof HTMLElement && before.focus());
  }, []);
  const closeOnBackdrop = ({ target, currentTarget, clientX, clientY }: PointerEvent) => {
    const box = target === currentTarget ? dialog.current?.getBoundingClientRect() : undefined;
    if (box && (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom)) onClose?.();
  };
  return (
    <dialog
      ref={dialog}
      class={`${bare ? "" : "form"} ${extra}`}
      aria-label={title}
      onClose={onClose}
      onCancel={(event) => !onClose && event.preventDefault()}
      onPointerDown={closeOnBackdrop}
    >
      {!bare && (
        <header class="h">
          <h2 class="grow">{title}</h2>
          {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
        </header>
      )}
      {children}
    </dialog>
  );
}
