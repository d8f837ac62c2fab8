import { Author } from "./course/author/Author.jsx";
import { Closing } from "./course/Closing.jsx";
import { Contents } from "./course/Contents.jsx";
import { Fetching } from "./course/Fetching.jsx";
import { FigureStage } from "./course/FigureStage.jsx";
import { Glossary } from "./course/Glossary.jsx";
import { liveCaseName, Showcase } from "./course/lesson/Evidence.jsx";
import { LessonBar } from "./course/lesson/LessonBar.jsx";
import { OwnPicture } from "./course/OwnPicture.jsx";
import { Teacher } from "./course/Teacher.jsx";
import { Tally } from "./course/votes/Tally.jsx";
import { Header } from "./Header.jsx";
import { Bank } from "./homework/Bank.jsx";
import { Exercise } from "./homework/exercise/Exercise.jsx";
import { Grade } from "./homework/Grade.jsx";
import { Calculation } from "./homework/problems/Calculation.jsx";
import { Export } from "./lab/dialogs/Export.jsx";
import { Import } from "./lab/dialogs/Import.jsx";
import { Share } from "./lab/dialogs/Share.jsx";
import { FeaturePanel } from "./lab/panels/FeaturePanel.jsx";
import { InputPanel } from "./lab/panels/InputPanel.jsx";
import { useStageFocus } from "./lab/panels/Maximise.jsx";
import { PredictionPanel } from "./lab/panels/PredictionPanel.jsx";
import { Readouts } from "./lab/panels/Readouts.jsx";
import { Sidebar } from "./lab/panels/Sidebar.jsx";
import { Tabs } from "./lab/tabs/Tabs.jsx";
import { IN_FEATURE_PANEL } from "./rules/staging.js";
import { closing } from "./state/closing.js";
import { fetchChapters } from "./state/course-files.js";
import { IS_EMBEDDED, withEmbedding } from "./state/embedding.js";
import { hasPredictions } from "./state/evaluation.js";
import { exerciseName } from "./state/exercise.js";
import {
  asked,
  chapterArrival,
  guided,
  lessonProblem,
  neededParts,
  scenario,
  scene,
  spotlight,
} from "./state/lesson.js";
import { address } from "./state/link.js";
import { announcement } from "./state/messages.js";
import { offlineProblem } from "./state/offline.js";
import { ASSIGNMENT } from "./state/package.js";
import { fragment, route } from "./state/place.js";
import { problemKind } from "./state/problem.js";
import { authoring, dialog, layout } from "./state/screen.js";
import { hasViews } from "./state/settings.js";
import { isStaged, stage } from "./state/stage.js";
import { MessageSlot } from "./widgets/Messages.jsx";

/** @type {Record<string, import("preact").FunctionComponent>} */
const DIALOGS = {
  share: Share,
  export: Export,
  teacher: Teacher,
  grade: Grade,
  bank: Bank,
  table: Import,
};

function Extras() {
  const Open = DIALOGS[dialog.value];
  return (
    <>
      {authoring.value && <Author />}
      {Open && <Open />}
    </>
  );
}

/** The parts stand in the order in which they are seen, so that Tab follows the eye.
 * @param {{tabsFirst: boolean}} props */
function Parts({ tabsFirst }) {
  const [feature, readouts] = [
    hasPredictions.value ? (
      <PredictionPanel key="predictions" />
    ) : (
      hasViews.value && <FeaturePanel key="feature" />
    ),
    <Readouts key="readouts" />,
  ];
  const [input, sidebar] = [<InputPanel key="input" />, <Sidebar key="sidebar" />];
  if (stage.value === "figure") return <FigureStage />;
  if (scene.value?.picture) return <OwnPicture picture={scene.value.picture} />;
  if (stage.value === "none") return null;
  if (stage.value === "cases")
    return [<Showcase key="cases" />, <Readouts key="readouts" about={liveCaseName()} />];
  if (isStaged.value) {
    const figures = { input: [input], feature: [feature], both: [input, feature] }[stage.value];
    return [...(figures ?? []), sidebar, readouts];
  }
  if (layout.value === "tablet")
    return tabsFirst ? [sidebar, input, feature, readouts] : [input, feature, readouts, sidebar];
  const bench = (
    <div key="bench" class="bench">
      {input}
      {sidebar}
    </div>
  );
  if (layout.value === "wide") return [bench, feature, readouts];
  // On a phone, what a guided step points at comes straight after its words.
  const featureFirst = IN_FEATURE_PANEL.includes(spotlight.value);
  return featureFirst ? [feature, bench, readouts] : [bench, readouts, feature];
}

const Announcer = () => (
  <p id="announcer" class="unseen" aria-live="polite">
    {announcement.value}
  </p>
);

function Lab() {
  const tabsFirst = !!guided.value?.set.tab;
  // An embedded figure keeps only its question, without which it could never be revealed.
  const hasWords = !IS_EMBEDDED || !!asked.value || !!lessonProblem.value || stage.value === "none";
  useStageFocus();
  return (
    <main class={isStaged.value ? "staged" : ""} data-stage={stage.value}>
      <div class="screen">
        <MessageSlot name="page" />
        {hasWords && <LessonBar />}
        <Tally />
        <div class={tabsFirst ? "stage tabs-first" : "stage"}>
          {tabsFirst && <Tabs />}
          <Parts tabsFirst={tabsFirst} />
        </div>
      </div>
      {!tabsFirst && <Tabs />}
      <Announcer />
    </main>
  );
}

const Course = () => (
  <main>
    <MessageSlot name="page" />
    {route.value.glossary ? <Glossary /> : <Contents />}
  </main>
);

const ChapterOnItsWay = () => (
  <main>
    <Fetching
      what="chapter"
      hasFailed={chapterArrival.value === "failed"}
      retry={() => fetchChapters(neededParts.value)}
    />
  </main>
);

function Main() {
  if (route.value.course) return <Course />;
  if (chapterArrival.value !== "arrived") return <ChapterOnItsWay />;
  if (scenario.value && closing.value)
    return <Closing key={scenario.value.id} chapter={scenario.value} closing={closing.value} />;
  if (problemKind.value) return <Calculation />;
  return exerciseName.value ? <Exercise /> : <Lab />;
}

const Embedded = () => (
  <div class="embedded">
    <Main />
    <footer>
      <a href={withEmbedding(address(fragment()), false)} target="_blank" rel="noreferrer">
        Open in kernellab
      </a>
    </footer>
  </div>
);

export function App() {
  if (IS_EMBEDDED) return <Embedded />;
  return (
    <>
      <div class="page">
        <Header />
        <Main />
        <footer>
          Everything runs in this browser, and{" "}
          {ASSIGNMENT ? "only your course is sent your answers" : "nothing is sent anywhere"}.{" "}
          <a href="licences.txt">Licences</a>
          {offlineProblem.value && <p id="not-stored">{offlineProblem}</p>}
        </footer>
      </div>
      <Extras />
    </>
  );
}
