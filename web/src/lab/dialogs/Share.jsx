/** The current link: as text, as a QR code, and as a snippet for a course page. */

import { useState } from "preact/hooks";
import { encode } from "uqr";
import { Unfit } from "../../course/author/Unfit.jsx";
import { saveState } from "../../files/state-file.js";
import { DEFAULTS, differences } from "../../state/catalogue.js";
import { withEmbedding } from "../../state/embedding.js";
import { exerciseName } from "../../state/exercise.js";
import { chapterStep, veiled } from "../../state/lesson.js";
import { address, FREE_PLAY, MAX_LINK_LENGTH, writeLink } from "../../state/link.js";
import { changes, fragment, route } from "../../state/place.js";
import { problemKind } from "../../state/problem.js";
import { settings } from "../../state/settings.js";
import { stage } from "../../state/stage.js";
import { Copyable } from "../../widgets/Copyable.jsx";
import { Dialog } from "../../widgets/Dialog.jsx";
import { Check } from "../../widgets/fields.jsx";

/** A denser code than this cannot be scanned from a seat. */
const MAX_CODE_LENGTH = 1800;

/** @param {{link: string}} props */
function QrCode({ link }) {
  if (link.length > MAX_CODE_LENGTH)
    return <p class="soft">This link is too long for a QR code that a phone could read.</p>;
  const { data, size } = encode(link, { border: 4 });
  const d = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="A QR code of the link">
      <path d={d} />
    </svg>
  );
}

/** Says so when a link will not open on anyone else's device. */
export function LocalWarning() {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return null;
  return (
    <p class="notice">
      <span>
        This address works only on this computer. For a class, publish the site with{" "}
        <code>kernellab build</code>, or run <code>kernellab serve --host 0.0.0.0</code> and open
        the lab at this computer’s network address.
      </span>
    </p>
  );
}

/** A link to the current figure alone, with its settings. There is none while the lab is veiled. */
function figureAlone() {
  const { scenario, custom, step, course, practice, exercise } = route.value;
  if (course || practice || exercise || exerciseName.value || problemKind.value) return "";
  if (chapterStep.value?.closing || stage.value === "none" || route.value.own) return "";
  if (veiled.value && !chapterStep.value) return "";
  const shown = ["lab", "cases"].includes(stage.value) ? "input" : stage.value;
  const place = chapterStep.value
    ? writeLink({ ...FREE_PLAY, scenario, custom, step }, changes.value)
    : writeLink(FREE_PLAY, { ...differences(settings.value, DEFAULTS), stage: shown });
  return withEmbedding(address(place), true);
}

/** @param {string} link */
function embedding(link, height = "800") {
  const allow = "fullscreen; clipboard-write";
  const attributes = { src: link, title: "kernellab", width: "100%", height, allow };
  return Object.assign(document.createElement("iframe"), attributes).outerHTML;
}

export function Share() {
  const [withState, setWithState] = useState(false);
  const { scenario, custom } = route.value;
  // Past the question, a scenario's settings show its answer to anyone who reads the link.
  const question = scenario || custom ? writeLink({ ...route.value, step: 0 }, {}) : fragment();
  const link = address(withState ? fragment() : question);
  const alone = figureAlone();
  return (
    <Dialog title="Share">
      {question !== fragment() && (
        <Check checked={withState} onChange={setWithState}>
          Include this step and the lab’s settings, which may give the answer away
        </Check>
      )}
      <Unfit>
        {link.length > MAX_LINK_LENGTH ? (
          <>
            <p>
              This state is too large to travel safely as a link. Save it as a file: dropping that
              on the lab restores all of it.
            </p>
            <button type="button" class="primary" onClick={saveState}>
              Save the state as a file
            </button>
          </>
        ) : (
          <>
            <QrCode link={link} />
            <Copyable label="Link" text={link} />
            <Copyable label="Snippet for a course page" text={embedding(link)} />
            {alone && alone.length <= MAX_LINK_LENGTH && (
              <Copyable label="Snippet for this figure alone" text={embedding(alone, "520")} />
            )}
            <p class="soft">
              {(scenario || custom) && !withState
                ? `The link opens this ${chapterStep.value ? "chapter" : "question"}.`
                : route.value.practice
                  ? "The link opens this very problem."
                  : "The link holds the settings and the points, your own table included."}{" "}
              It never holds your answers.
            </p>
            <LocalWarning />
          </>
        )}
      </Unfit>
    </Dialog>
  );
}
