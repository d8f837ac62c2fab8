/** Watch SMO: the very steps that training took, to play, pause, step and scrub. */

import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { pairPoints } from "../../draw/classes.js";
import { clamp, number, plural } from "../../format.js";
import { SETTINGS } from "../../state/catalogue.js";
import { isLocked } from "../../state/lesson.js";
import { settled } from "../../state/live.js";
import { change, setting } from "../../state/settings.js";
import { Problem, Select, Working } from "../../widgets/fields.jsx";
import { IconButton } from "../../widgets/Icon.jsx";
import { Slider } from "../../widgets/Slider.jsx";
import { query } from "../../worker/query.js";
import { InputPlot } from "../panels/InputPlot.jsx";
import { about, PairNote, Rounded, useAnnotations } from "./linked.jsx";
import { Alphas, DualAndPrimal, Parabola } from "./training-charts.jsx";

/** @type {Record<string, string>} */
const JUMPS = {
  start: "Every α starts at 0, so there is no boundary yet. Press play.",
  newton: "A Newton step moves all the free α at once. Only the fast solver does this.",
  sample: "The fast solver starts a large problem from the solution to a sample of it.",
  pivot:
    "On many inputs the fast solver guesses which α are free, and solves for them all at once. Choose the simplified solver to watch pairs.",
  interior: "Pair steps were crawling, so the fast solver jumped by an interior-point method.",
};

/** @param {Moment} moment */
function narrate({ kind, moved, pair }) {
  if (!pair) return JUMPS[kind];
  const { before, after, clipped } = pair;
  const [i, j] = moved.map((id, k) => `point ${id}: ${number(before[k])} → ${number(after[k])}`);
  return `α of i, ${i}. α of j, ${j}. ${clipped ? "The top is outside the box, so the step is clipped." : "The top is inside the box."}`;
}

const run = computed(() => JSON.stringify(about({})));
/** The frame that was asked for, in one run. Another run starts from its beginning. */
const wanted = signal({ run: "", frame: 0 });
const position = computed(() => (wanted.value.run === run.value ? wanted.value.frame : 0));
const recording = query("tab.trace", () => about({}));
const moments = query(
  "tab.frame",
  () => recording.value.result && about({ frame: position.value }),
);

/** @param {{shown: Snapshot, points: PointsData}} props */
function Replay({ shown, points }) {
  const [[playing, setPlaying], frame] = [useState(false), position.value];
  const [{ result: trace, error, progress }, reply] = [recording.value, moments.value.last];
  const isOfThisRun = JSON.stringify({ settings: reply?.request.settings }) === run.value;
  const moment = isOfThisRun ? reply?.result : undefined;
  const last = trace ? trace.dual.length - 1 : 0;
  const pair = moment?.pair ? moment.moved : [];
  useAnnotations({ highlighted: pair, names: { [pair[0]]: "i", [pair[1]]: "j" } }, moment);

  /** @param {number} next frame @param {boolean} [plays] whether to play on from it */
  function goTo(next, plays = false) {
    wanted.value = { run: run.value, frame: clamp(next, 0, last) };
    setPlaying(plays);
  }

  // The first steps are slow enough to follow. Then it speeds up, so that long runs end.
  useEffect(() => {
    if (!playing || moment?.frame !== frame) return;
    const next = frame + 1 + Math.floor(frame / 60);
    const timer = setTimeout(() => goTo(next, next < last), Math.max(70, 700 * 0.85 ** frame));
    return () => clearTimeout(timer);
  }, [playing, frame, moment]);

  const failure = error ?? moments.value.error;
  if (failure) return <Problem error={failure} />;
  if (!trace || !moment) return <Working label="Recording" progress={progress} />;
  const [primal, dual] = [trace.primal[moment.frame], trace.dual[moment.frame]];
  return (
    <>
      <div class="row player">
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={() => goTo(frame === last ? 0 : frame, !playing)}
        />
        <IconButton icon="left" label="One step back" onClick={() => goTo(frame - 1)} />
        <IconButton icon="right" label="One step on" onClick={() => goTo(frame + 1)} />
        <Slider aria-label="Step" min={0} max={last} value={frame} onSlide={goTo} />
        <span id="frame">
          Step {number(moment.frame)} of{" "}
          {trace.complete ? number(last) : `the first ${number(last)}`}
        </span>
      </div>
      <div class="columns narrow">
        <div>
          <h3>The {points.form === "plane" ? "boundary" : "model"} so far</h3>
          <div class="figure short">
            <InputPlot label="The boundary so far" picture={{ points, model: moment }} />
          </div>
        </div>
        <div>
          <h3>This step</h3>
          {moment.pair && <Parabola pair={moment.pair} />}
          <p id="narration" aria-live={playing ? "off" : "polite"}>
            {narrate(moment)}
          </p>
        </div>
        <div>
          <h3>The alphas</h3>
          <Alphas moment={moment} points={points} C={shown.settings.C} />
          <p>{plural(moment.roles.filter(Boolean).length, "support vector")} so far.</p>
        </div>
        <div>
          <h3>The dual rises to meet the primal</h3>
          <DualAndPrimal trace={trace} frame={moment.frame} />
          <p>
            Dual <Rounded id="dual" value={dual} />, primal <Rounded id="primal" value={primal} />.{" "}
            {!trace.psd
              ? "This is not a kernel, so their meeting proves nothing."
              : "They meet only at the optimum."}
          </p>
        </div>
      </div>
    </>
  );
}

export default function Training() {
  const shown = settled.value;
  return (
    <>
      <div class="row">
        <Select
          label="Solver to watch"
          value={setting("solver")}
          options={SETTINGS.solver.choices}
          disabled={isLocked("solver")}
          onChange={(solver) => change({ solver })}
        />
        <span class="soft">
          SMO changes two multipliers at a time: it maximises the dual over them, and clips them to
          the range from 0 to C. {SETTINGS.solver.help}
        </span>
      </div>
      <PairNote />
      {shown?.points && <Replay key={run.value} shown={shown} points={pairPoints(shown.points)} />}
    </>
  );
}
