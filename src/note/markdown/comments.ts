import type { NoteLine } from './note-lines';

const INLINE_CODE = /`[^`]*`/g;

/**
 * Gives a function that is shown each line outside code, in order and without its quote or list marks, and says whether
 * it starts inside `%% %%` or an HTML comment. A mark that nothing closes is only text, so it never hides a block.
 */
export function commentReader(lines: readonly NoteLine[]): (index: number, text: string) => boolean {
  const lastLineWith = (mark: string): number => lines.findLastIndex(({ text }) => text.includes(mark));
  const lastClosing = { '%%': lastLineWith('%%'), '-->': lastLineWith('-->') };
  let closing: keyof typeof lastClosing | undefined;
  return (index, text) => {
    const startsInside = closing !== undefined;
    // An HTML comment reaches past its paragraph only if it starts a line.
    for (const [mark] of (startsInside ? text : text.replace(INLINE_CODE, ' ')).matchAll(/%%|^<!--|-->/g)) {
      if (mark === closing) closing = undefined;
      else if (mark !== '-->') closing ??= mark === '%%' ? mark : '-->';
    }
    if (closing && lastClosing[closing] <= index) closing = undefined;
    return startsInside;
  };
}
