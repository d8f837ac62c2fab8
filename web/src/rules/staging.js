/** What goes on the stage, as pure functions. "lab" is no stage at all: the whole lab shows. */

/** What a guided step can point at in each panel. */
export const IN_FEATURE_PANEL = ["feature-space", "lift", "view", "axes", "edge"];
const IN_INPUT_PANEL = ["input-space", "edits", "test_points"];

/**
 * The projector's choice for a guided step. Unlifted, the feature space is only a tilted copy of
 * the input space, so it stays off the stage unless the step points at it.
 * @param {Pick<StepData, "set" | "spotlight">} step @param {Settings} base the scenario's settings
 */
export function stageForStep({ set, spotlight }, base) {
  const { tab, lift, edge } = { ...base, ...set };
  if (IN_FEATURE_PANEL.includes(spotlight)) return "feature";
  if (IN_INPUT_PANEL.includes(spotlight)) return lift || edge ? "both" : "input";
  if (spotlight === "inputs") return set.tab ?? "cost";
  if (set.tab || spotlight === "tab") return tab;
  return lift || edge ? "feature" : "input";
}

/**
 * The stage that was asked for, or the input space where that one has nothing that it may show.
 * @param {string} wanted
 * @param {{veiled: boolean, hasViews: boolean, hasCases: boolean, tabs: string[]}} now
 */
export function allowedStage(wanted, { veiled, hasViews, hasCases, tabs }) {
  if (wanted === "lab") return wanted;
  const open = [...(hasViews ? ["feature", "both"] : []), ...(hasCases ? ["cases"] : []), ...tabs];
  return !veiled && open.includes(wanted) ? wanted : "input";
}
