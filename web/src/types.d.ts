/** The page's own shapes, which JSDoc refers to by name. Python's are in generated/contract.d.ts. */

type Numbers = number[] | Float64Array | Float32Array | Int32Array;
type Point = [number, number];
/** Left, right, bottom, top, in the user's units. */
type Box = [number, number, number, number];
type Children = import("preact").ComponentChildren;
// biome-ignore lint/suspicious/noExplicitAny: kernellab/lab/settings.py declares each one's type
type Settings = Record<string, any>;

// Put in by the build.
declare const RUNTIME: Runtime;
declare const WORKER_URL: string;
declare const TYPESETTER_URL: string;
declare const BOOK_SEARCH_URL: string;
declare const EXERCISES_URL: string;
declare const EXERCISE_STYLES: string;
declare const STUDENT_URL: string;
declare const STUDENT_FILES: string[];
declare const RUN_LIMITS: { seconds: number; bytes: number };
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
  /** Zips of the lab's later folders, by where Python looks for each. */
  folders: Record<string, Download>;
  /** Public datasets, by where Python looks for each. They are fetched when first chosen. */
  extracts: Record<string, Download>;
};

/** What a user can mend; or, with a `fault` (its traceback), what only the lab's authors can. */
type Failure = ErrorData & { fault?: string };
/** An update, with the settings that it is for. */
type Snapshot = Partial<Omit<Update, "problem">> & {
  settings: Settings;
  dragging?: boolean;
  problem?: Failure;
};

/** One entry of an answer record. */
type Answer = {
  scenario: string;
  /** The step that asks it, in a chapter. */
  step?: string;
  /** Its kind, if it is a generated problem. That has no source. */
  problem?: string;
  source: string;
  seed: number;
  answer:
    | string
    | number
    | null
    | { code: string; checks: Record<string, boolean>; slips?: string[] };
  sketch: Point[][];
  confidence: string;
  reflection: string;
  answered: string;
};

/** The part of a link that is not settings. `custom` is a whole scenario, packed. */
type Route = {
  scenario: string;
  custom: string;
  /** A teacher’s own scenario that is one part of the lesson: its id, a dot, and its packed text. */
  own?: string;
  lesson: string;
  homework: string;
  /** Counted from 1 in today's order; 0 is the start. A link names a chapter's step by its id. */
  step: number;
  /** The step's id, for a chapter that travels in the link and so is not known until it is opened. */
  stepId?: string;
  /** Whether it is the course's contents. */
  course?: boolean;
  /** With `course`: whether it is the glossary instead. */
  glossary?: boolean;
  /** With `practice`: whether it goes on through the kinds that the student got wrong. */
  review?: boolean;
  /** The chapters in `lesson` that are meant as release 22570c0 had them, separated by commas. */
  released?: string;
  /** The only steps that `lesson` sets of their chapters, as "slack/price", separated by commas. */
  steps?: string;
  /** The kinds of problem to practise, parted by commas, or "all". */
  practice?: string;
  /** The exercise that is open by itself, outside any lesson. */
  exercise?: string;
};
/** One question, under a name of its own: its scenario's id, and in a chapter its step's too. */
type Asked = Pick<ScenarioData, "id" | "source" | "questions">;

/** Maps the user's units to a rectangle of CSS pixels. */
type Frame = {
  x: import("d3-scale").ScaleLinear<number, number>;
  y: import("d3-scale").ScaleLinear<number, number>;
  left: number;
  top: number;
  width: number;
  height: number;
};
type Palette = typeof import("./generated/palette.js").LIGHT;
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
  clipped(frame: Omit<Frame, "x" | "y">, draw: () => void): void;
  /** For what is drawn the same whenever these inputs are. A canvas keeps the last as an image. */
  cached(inputs: unknown[], draw: (pen: Pen) => void): void;
};

type Rectangle = Omit<Frame, "x" | "y">;
type SceneMark = ScenePanel["marks"][number];

/** What the page needs of a kind of question. Python's table of kinds lists the files that give it. */
type QuestionKind = {
  /** In the editor: its name, the fields that a new one starts with, and their form. */
  label: string;
  fresh: object;
  Form: import("preact").FunctionComponent<{ words: Vocabulary }>;
  /** Where the student answers. What is typed or chosen there has the name "answer". */
  Input: import("preact").FunctionComponent<{
    question: QuestionData;
    typed: string;
    /** An option's words, as they are shown. */
    word: (option: OptionData) => Children;
  }>;
  /** The answer to record, or why there is none yet. */
  read(typed: string, sketch: Point[][]): { answer: Answer["answer"] } | { problem: string };
};
