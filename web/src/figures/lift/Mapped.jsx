/** Input space beside feature space, with one point that the student carries through both. */

import { circle } from "../../draw/marks.js";
import { number } from "../../format.js";
import { Handle, writeNumbers } from "../kit/Handle.jsx";
import { Label } from "../kit/marks.jsx";
import { place, split } from "../kit/Plot.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { FromAbove, Solid } from "./Solid.jsx";

/** A dot with its coordinates, which stay between `left` and `right`.
 * @param {{at: Spot, name: string, values: number[], left: number, right: number, isUnder?: boolean}} props */
function Named({ at, name, values, left, right, isUnder }) {
  const { em, colours } = usePaper();
  const text = `${name} = (${values.map((value) => number(Number(value.toFixed(2)))).join(", ")})`;
  const half = 0.26 * em * text.length;
  const x = Math.min(Math.max(at[0], left + half), right - half);
  return (
    <>
      <path
        d={circle(...at, em / 2.2)}
        fill="currentColor"
        stroke={colours.paper}
        stroke-width={2}
      />
      <Label at={[x, at[1] + (isUnder ? 1.6 : -1.6) * em]} text={text} bold />
    </>
  );
}

/** @param {{data: MappedData, room: Room}} props */
function View({ data: { solid, camera, probe, features, lifted_probe: lifted }, room }) {
  const [inputs, space] = split(room, room.width < room.height ? [4, 5] : [2, 3]);
  return (
    <>
      <FromAbove room={inputs} solid={solid} title="Input space">
        {(frame) => (
          <Part name="probe">
            <Named
              at={place(frame, probe)}
              name="x"
              values={probe}
              left={frame.left}
              right={frame.left + frame.width}
              isUnder={probe[1] > 0}
            />
            <Handle
              frame={frame}
              at={[probe[0], probe[1]]}
              name="probe"
              label="The point x"
              stride={0.1}
              to={(spot) => writeNumbers(spot, 2)}
            />
          </Part>
        )}
      </FromAbove>
      <Solid
        room={space}
        solid={solid}
        camera={camera}
        title="Feature space"
        axes={["x₁²", "√2 x₁x₂", "x₂²"]}
      >
        {(project) => (
          <Part name="probe">
            <Named
              at={project(lifted)}
              name="φ(x)"
              values={features}
              left={0}
              right={space.width}
            />
          </Part>
        )}
      </Solid>
    </>
  );
}

export default /** @satisfies {FigureView<MappedData>} */ ({ View });
