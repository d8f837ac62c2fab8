/** PCA's components as small pictures, from which the one for the input space is chosen. */

import { componentImage } from "../../draw/component.js";
import { palette } from "../../draw/palette.js";
import { isLocked } from "../../state/lesson.js";
import { change, setting } from "../../state/settings.js";
import { wholePercent } from "./describe.js";
import { spotlightProps } from "./spotlight.js";

/** @param {{field: Field}} props */
function Picture({ field }) {
  const image = componentImage(field, palette.value, 0.85);
  /** @param {HTMLCanvasElement | null} canvas */
  const paint = (canvas) => void canvas?.getContext("2d")?.putImageData(image, 0, 0);
  return <canvas ref={paint} width={image.width} height={image.height} />;
}

/** @param {{components: Component[]}} props */
export const Components = ({ components }) => (
  <fieldset
    aria-label="Components, and their shares of the variance"
    disabled={isLocked("component")}
    {...spotlightProps("component", "datasets components")}
  >
    {components.map(({ field, share }, k) => (
      <label key={k}>
        <input
          type="radio"
          name="component-picture"
          checked={setting("component") === k + 1}
          onChange={() => change({ component: k + 1 })}
        />
        {field && <Picture field={field} />}
        <span>
          <strong>{k + 1}</strong>
          {share !== undefined && `: ${wholePercent(share)}`}
        </span>
      </label>
    ))}
  </fieldset>
);
