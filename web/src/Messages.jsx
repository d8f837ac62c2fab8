/** What the user must be told: on screen, and through a screen reader. */

import { announcement, dismiss, messages } from "./state/messages.js";
import { IconButton } from "./widgets/Icon.jsx";
import { engine, retry } from "./worker/engine.js";

export function Messages() {
  const { state, reason } = engine.value;
  return (
    <div class="messages" role="alert">
      {state === "failed" && (
        <div class="message">
          <p>
            {reason} Your points and answers are safe. Check the connection and try again; if that
            fails, reload the page.
          </p>
          <button type="button" class="primary" onClick={retry}>
            Retry
          </button>
        </div>
      )}
      {Object.entries(messages.value).map(([topic, { lines, action }]) => (
        <div key={topic} class="message">
          <p>{lines.join(" ")}</p>
          {action && (
            <button
              type="button"
              onClick={() => {
                dismiss(topic);
                action.run();
              }}
            >
              {action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}

export const Announcer = () => (
  <p id="announcer" class="unseen" aria-live="polite">
    {announcement.value}
  </p>
);
