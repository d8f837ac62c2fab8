/** The shapes that cross between Python, the worker and the page. JSDoc refers to them by name. */

type Numbers = number[] | Float64Array | Float32Array | Int32Array;
type Spot = [number, number];
/** Left, right, bottom, top, in the user's units. */
type Box = [number, number, number, number];
type Children = import("preact").ComponentChildren;
// biome-ignore lint/suspicious/noExplicitAny: kernellab/lab/settings.py declares each one's type
type Settings = Record<string, any>;

// Put in by the build.
declare const RUNTIME: Runtime;
declare const WORKER_URL: string;
declare const FORMULAS: Record<string, string>;
declare const DEPLOYMENT: { version: string; files: Record<string, string> };

type Download = { name: string; bytes: number };
type Runtime = {
  wasm: Download;
  stdlib: Download;
  packages: Download;
  loader: string;
  glue: string;
  lock: object;
};
type Progress = { stage?: string; share?: number; steps?: number };

type Setting = {
  key: string;
  label: string;
  kind: "choice" | "number" | "integer" | "switch" | "text";
  default: string | number | boolean;
  stage: "data" | "model" | "lift" | "page";
  help: string;
  low: number;
  high: number;
  step: number;
  choices: Record<string, string>;
  kernels: string[];
  datasets: string[];
  infinite: boolean;
};

type Points = {
  ids: Numbers;
  xy: Numbers;
  labels: Numbers;
  test_xy: Numbers;
  test_labels: Numbers;
  axes: [string, string];
  classes: [string, string];
  credit: string;
  box: Box;
  unit: number;
  equal_scale: boolean;
  standardized: boolean;
  next_id: number;
};
type Field = { values: Float32Array; size: number; box: Box };
/** Enough of a model to draw it. A role is 0, 1 for a free support vector, or 2 at the bound. */
type Fit = { field: Field; roles: Numbers; psd?: boolean };
type Model = Fit & {
  alpha: Numbers;
  f: Numbers;
  has_margin: boolean;
  readouts: Record<string, { value?: number; text: string }>;
  notices: { text: string; fix?: { label: string; set: Settings } }[];
};
type Lift = {
  view: string;
  points: Numbers;
  sheet: Numbers;
  size: number;
  axes: string[];
  normal: number[];
  offset: number;
  slab: number;
  across: number[];
  exact: boolean;
  note: string;
  keys: string[];
  options: { key: string; label: string; clashes: string[] }[];
};
type Snapshot = {
  settings: Settings;
  dragging?: boolean;
  points?: Points;
  model?: Model;
  lift?: Lift;
  problem?: string;
  position?: number;
};

type Scenario = {
  id: string;
  title: string;
  goal: string;
  notes: string;
  minutes: number;
  in_lesson: boolean;
  hide: string[];
  lock: string[];
  source: string;
  settings: Settings;
  points: Points;
  prompt: {
    kind: "choice" | "number" | "sketch";
    question: string;
    options: { id: string; text: string }[];
    unit: string;
    sketch: boolean;
  };
  packed?: string;
};
type Evidence = {
  id: string;
  label: string;
  set: Settings;
  readouts: { label: string; text: string }[];
  points: Points;
  model?: Fit;
  heights?: Numbers;
  cut?: number;
};
type Reveal = {
  verdict: { correct?: boolean; given: string; expected: string; reply: string };
  text: string;
  failed_claims: string[];
  cases: Evidence[];
  opening: Settings;
  steps: { text: string; set: Settings; spotlight: string }[];
};
/** One entry of an answer record. */
type Answer = {
  scenario: string;
  source: string;
  seed: number;
  answer: string | number | null;
  sketch: Spot[][];
  confidence: string;
  reflection: string;
  answered: string;
};

/** The part of a link that is not settings. `custom` is a whole scenario, packed. */
type Route = { scenario: string; custom: string; lesson: string; homework: string; step: number };

/** Maps the user's units to a rectangle of CSS pixels. */
type Frame = {
  x: import("d3-scale").ScaleLinear<number, number>;
  y: import("d3-scale").ScaleLinear<number, number>;
  left: number;
  top: number;
  width: number;
  height: number;
};
type Stroke = { fill?: string; stroke?: string; width?: number; dash?: number[]; alpha?: number };
type Lettering = {
  fill: string;
  size: number;
  align?: "start" | "middle" | "end";
  /** In degrees, clockwise. */
  angle?: number;
  halo?: string;
  bold?: boolean;
};
/** What a picture is drawn with, so that the page, the PNG and the SVG share one drawing. */
type Pen = {
  path(d: string, style: Stroke): void;
  text(text: string, x: number, y: number, style: Lettering): void;
  image(image: HTMLCanvasElement, x: number, y: number, width: number, height: number): void;
  clipped(frame: Frame, draw: () => void): void;
};
