/** The ideas behind the picture, with their formulas. */

import { hasManyClasses } from "../../draw/classes.js";
import { isOnLine } from "../../draw/graph.js";
import { scenario, spoils } from "../../state/lesson.js";
import { readLink } from "../../state/link.js";
import { settled } from "../../state/live.js";
import { go } from "../../state/place.js";
import { form, setting } from "../../state/settings.js";
import { Formula } from "../../widgets/Formula.jsx";
import { hasNotes, MachineNotes } from "./machine-notes.jsx";

const TRIES = [
  [
    "dataset=xor&noise=0.3&kernel=poly&degree=2&lift=1",
    "Lift XOR",
    "and find the one coordinate that separates the classes.",
  ],
  [
    "dataset=circles&noise=0&kernel=linear",
    "Try the linear kernel on two rings.",
    "The optimum is w = 0, with no boundary.",
  ],
  [
    "dataset=moons&n=80&noise=0.35&kernel=rbf&gamma=8&C=0.1",
    "Make C 100 times larger",
    "and watch the number of points with α = C fall.",
  ],
  [
    "dataset=moons&kernel=rbf&gamma=2&view=projection&lift=1",
    "Project RBF",
    "and find the points with 0 < α < C on the edges of the margin.",
  ],
  [
    "dataset=moons&kernel=formula&formula=abs(dot(x,z))&tab=matrix",
    "Write a kernel",
    "and look for a negative eigenvalue.",
  ],
];

/** @param {MouseEvent} event @param {string} fragment */
function follow(event, fragment) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { route, changes } = readLink(fragment);
  go(route, changes);
  scrollTo(0, 0);
}

/** A passage is hidden while a question is still to come on any measure that it `reveals`.
 * @param {{title: string, reveals: string[], children: Children}} props */
const Passage = ({ title, reveals, children }) =>
  spoils(reveals) ? null : (
    <div>
      <h3>{title}</h3>
      {children}
    </div>
  );

const REVEALED = {
  dual: ["shift", "kernel_cost", "at_bound", "support_vectors", "features_computed"],
  series: ["features_computed", "feature_dimension", "cost_ratio"],
  tries: ["axis_accuracy", "train_accuracy", "closed", "at_bound", "lowest_eigenvalue", "shift"],
};

export default function Notes() {
  if (hasNotes(setting("learner"))) return <MachineNotes learner={setting("learner")} />;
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
          An SVM separates the classes by a hyperplane in feature space. The feature map φ takes
          each point there, and the sign of the decision function f gives its class.
        </p>
        <Formula name="score" />
        <p>
          {form.value !== "plane"
            ? "These inputs cannot be drawn in one picture. But each point’s distance from the hyperplane, |f(x)|/‖w‖, needs only kernel values, so we can still draw a projection of feature space."
            : isOnLine(settled.value?.points)
              ? "The feature map bends the input line into a curve. A hyperplane can cross this curve several times, and each crossing is a threshold on the line."
              : "The feature map bends the input plane into a surface. The points where the hyperplane meets this surface form the curved decision boundary."}
        </p>
        {hasManyClasses(settled.value?.points) && (
          <p>
            An SVM separates only two classes. For more, one-vs-one trains an SVM for each pair, and
            they vote. One-vs-rest trains one for each class, and the highest decision function
            wins.
          </p>
        )}
        {spoils(Object.values(REVEALED).flat()) && (
          <p class="soft">
            More notes appear as the questions are answered. Free play has them all.
          </p>
        )}
      </div>
      <Passage title="The dual and the kernel matrix" reveals={REVEALED.dual}>
        <p>
          The best w is a weighted sum of the training points’ features, so the decision function
          needs only their inner products, k(x, z) = φ(x)·φ(z).
        </p>
        <Formula name="expansion" />
        <p>
          Training finds the Lagrange multipliers α by maximising the dual function, which is
          concave. It uses the points only through the n × n kernel matrix K.
        </p>
        <Formula name="dual" />
        <Formula name="box" />
        <p>
          A point with α = 0 adds nothing to f. A point with {"0 < α < C"} lies on an edge of the
          margin. A point with α = C lies on its edge or has slack. The hard margin is C = ∞. The
          width of the margin, 2/‖w‖, also needs no features:
        </p>
        <Formula name="norm" />
      </Passage>
      <Passage title="RBF computes no features" reveals={REVEALED.series}>
        <p>
          An RBF SVM does not compute each point’s features, and it could not. The kernel is a
          product of three factors. The Taylor series of the middle factor has a term of every
          degree, which gives infinitely many features.
        </p>
        <Formula name="factors" />
        <Formula name="taylor" />
        <p>
          Training computes one exponential for each pair of points that it needs, and no features.
          The lifted picture is computed afterwards, only for display.
        </p>
        <p>
          For one inner product, a polynomial kernel takes fewer multiplications than explicit
          features. But K needs less memory than the features only when a point has more features
          than there are points.
        </p>
      </Passage>
      <Passage title="Things to try" reveals={REVEALED.tries}>
        <ul>
          {TRIES.map(([fragment, start, rest]) => (
            <li key={start}>
              <a href={`#${fragment}`} onClick={(event) => follow(event, fragment)}>
                {start}
              </a>{" "}
              {rest}
            </li>
          ))}
          {form.value === "plane" && (
            <li>Delete a point with no ring. Then delete one with a ring.</li>
          )}
        </ul>
      </Passage>
    </div>
  );
}
