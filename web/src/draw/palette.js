/** The pictures' colours. styles/base.css gives the page the same ones. */

import { signal } from "@preact/signals";

export const LIGHT = {
  negative: "#2563c9",
  positive: "#e0730f",
  ink: "#1b2230",
  soft: "#596273",
  line: "#d5d9e0",
  paper: "#ffffff",
  accent: "#8a2fb8",
  good: "#166b3a",
  bad: "#b3261e",
};
const DARK = {
  negative: "#6ea4ff",
  positive: "#ffa24a",
  ink: "#eceff4",
  soft: "#a5aebd",
  line: "#39414f",
  paper: "#191d25",
  accent: "#dba0ff",
  good: "#72d69a",
  bad: "#ff9d94",
};

/** @typedef {typeof LIGHT} Palette */

const dark = matchMedia("(prefers-color-scheme: dark)");
export const palette = signal(dark.matches ? DARK : LIGHT);
dark.addEventListener("change", () => {
  palette.value = dark.matches ? DARK : LIGHT;
});
// A canvas does not redraw its lettering when a font arrives.
document.fonts.addEventListener("loadingdone", () => {
  palette.value = { ...palette.value };
});

export const FONT = '"Inter Variable", system-ui, sans-serif';

/** Red, green and blue from 0 to 255. @param {string} hex */
export const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
