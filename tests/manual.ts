import { findFences } from '../src/note/markdown/fences';
import { bodyLines } from '../src/note/markdown/note-lines';

/** The notes that a page of the manual gives as examples. Each stands under a line that ends with its file name. */
export function notesIn(page) {
  const lines = page.split('\n');
  return Object.fromEntries(
    findFences(bodyLines(page)).flatMap(({ source, line }) => {
      const name = /`([^`]+\.md)`:$/.exec(lines[line - 4] ?? '')?.[1];
      return name ? [[name, source]] : [];
    }),
  );
}
