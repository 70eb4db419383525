import type { Line, Range } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { wikiLink } from '../model/links';

export const hidden = Decoration.replace({});

const emphasis = /(\*\*|[*`]|\b_)(?=\S)(.*?\S)\1/g;
const emphasisClasses: Record<string, string> = { '**': 'cm-strong', '`': 'cm-inline-code' };

/** Styles a line of prose, hiding its marks unless it is being edited. */
export function styleLine({ text, from }: Line, editing: boolean): Range<Decoration>[] {
  const ranges: Range<Decoration>[] = [];
  const wrap = (mark: Decoration, start: number, length: number, opening: number, closing: number) => {
    const [inner, innerEnd] = [from + start + opening, from + start + length - closing];
    if (inner >= innerEnd) return;
    ranges.push(mark.range(inner, innerEnd));
    if (!editing && opening) ranges.push(hidden.range(inner - opening, inner));
    if (!editing && closing) ranges.push(hidden.range(innerEnd, innerEnd + closing));
  };

  const level = /^#{1,6}(?= )/.exec(text)?.[0].length;
  if (level) {
    ranges.push(Decoration.line({ class: `HyperMD-header HyperMD-header-${level}` }).range(from));
    wrap(Decoration.mark({ class: 'cm-header' }), 0, text.length, level + 1, 0);
  }

  const bullet = /^\s*(?=[-*] )/.exec(text)?.[0].length;
  if (bullet !== undefined && !editing) wrap(Decoration.mark({ class: 'list-bullet' }), bullet, 1, 0, 0);

  for (const { 0: whole, 1: marker = '', index } of text.matchAll(emphasis)) {
    const mark = Decoration.mark({ class: emphasisClasses[marker] ?? 'cm-em' });
    wrap(mark, index, whole.length, marker.length, marker.length);
  }

  for (const { 0: whole, 2: target = '', 3: shown = target, index } of text.matchAll(wikiLink)) {
    const attributes = editing ? undefined : { 'data-href': target };
    const mark = Decoration.mark({ class: 'cm-hmd-internal-link', attributes });
    wrap(mark, index, whole.length, whole.length - shown.length - 2, 2);
  }
  return ranges;
}
