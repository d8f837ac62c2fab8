import { Author } from "./author/Author.jsx";
import { Export } from "./dialogs/Export.jsx";
import { Grade } from "./dialogs/Grade.jsx";
import { Import } from "./dialogs/Import.jsx";
import { Share } from "./dialogs/Share.jsx";
import { Teacher } from "./dialogs/Teacher.jsx";
import { Header } from "./Header.jsx";
import { LessonBar } from "./lesson/LessonBar.jsx";
import { Announcer, Messages } from "./Messages.jsx";
import { FeaturePanel } from "./panels/FeaturePanel.jsx";
import { InputPanel } from "./panels/InputPanel.jsx";
import { Readouts } from "./panels/Readouts.jsx";
import { Sidebar } from "./panels/Sidebar.jsx";
import { stepIsInTab } from "./state/lesson.js";
import { offlineProblem } from "./state/offline.js";
import { authoring, dialog } from "./state/screen.js";
import { Tabs } from "./tabs/Tabs.jsx";

/** @type {Record<string, import("preact").FunctionComponent>} */
const DIALOGS = { share: Share, export: Export, teacher: Teacher, grade: Grade, table: Import };

function Extras() {
  const Open = DIALOGS[dialog.value];
  return (
    <>
      {authoring.value && <Author />}
      {Open && <Open />}
    </>
  );
}

export function App() {
  const tabsFirst = stepIsInTab.value;
  return (
    <>
      <div class="page">
        <Header />
        <main>
          <div class="screen">
            <Messages />
            <LessonBar />
            <div class={tabsFirst ? "stage tabs-first" : "stage"}>
              {tabsFirst && <Tabs />}
              <div class="bench">
                <InputPanel />
                <Sidebar />
              </div>
              <FeaturePanel />
              <Readouts />
            </div>
          </div>
          {!tabsFirst && <Tabs />}
          <Announcer />
        </main>
        <footer>
          Everything runs in this browser, and nothing is sent anywhere.{" "}
          <a href="licences.txt">Licences</a>
          {offlineProblem.value && <p id="not-stored">{offlineProblem}</p>}
        </footer>
      </div>
      <Extras />
    </>
  );
}
