/**
 * Every move through a lesson, as a pure function from a place and an event to the next place.
 *
 * A step's settings come from running the model, so they are not known when the step is asked for.
 * The place then says which step it is `awaiting`, until the event "revealed" brings them.
 */

/**
 * @typedef {object} Place
 * @property {Route} route
 * @property {Settings} changes to the scenario's settings, or to the defaults in free play
 * @property {number} [awaiting] the step whose settings the model has yet to give
 * @property {boolean} [isPartOfQuestion] whether an open question's own controls made these changes
 * @property {{step: number, changes: Settings}} [resume] where a link pointed, for after the verdict
 *
 * @typedef {object} Lesson what is known of the scenarios
 * @property {string} id of the current one
 * @property {string[]} sequence the ids that Next leads through
 * @property {string[]} unfinished those that homework still needs an answer to
 * @property {boolean} shownUnanswered whether the answer was shown to a class, with none given
 * @property {Pick<RevealData, "opening" | "steps">} [reveal]
 *
 * @typedef {{type: "open", id: string, step?: number, within?: Route}
 *   | {type: "goTo", index: number}
 *   | {type: "set", changes: Settings, anchor: Settings}
 *   | {type: "answer" | "revealed" | "forward" | "skip" | "backward" | "askAgain" | "switchStudent"}} LessonEvent
 *
 * @typedef {object} Move
 * @property {Place} place
 * @property {boolean} [replaces] whether it takes the place of this step for Back
 * @property {boolean} [forgets] whether the answer is taken back
 */

/** The stage says how to look, and not at what. @param {Settings} changes */
const namesNoSettings = ({ stage, ...rest }) => !Object.keys(rest).length;

/** Where a link leads. One to a scenario that names no settings means those of its step.
 * @param {Route} route @param {Settings} changes @returns {Place} */
export function arrive(route, changes) {
  const inScenario = route.scenario || route.custom;
  return {
    route,
    changes,
    ...(inScenario && namesNoSettings(changes) && { awaiting: route.step }),
  };
}

/** @param {Lesson} lesson @param {number} step */
const settingsAt = ({ reveal }, step) => reveal?.steps[step - 1]?.set ?? reveal?.opening ?? {};

/** Step 0 is the reveal itself. @param {Place} place @param {Lesson} lesson */
export const stepOf = ({ route }, { reveal }) => Math.min(route.step, reveal?.steps.length ?? 0);

/** The scenario after this one. Homework goes to the next unfinished one, round again if need be.
 * @param {Lesson} lesson @returns {string | undefined} */
export function following({ id, sequence, unfinished }) {
  const later = sequence.slice(sequence.indexOf(id) + 1);
  return (
    later.find((one) => unfinished.includes(one)) ??
    unfinished.find((one) => one !== id) ??
    later[0]
  );
}

/** The scenario before this one. @param {Lesson} lesson @returns {string | undefined} */
export const preceding = ({ id, sequence }) => sequence[sequence.indexOf(id) - 1];

/** @param {Place} place @param {Lesson} lesson @param {number} wanted
 * @param {Settings} [more] besides the step's own @returns {Place} */
function atStep({ route }, lesson, wanted, more = {}) {
  const step = Math.min(wanted, lesson.reveal?.steps.length ?? 0);
  return { route: { ...route, step }, changes: { ...settingsAt(lesson, step), ...more } };
}

/** @param {Route} within @param {string} id @returns {Move} */
const open = (
  { course, glossary, exercise, practice, review, stepId, ...within },
  id,
  awaiting = 0,
) => ({
  place: { route: { ...within, scenario: id, custom: "", step: 0 }, changes: {}, awaiting },
});

/** @param {Place} place */
const restart = ({ route }) => arrive({ ...route, step: 0 }, {});

/** @param {Place} place @param {Lesson} lesson @returns {Move | undefined} */
function forward(place, lesson) {
  const [step, next] = [stepOf(place, lesson), following(lesson)];
  if (!lesson.reveal) return undefined;
  if (place.resume) {
    const { step: wanted, changes } = place.resume;
    const there = atStep(place, lesson, wanted, changes);
    return { place: namesNoSettings(changes) ? there : { ...there, changes } };
  }
  if (step < lesson.reveal.steps.length) return { place: atStep(place, lesson, step + 1) };
  return next ? open(place.route, next) : undefined;
}

/** @param {Place} place @param {Lesson} lesson @returns {Move | undefined} */
function backward(place, lesson) {
  const [step, previous] = [stepOf(place, lesson), preceding(lesson)];
  if (step) return { place: atStep(place, lesson, step - 1) };
  if (lesson.shownUnanswered) return { place: restart(place), forgets: true };
  return previous ? open(place.route, previous, Infinity) : undefined;
}

/** @param {Place} place @param {Lesson} lesson @param {LessonEvent} event @returns {Move | undefined} if it moves */
export function transition(place, lesson, event) {
  const { route, changes, awaiting, resume } = place;
  switch (event.type) {
    case "open":
      return open(event.within ?? route, event.id, event.step);
    case "answer": {
      // The verdict always comes first, wherever in the scenario the link pointed.
      const later = { ...restart(place), resume: { step: route.step, changes } };
      return { place: route.step ? later : arrive(route, changes), replaces: true };
    }
    case "revealed":
      if (awaiting === undefined || !lesson.reveal) return undefined;
      return {
        place: { ...atStep(place, lesson, awaiting, changes), ...(resume && { resume }) },
        replaces: true,
      };
    case "set": {
      // With no settings in it, the link would mean the step's own.
      const own = Object.keys(settingsAt(lesson, route.step));
      const isUndone = namesNoSettings(event.changes) && own.some((key) => !(key in event.changes));
      return {
        place: {
          route,
          changes: isUndone ? { ...event.anchor, ...event.changes } : event.changes,
          ...(resume && { resume }),
        },
      };
    }
    case "forward":
      return forward(place, lesson);
    case "backward":
      return backward(place, lesson);
    case "askAgain":
      return { place: restart(place), forgets: true };
    case "switchStudent":
      return route.lesson ? open(route, lesson.sequence[0]) : { place: restart(place) };
  }
}
