/** Why this prediction, for an x that is drawn, typed or chosen, since no position can stand for it. */

import { computed } from "@preact/signals";
import { className } from "../../../draw/classes.js";
import { number } from "../../../format.js";
import { SETTINGS } from "../../../state/catalogue.js";
import { isHidden, isLocked, scene } from "../../../state/lesson.js";
import { settled } from "../../../state/live.js";
import { endGesture } from "../../../state/place.js";
import { selected } from "../../../state/selection.js";
import { change, setting } from "../../../state/settings.js";
import { isStaged } from "../../../state/stage.js";
import { Labelled, Problem } from "../../../widgets/fields.jsx";
import { Item } from "../../../widgets/Item.jsx";
import { MessageSlot } from "../../../widgets/Messages.jsx";
import { query } from "../../../worker/query.js";
import { spotlightProps } from "../../panels/spotlight.js";
import { about, LinkedPlot, useAnnotations } from "../linked.jsx";
import { Contributions, Decision, LISTED, Score, SumHeading } from "../votes.jsx";
import { ByCounting, ByMatching } from "./Matching.jsx";
import { clearPad, Pad } from "./Pad.jsx";

/** The setting that holds the student's own x. @type {Record<string, string>} */
export const OWN_X_SETTING = { images: "drawing", strings: "word" };

const given = computed(() => {
  const key = OWN_X_SETTING[settled.value?.points?.form ?? ""];
  return key ? setting(key).trim().normalize() : "";
});
const ballot = query("tab.vote", () => about({ text: given.value, ids: selected.value.slice(-1) }));

/** @param {{result: Ballot | undefined, points: PointsData}} props */
function Origin({ result, points }) {
  if (!result || result.source === "given") return null;
  const { source, number: id, label } = result;
  const own = points.classes.length ? className(points, label) : `y = ${number(label)}`;
  const which = source === "test" ? `a ${setting("held_out")} point` : `point ${id}`;
  return `Here x is ${which} (${own}). `;
}

/** @param {{result: Ballot | undefined, points: PointsData}} props */
function Drawn({ result, points }) {
  const disabled = isLocked("drawing") || isHidden("drawing");
  const example = result?.source === "given" ? [] : result?.item?.pixels;
  return (
    <div data-place="drawing" {...spotlightProps("drawing", "own")}>
      <div class="row">
        <h3>{disabled ? "The digit x" : "Draw a digit x"}</h3>
        {!disabled && (
          <button type="button" disabled={!setting("drawing")} onClick={() => clearPad("drawing")}>
            Clear
          </button>
        )}
      </div>
      <Pad name="drawing" side={points.items?.side ?? 0} example={example} disabled={disabled} />
      <p class="soft">
        <Origin result={result} points={points} />
        {!disabled && "Draw yours from the top edge to the bottom, as these were."}
      </p>
      <MessageSlot name="drawing" />
    </div>
  );
}

/** @param {{result: Ballot | undefined, points: PointsData}} props */
const Typed = ({ result, points }) => (
  <div data-place="word" {...spotlightProps("word", "row typed")}>
    <Labelled label={setting("dataset") === "towns" ? "Type a name x" : "Type a string x"}>
      <input
        type="text"
        name="word"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={SETTINGS.word.high}
        value={setting("word")}
        placeholder={result?.source === "given" ? "" : result?.item?.texts?.[0]}
        disabled={isLocked("word") || isHidden("word")}
        onInput={({ currentTarget }) => change({ word: currentTarget.value }, { ongoing: true })}
        onBlur={endGesture}
      />
    </Labelled>
    <span class="soft">
      <Origin result={result} points={points} />
    </span>
  </div>
);

/** @param {{stretches: string[]}} props */
const Shared = ({ stretches }) => (
  <bdi class="specimen">
    {stretches.map((text, k) => (k % 2 ? <mark key={k}>{text}</mark> : text))}
  </bdi>
);

/** @param {{points: PointsData}} props */
export function Ballot({ points }) {
  const { last } = ballot.value;
  // A reply about other data would be drawn with the wrong points.
  const isOfTheseData = ["dataset", "table"].every(
    (key) => last?.request.settings[key] === about({})?.settings[key],
  );
  const { result, error } = (isOfTheseData && last) || {};
  const { votes, stretches, matching } = result ?? {};
  const probe = /** @type {Point} */ (votes?.position);
  const highlighted = Array.from(votes?.ids.slice(0, LISTED) ?? []);
  useAnnotations(points.items ? { highlighted } : { probe, pulls: votes }, result);
  /** @param {number} id @param {number} k */
  const name = (id, k) =>
    stretches ? (
      <Shared stretches={stretches[k]} />
    ) : (
      <>
        <Item items={points.items} row={points.ids.indexOf(id)} />{" "}
        {points.items ? id : `point ${id}`}
      </>
    );
  return (
    <div class="ballot" data-form={points.form}>
      {points.form === "images" && <Drawn result={result} points={points} />}
      {points.form === "columns" && <LinkedPlot />}
      <div class="votes">
        {points.form === "strings" && <Typed result={result} points={points} />}
        <SumHeading points={points} />
        {points.form === "columns" && (
          <p class="soft">
            <Origin result={result} points={points} />
            Click any point. The votes come from all {points.inputs} inputs.
          </p>
        )}
        <Problem error={error} />
        {votes && <Contributions result={votes} points={points} name={name} />}
        {votes && <Score result={votes} points={points} />}
        {stretches && (
          <p class="soft">
            The substrings shared with x are marked. The first support vector, z, is worked out in
            full.
          </p>
        )}
      </div>
      {votes?.decision && <Decision decision={votes.decision} points={points} />}
      {points.form === "images" && !isStaged.value && !points.pair && <LinkedPlot />}
      {matching && <ByMatching matching={matching} />}
      {matching && !scene.value && <ByCounting matching={matching} />}
    </div>
  );
}
