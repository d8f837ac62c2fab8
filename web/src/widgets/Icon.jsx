import { classColour } from "../draw/classes.js";
import { classShape } from "../draw/marks.js";
import { palette } from "../draw/palette.js";

const PATHS = {
  move: "M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2",
  relabel: "M2 5h11l-3-3M14 11H3l3 3",
  delete: "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4",
  undo: "M6 2.5l-3.5 3.5L6 9.5M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 2.5l3.5 3.5L10 9.5M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  play: "M4.5 2.5l9 5.5-9 5.5z",
  pause: "M5 3v10M11 3v10",
  left: "M10 3L5 8l5 5",
  right: "M6 3l5 5-5 5",
  up: "M3 10l5-5 5 5",
  down: "M3 6l5 5 5-5",
  close: "M3.5 3.5l9 9M12.5 3.5l-9 9",
  maximise: "M9.5 2.5h4v4M13.5 2.5L9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4",
  restore: "M13.5 6.5h-4v-4M9.5 6.5L14 2M2.5 9.5h4v4M6.5 9.5L2 14",
  zoomIn: "M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M10.5 10.5l3.5 3.5M5 7h4M7 5v4",
  zoomOut: "M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M10.5 10.5l3.5 3.5M5 7h4",
};

/** @param {{name: keyof typeof PATHS}} props */
export function Icon({ name }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/**
 * @param {{icon: keyof typeof PATHS, label: string, pressed?: boolean}
 *   & import("preact").JSX.IntrinsicElements["button"]} props
 */
export function IconButton({ icon, label, pressed, ...rest }) {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

/**
 * Removes one item of a list, whose next then slides under the pointer and the focus. So a double
 * click or a held key removes only one, and the focus moves up when the last goes.
 * @param {{label: string, onClick: () => void, disabled?: boolean}} props
 */
export function RemoveButton({ label, onClick, disabled }) {
  /** @param {import("preact").TargetedMouseEvent<HTMLButtonElement>} event */
  function remove({ detail, currentTarget: button }) {
    if (detail > 1) return;
    const buttons = [...(button.closest("[data-list]")?.querySelectorAll("button") ?? [])];
    const removers = buttons.filter((one) => one.matches(".remove"));
    if (button === removers.at(-1))
      (removers.at(-2) ?? buttons.findLast((one) => one.matches(".add")))?.focus();
    onClick();
  }
  return (
    <IconButton
      icon="delete"
      class="tool remove"
      label={label}
      disabled={disabled}
      onClick={remove}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    />
  );
}

/** A class's mark, as the pictures draw it, or for 0 that of a point with no class. @param {{label: number}} props */
export function ClassMark({ label }) {
  return (
    <svg class="mark" viewBox="0 0 16 16" aria-hidden="true">
      <path
        d={classShape(label, 8, label === 1 ? 9 : 8, 4.5)}
        fill={classColour(palette.value, label)}
      />
    </svg>
  );
}
