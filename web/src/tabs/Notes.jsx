import { scenario } from "../state/lesson.js";
import { Formula } from "../widgets/Formula.jsx";

const TRIES = [
  [
    "dataset=xor&noise=0.3&kernel=poly&degree=2&lift=1",
    "Lift XOR",
    "and find the one coordinate that parts it.",
  ],
  [
    "dataset=circles&noise=0&kernel=linear",
    "Give a line two rings.",
    "Its best effort is w = 0: no boundary at all.",
  ],
  [
    "dataset=moons&n=80&noise=0.35&kernel=rbf&gamma=8&C=0.1",
    "Raise C",
    "and watch the count at the bound fall, not rise.",
  ],
  [
    "dataset=moons&kernel=rbf&gamma=2&view=projection&lift=1",
    "Project RBF",
    "and find the free support vectors on the slab’s faces.",
  ],
  [
    "dataset=moons&kernel=formula&formula=abs(dot(x,z))&tab=matrix",
    "Write a kernel",
    "and look for a negative eigenvalue.",
  ],
];

export function Notes() {
  return (
    <div class="columns notes">
      <div>
        <h3>What this shows</h3>
        {scenario.value?.goal && (
          <p>
            <strong>This scenario’s goal.</strong> {scenario.value.goal}
          </p>
        )}
        <p>
          An SVM draws a flat boundary, but among features φ(x) of the points. Its best w is a
          weighted sum of the training points’ features, so the score needs only their inner
          products, k(x, z) = φ(x)·φ(z).
        </p>
        <Formula name="score" />
        <Formula name="expansion" />
        <p>
          Lifting bends the input plane into a sheet. A flat plane cuts the sheet, and that cut,
          laid flat again, is the curved boundary.
        </p>
      </div>
      <div>
        <h3>The dual and the kernel matrix</h3>
        <p>
          Training finds one α for each point. The data enter only through the n × n matrix K of
          kernel values.
        </p>
        <Formula name="dual" />
        <Formula name="box" />
        <p>
          At α = 0 a point has no say. Between 0 and C it lies on the margin. At C it lies on or
          inside the margin, or on the wrong side. The hard margin is C = ∞. Even the margin, 2/‖w‖,
          needs no features:
        </p>
        <Formula name="norm" />
      </div>
      <div>
        <h3>RBF never lifts</h3>
        <p>
          It is tempting to think that RBF first works out each point’s coordinates in some huge
          space. It cannot: its series has every degree, so there are infinitely many.
        </p>
        <Formula name="taylor" />
        <p>
          Training computes one exponential for each pair of points that it needs, and no
          coordinates. The lift is drawn afterwards, for you. With two inputs the trick saves a
          polynomial nothing; it pays when there are many.
        </p>
      </div>
      <div>
        <h3>Things to try</h3>
        <ul>
          {TRIES.map(([fragment, start, rest]) => (
            <li key={start}>
              <a href={`#${fragment}`} onClick={() => scrollTo(0, 0)}>
                {start}
              </a>{" "}
              {rest}
            </li>
          ))}
          <li>Delete a point with no ring. Then delete one with a ring.</li>
        </ul>
      </div>
    </div>
  );
}
