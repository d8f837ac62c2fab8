import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../state/screen.js";
import { IconButton } from "./Icon.jsx";
import { MessageSlot } from "./Messages.jsx";

export function closeDialog() {
  dialog.value = "";
}

/** Returns the ref for a modal <dialog>, which is open for as long as it is rendered. */
export function useModal() {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const [element, opener] = [ref.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return ref;
}

/** @param {{title: string, children: Children}} props */
export function Dialog({ title, children }) {
  const ref = useModal();
  return (
    <dialog
      ref={ref}
      aria-label={title}
      data-place="dialog"
      onCancel={(event) => event.target === ref.current && closeDialog()}
    >
      <div class="heading">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={closeDialog} />
      </div>
      {children}
      <MessageSlot name="dialog" />
    </dialog>
  );
}
