import { type Extension, Prec } from '@codemirror/state';
import { EditorView, ViewPlugin } from '@codemirror/view';
import type { App } from '../model/app';
import type { TFile } from '../model/files';
import { EditorSuggest } from '../widgets/editor-suggest';
import type { Editor } from './editor';

/** Connects an editor to the suggesters that plugins have registered. */
export function suggestions(app: App, file: TFile, editor: () => Editor): Extension {
  const suggesters = () => [...app.editorSuggests].filter((each) => each instanceof EditorSuggest);
  const closeAll = () => suggesters().forEach((each) => each.close());

  return [
    EditorView.updateListener.of(({ view, docChanged, selectionSet }) => {
      if (!view.hasFocus || !selectionSet) return;
      const caret = docChanged && view.coordsAtPos(view.state.selection.main.head);
      if (!caret) return closeAll();
      for (const each of suggesters()) void each.offerAt(editor().api, file, view.dom.doc, caret);
    }),
    Prec.highest(
      EditorView.domEventHandlers({
        keydown: (event) => suggesters().some((each) => each.takeKey(event)),
        blur: closeAll,
      }),
    ),
    ViewPlugin.define(() => ({ destroy: closeAll })),
  ];
}
