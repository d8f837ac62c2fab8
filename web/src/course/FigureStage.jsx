/** One of the course's figures on the stage, with its readings and controls under it. */

import { useRef } from "preact/hooks";
import { palette } from "../draw/palette.js";
import { StepControls } from "../lab/panels/Sidebar.jsx";
import { SceneView } from "../scene/SceneView.jsx";
import { FIGURES } from "../state/catalogue.js";
import {
  drawn,
  figureName,
  figurePending,
  figureProblem,
  figureProgress,
  HANDLE_INPUT,
} from "../state/figure.js";
import { hasData, highlighted, scene } from "../state/lesson.js";
import { Awaited } from "../widgets/Awaited.jsx";
import { useSize } from "../widgets/canvas.js";
import { Problem, Working } from "../widgets/fields.jsx";
import { MessageSlot } from "../widgets/Messages.jsx";
import { engine, isAhead } from "../worker/engine.js";
import { FigureVersions } from "./FigureVersions.jsx";
import { FigurePad, FigureTable, FigureTextBox } from "./FigureWidgets.jsx";
import { HIGHLIGHT_HANDLERS, toneOf } from "./Prose.jsx";

/** The scene to show. The last step's stays until this step's arrives, so that one can move into
 * the other. `step` changes when the marks should glide. */
function useShown() {
  const kept = useRef(/** @type {{shown?: DrawnScene, step?: string}} */ ({})).current;
  const now = drawn.value;
  if (figureProblem.value || !hasData.value) kept.shown = undefined;
  else if (now && now !== kept.shown) {
    kept.step = JSON.stringify([scene.value, now.text_box?.text]);
    kept.shown = now;
  }
  return { ...kept, isStale: !now };
}

function Picture() {
  const [ref, { width, height, lettering }] = useSize();
  const { shown, step, isStale } = useShown();
  const isWaiting = isStale || isAhead.value;
  return (
    <div ref={ref} class={shown?.is_split ? "sheet split" : "sheet"} aria-busy={isStale && !!shown}>
      {shown && width > 20 && height > 20 && (
        <SceneView
          scene={shown}
          width={width}
          height={height}
          em={1.2 * lettering}
          colours={palette.value}
          highlighted={highlighted.value}
          step={step}
          input={{ ...HANDLE_INPUT, isWaiting }}
        />
      )}
      {isStale && figurePending.value && (!shown || engine.value.state !== "live") && (
        <Working label="Drawing" progress={engine.value.progress ?? figureProgress.value} />
      )}
      {isAhead.value && !!scene.value?.controls.length && <Awaited />}
      <Problem error={figureProblem.value} />
    </div>
  );
}

function Readings() {
  const readings = useShown().shown?.readings ?? [];
  return (
    <dl class="readings">
      {readings.map(({ part, label, text, value }) => (
        <div key={part} data-part={part} class={highlighted.value === part ? "highlighted" : ""}>
          <dt>{label}</dt>
          <dd data-tone={toneOf(part)}>
            <output name={part} aria-label={label} aria-live="off" data-value={`${value ?? ""}`}>
              {text}
            </output>
          </dd>
        </div>
      ))}
    </dl>
  );
}

const ShownPad = () => <FigurePad pad={useShown().shown?.drawing_pad} />;

const Remarks = () => <p class="remarks">{drawn.value?.remarks.join(" ")}</p>;

export function FigureStage() {
  if (!figureName.value) return null;
  return (
    <section id="figure" aria-label={FIGURES[figureName.value].description} data-place="figure">
      <div class="drawing" {...HIGHLIGHT_HANDLERS}>
        <ShownPad />
        <Picture />
        <FigureTable />
      </div>
      <Remarks />
      <div class="under" {...HIGHLIGHT_HANDLERS}>
        <div class="sidebar">
          <StepControls />
          <FigureTextBox />
        </div>
        <Readings />
        <FigureVersions />
      </div>
      <MessageSlot name="figure" />
    </section>
  );
}
