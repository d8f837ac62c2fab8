/**
 * What a figure of the course is drawn on. All of its look is in attributes, so that the same
 * drawing serves the page and a saved picture.
 */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { FONT, LIGHT } from "../../draw/palette.js";
import VIEWS from "../../generated/figures.js";
import { FIGURES } from "../../state/catalogue.js";
import { lit, scene } from "../../state/lesson.js";

/**
 * @typedef {object} Paper
 * @property {string} name of the figure
 * @property {number} em the size of its lettering, which marks and lines scale with
 * @property {import("../../draw/palette.js").Palette} colours
 * @property {boolean} [isLive] false in a saved picture, which has no handles
 */
const PAPER = createContext(/** @type {Paper} */ ({ name: "", em: 14, colours: LIGHT }));
export const usePaper = () => useContext(PAPER);

/** Sets "currentColor" for all within an element. Preact's types lack the attribute. @param {string} color */
export const inked = (color) => ({ color });

/** @param {string} name */
export const viewOf = (name) =>
  /** @type {Record<string, FigureView<FigureData>>} */ (/** @type {unknown} */ (VIEWS))[name];

/** Whether the step shows this part. @param {string} part */
export const shows = (part) => !!scene.value?.show.includes(part);
/** Whether the step lets the student move this setting. @param {string} key */
export const offers = (key) => !!scene.value?.controls.includes(key);

/** @param {Paper & {label: string, width: number, height: number, children: Children}} props */
export function Svg({ label, width, height, children, ...paper }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing that holds its own handles
    <svg
      width={width}
      height={height}
      role="group"
      aria-label={label}
      {...inked(paper.colours.ink)}
      fill="none"
      font-family={FONT}
      font-size={paper.em}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <PAPER.Provider value={paper}>{children}</PAPER.Provider>
    </svg>
  );
}

/** @param {Paper & {data: FigureData, settings: Settings, width: number, height: number}} props */
export function Sheet({ data, settings, ...rest }) {
  const [{ View }, { width, height }] = [viewOf(rest.name), rest];
  return (
    <Svg label={FIGURES[rest.name].label} {...rest}>
      <View data={data} settings={settings} room={{ left: 0, top: 0, width, height }} />
    </Svg>
  );
}

/**
 * Marks that a step can show, and a term can light. Within it, "currentColor" is the part's tone.
 * @param {{name: string, children: Children}} props
 */
export function Part({ name, children }) {
  const { name: figure, colours, isLive } = usePaper();
  if (!shows(name)) return null;
  const tones = {
    ink: colours.ink,
    purple: colours.accent,
    green: colours.good,
    red: colours.bad,
    blue: colours.negative,
    orange: colours.positive,
  };
  const state = isLive && lit.value === name ? "part lit" : "part";
  return (
    <g class={state} data-name={name} {...inked(tones[FIGURES[figure].parts[name]])}>
      {children}
    </g>
  );
}
