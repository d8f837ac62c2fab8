/** CodeMirror, for Python. Its look is in styles/exercise.css. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, countColumn, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const INDENT = 4;
const fromOutside = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<number>} */
const setErrorLine = StateEffect.define();

/** Marks the line that a traceback ends on, until the next edit. */
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(setErrorLine))?.value;
    if (line === undefined && !docChanged) return marks;
    if (!line || line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Spaces to the next stop, or with a selection, a level for all its lines. @param {EditorView} view */
function tab(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty) return indentMore(view);
  const column = countColumn(state.sliceDoc(state.doc.lineAt(head).from, head), INDENT);
  view.dispatch(state.replaceSelection(" ".repeat(INDENT - (column % INDENT))));
  return true;
}

/** Left to type over coloured text, Chromium adds an inline style, which the page's policy refuses.
 * @param {InputEvent} event @param {EditorView} view */
function typeOver(event, view) {
  const selection = getSelection();
  const range = selection?.type === "Range" && selection.getRangeAt(0);
  if (event.inputType !== "insertText" || !event.cancelable || !range) return false;
  // The page holds only the lines in sight, but the editor may not yet know of a new selection.
  if (view.state.selection.main.empty) {
    const anchor = view.posAtDOM(range.startContainer, range.startOffset);
    view.dispatch({
      selection: { anchor, head: view.posAtDOM(range.endContainer, range.endOffset) },
    });
  }
  const typing = { userEvent: "input.type", scrollIntoView: true };
  view.dispatch(view.state.replaceSelection(event.data ?? ""), typing);
  return true;
}

/**
 * @param {HTMLElement} parent
 * @param {{text: string, help: string, onEdit: (text: string) => void, onRun: () => void}} options
 *   `help` is the id of the words that say how to leave it by keyboard
 */
export function createEditor(parent, { text, help, onEdit, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      EditorView.lineWrapping,
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Shift-Enter", run },
        { key: "Tab", run: tab, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      history(),
      lineNumbers(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of(" ".repeat(INDENT)),
      EditorState.tabSize.of(INDENT),
      indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      errorLine,
      EditorView.contentAttributes.of({
        "aria-label": "Your Python",
        "aria-describedby": help,
        tabindex: "0",
      }),
      EditorView.domEventHandlers({
        // CodeMirror would put a dropped file's text in. No file may bring code here.
        drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
        beforeinput: typeOver,
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside)))
          onEdit(state.doc.toString());
      }),
    ],
  });
  return {
    /** As one step for Undo. @param {string} insert */
    show(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: [fromOutside.of(true), isolateHistory.of("full")],
      });
    },
    /** @param {number} line 0 for none */
    markError: (line) => view.dispatch({ effects: setErrorLine.of(line) }),
    /** For a keyboard that lacks these keys. @param {"indent" | "outdent" | "undo"} name */
    press(name) {
      ({ indent: indentMore, outdent: indentLess, undo })[name](view);
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
