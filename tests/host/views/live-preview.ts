import { EditorState, type Extension, type Range, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { getFrontMatterInfo } from '../model/frontmatter';
import { type Section, splitSections } from '../model/sections';
import { CodeBlockWidget, type GetRenderContext, SectionWidget } from './block-widgets';
import { styleLine } from './inline-styles';

interface Preview {
  bodyStart: number;
  sections: Section[];
  /** Until the cursor is put somewhere, a block at the very top is drawn and not edited. */
  cursorPlaced: boolean;
  decorations: DecorationSet;
}

const codeLine = Decoration.line({ class: 'HyperMD-codeblock' });

function outline(doc: Text): Pick<Preview, 'bodyStart' | 'sections'> {
  const text = doc.toString();
  const bodyStart = getFrontMatterInfo(text).contentStart;
  return { bodyStart, sections: splitSections(text.slice(bodyStart)) };
}

function decorate(state: EditorState, preview: Omit<Preview, 'decorations'>, context: GetRenderContext): Preview {
  const { bodyStart, sections, cursorPlaced } = preview;
  const { main } = state.selection;
  const firstLine = state.doc.lineAt(bodyStart).number;
  const line = (number: number) => state.doc.line(firstLine + number);
  const editing = (from: number, to: number) => cursorPlaced && main.from <= to && main.to >= from;

  const ranges: Range<Decoration>[] = [];
  if (bodyStart > 0) ranges.push(Decoration.replace({ block: true }).range(0, bodyStart - 1));

  for (const { type, text, lineStart, lineEnd, fences } of sections) {
    const [from, to] = [line(lineStart).from, line(lineEnd).to];
    const drawnWhole = ['callout', 'blockquote', 'table', 'thematicBreak'].includes(type) || /^!\[.*[\])]$/m.test(text);
    if (drawnWhole && type !== 'code' && !editing(from, to)) {
      ranges.push(Decoration.replace({ block: true, widget: new SectionWidget(text, from, context) }).range(from, to));
      continue;
    }

    for (let number = lineStart; number <= lineEnd; number++) {
      const here = line(number);
      const fence = fences.find((each) => each.lineStart <= number && number <= each.lineEnd);
      if (!fence) {
        ranges.push(...styleLine(here, editing(here.from, here.to)));
        continue;
      }
      const [start, end] = [line(fence.lineStart).from, line(fence.lineEnd).to];
      const quoted = type === 'callout' || type === 'blockquote';
      if (quoted || editing(start, end) || !context().app.blockHandlers.has(fence.language)) {
        ranges.push(codeLine.range(here.from));
      } else if (number === fence.lineStart) {
        const widget = new CodeBlockWidget(state.sliceDoc(start, end), start, context, fence);
        ranges.push(Decoration.replace({ block: true, widget }).range(start, end));
      }
    }
  }
  return { ...preview, decorations: Decoration.set(ranges, true) };
}

export function livePreview(context: GetRenderContext): Extension {
  const field = StateField.define<Preview>({
    create: (state) => decorate(state, { ...outline(state.doc), cursorPlaced: false }, context),
    update(preview, change) {
      if (!change.docChanged && !change.selection) return preview;
      const cursorPlaced = preview.cursorPlaced || (change.selection !== undefined && !change.isUserEvent('set'));
      return decorate(
        change.state,
        { ...(change.docChanged ? outline(change.newDoc) : preview), cursorPlaced },
        context,
      );
    },
    provide: (self) => EditorView.decorations.from(self, (preview) => preview.decorations),
  });

  // Edits to the hidden frontmatter are dropped, and the cursor stays out of it. Reloads and undo skip filters.
  const guardFrontmatter = EditorState.transactionFilter.of((change) => {
    const { bodyStart } = change.startState.field(field);
    if (bodyStart === 0) return change;
    if (change.docChanged) return change.changes.touchesRange(0, bodyStart - 1) ? [] : change;
    const { anchor, head, from } = change.newSelection.main;
    if (!change.selection || from >= bodyStart) return change;
    return [change, { selection: { anchor: Math.max(anchor, bodyStart), head: Math.max(head, bodyStart) } }];
  });

  return [field, guardFrontmatter];
}
