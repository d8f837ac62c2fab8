/** Shows each message beside its control, or else at the top of the page. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isOffered } from "../state/lesson.js";
import { dismiss, messages } from "../state/messages.js";
import { remarks } from "../state/remarks.js";
import { dialog } from "../state/screen.js";
import { change } from "../state/settings.js";
import { engine, retry } from "../worker/engine.js";
import { Copyable } from "./Copyable.jsx";
import { Details, useInView } from "./fields.jsx";
import { IconButton } from "./Icon.jsx";

/** The names of the `Beside`s on the page. */
const places = signal(/** @type {string[]} */ ([]));

/** The place `at` if it is on the page, or else the fallback. @param {string} at @param {string} fallback */
const placeOf = (at, fallback) => (places.value.includes(at) ? at : fallback);

/** @param {{topic: string, message: import("../state/messages.js").Message}} props */
export function Message({ topic, message }) {
  const { text, action, copy, image, fault } = message;
  function act() {
    dismiss(topic);
    action?.run();
  }
  return (
    <div ref={useInView(text)} class="message">
      <p>{text}</p>
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
      {copy !== undefined && <Copyable label="The file’s text" text={copy} rows={3} />}
      {image && <img src={image} alt="The exported figure" />}
      <Details fault={fault} />
    </div>
  );
}

/** @param {{remark: import("../state/remarks.js").Remark}} props */
export function Remark({ remark: { text, fix, problem, isFresh } }) {
  const ref = useInView(isFresh);
  return (
    <div ref={ref} class={problem ? "notice refusal" : "notice"}>
      <p>{text}</p>
      {fix && Object.keys(fix.set).every(isOffered) && (
        <button type="button" onClick={() => change(fix.set)}>
          {fix.label}
        </button>
      )}
      <Details fault={problem?.fault} />
    </div>
  );
}

function Failed() {
  return (
    <div ref={useInView(true)} class="message">
      <p>
        {engine.value.reason} Your points and answers are safe. Check the connection and try again;
        if that fails, reload the page.
      </p>
      <button type="button" class="primary" onClick={retry}>
        Retry
      </button>
    </div>
  );
}

const hasFailed = computed(() => engine.value.state === "failed");

/**
 * The messages for one control, which has this name as its `data-place`. Those with no control on the
 * page go to "page", or to "dialog" while one covers it; and remarks on the model to "readouts".
 * @param {{name: string}} props
 */
export function MessageSlot({ name }) {
  useLayoutEffect(() => {
    places.value = [...places.peek(), name];
    return () => (places.value = places.peek().toSpliced(places.peek().indexOf(name), 1));
  }, [name]);
  const top = dialog.value ? "dialog" : "page";
  const ownMessages = Object.entries(messages.value).filter(
    ([, { at, field, staysBehind }]) =>
      !field &&
      (staysBehind ? placeOf(at === "dialog" ? "" : at, "page") : placeOf(at, top)) === name,
  );
  const ownRemarks = remarks.value.filter(({ at }) => placeOf(at, "readouts") === name);
  return (
    <div class="messages" role={name === "readouts" ? undefined : "alert"}>
      {name === top && hasFailed.value && <Failed />}
      {ownRemarks.map((remark, k) => (
        <Remark key={k} remark={remark} />
      ))}
      {ownMessages.map(([topic, message]) => (
        <Message key={topic} topic={topic} message={message} />
      ))}
    </div>
  );
}
