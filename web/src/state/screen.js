/** What is on this screen and not in the link. */

import { signal } from "@preact/signals";

/** The open dialog: share, export, teacher, grade, table, or none. */
export const dialog = signal("");
export const projector = signal(false);
export const authoring = signal(false);
/** A model that is kept beside the live one. */
export const pinned = signal(/** @type {Snapshot | undefined} */ (undefined));
/** Angles in degrees: round the vertical axis, and above the floor. */
export const HOME_VIEW = { turn: -24, tilt: 11 };
export const camera = signal(HOME_VIEW);
/** False once WebGL is found to be missing or lost. The edge-on view then takes over. */
export const hasWebGL = signal(true);
