import { engine } from "../worker/engine.js";

/** The badge on a precomputed picture, while Python is still loading. */
export function Awaited() {
  const { state, progress } = engine.value;
  return state === "loading" ? (
    <span class="badge slow working">
      <progress aria-label="Loading Python" value={progress?.share} />
      Controls and dragging wait for Python
    </span>
  ) : null;
}
