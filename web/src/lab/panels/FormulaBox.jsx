/** Where a kernel is written, with the position marked at which Python found fault with it. */

import { SETTINGS } from "../../state/catalogue.js";
import { figureName } from "../../state/figure.js";
import { dropFormula, formulaText, stopTyping, trial, typeFormula } from "../../state/formula.js";
import { isLocked } from "../../state/lesson.js";
import { isCurrent, snapshot } from "../../state/live.js";
import { endGesture } from "../../state/place.js";
import { setting } from "../../state/settings.js";
import { Details, useInView } from "../../widgets/fields.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { Term } from "../../widgets/Term.jsx";
import { spotlightProps } from "./spotlight.js";

/** For the course, whose student has yet to meet the rest. */
const PLAIN_HELP = "Use x and z; + - * / ^; and dot, norm, sqrt, abs, min and max.";

/** @param {{text: string, at?: number}} props */
export function Marked({ text, at }) {
  if (at === undefined) return null;
  const letters = [...text];
  return (
    <code>
      {letters.slice(0, at).join("")}
      <mark>{letters[at] ?? " "}</mark>
      {letters.slice(at + 1).join("")}
    </code>
  );
}

function Refusal() {
  const { last, pending } = trial.value;
  const ref = useInView(!!last?.error);
  // A link can set a formula that typing could not. The remark beside the box then says what is wrong.
  if (!last?.error)
    return (
      isCurrent.value && <Marked text={setting("formula")} at={snapshot.value?.problem?.position} />
    );
  return (
    <div ref={ref} class={pending ? "stale" : ""}>
      <Marked text={last.request.settings.formula} at={last.error.position} />
      {last.error.text}
      <Details fault={last.error.fault} />
      <p class="note">
        The lab still uses {setting("formula")}.{" "}
        <button type="button" onClick={dropFormula}>
          Go back to that
        </button>
      </p>
    </div>
  );
}

function finish() {
  stopTyping();
  endGesture();
}

export function FormulaBox() {
  const { label, help, high } = SETTINGS.formula;
  return (
    <div data-place="formula" {...spotlightProps("formula", "formula-box")}>
      <Term help={figureName.value ? PLAIN_HELP : help}>{label}</Term>
      <textarea
        name="formula"
        aria-label="Kernel formula"
        aria-describedby="formula-error"
        rows={2}
        maxLength={high}
        spellcheck={false}
        autocapitalize="off"
        disabled={isLocked("formula")}
        value={formulaText.value}
        onInput={(event) => typeFormula(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          finish();
        }}
        onBlur={finish}
      />
      <div id="formula-error" class="problem">
        <Refusal />
      </div>
      <MessageSlot name="formula" />
      <p class="note">
        Such as <code>(dot(x, z) + c)^d</code>
      </p>
    </div>
  );
}
