/** What is on this screen and not in the link. */

import { signal } from "@preact/signals";
import { kept } from "./storage.js";

/** The open dialog: share, export, teacher, grade, bank, table, or none. */
export const dialog = signal("");
export const projector = kept("projector", false);
export const authoring = signal(false);
/** Which of the three layouts of styles/small-screens.css is in force. */
export const layout = signal("");
const [phone, tablet] = [700, 1050].map((width) => matchMedia(`(max-width: ${width}px)`));
const measure = () => (layout.value = phone.matches ? "phone" : tablet.matches ? "tablet" : "wide");
phone.onchange = tablet.onchange = measure;
measure();
/** Angles in degrees: round the vertical axis, and above the floor. `scale` is the zoom, and `pan`
 * how far the middle has been moved right and down, in widths and heights of the picture. */
export const HOME_VIEW = { turn: -24, tilt: 11, scale: 1, pan: [0, 0] };
export const camera = signal(HOME_VIEW);
/** False once WebGL is found to be missing or lost. The edge-on view then takes over. */
export const hasWebGL = signal(true);
