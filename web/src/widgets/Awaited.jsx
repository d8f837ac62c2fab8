import { engine } from "../worker/engine.js";

/** By a picture that was worked out beforehand, while Python is still on its way. */
export function Awaited() {
  const { state, progress } = engine.value;
  return state === "loading" ? (
    <span class="badge slow working">
      <progress aria-label="Loading Python" value={progress?.share} />
      Controls and dragging wait for Python
    </span>
  ) : null;
}
