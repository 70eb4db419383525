import { clear, entries, set } from 'idb-keyval';
import type { Launch } from './launch';
import type { Contents } from './model/disk';

// Edits live in the browser, laid over the served files. A deleted file is kept as null.

export async function filesWithEdits(served: Launch['files']): Promise<Record<string, Contents>> {
  const files: Record<string, Contents> = {};
  for (const [path, file] of Object.entries(served)) {
    files[path] = typeof file === 'string' ? file : Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  }
  for (const [path, contents] of await entries<string, Contents | null>()) {
    if (contents === null) delete files[path];
    else files[path] = contents;
  }
  return files;
}

const unkept = new Map<string, Contents | null>();

/** Waits a moment, to stay out of the way of the click that made the edit. */
export function keepEdit(path: string, contents: Contents | null): void {
  if (unkept.size === 0) setTimeout(keepEditsNow, 100);
  unkept.set(path, contents);
}

export async function keepEditsNow(): Promise<void> {
  const edits = [...unkept];
  unkept.clear();
  await Promise.all(edits.map(([path, contents]) => set(path, contents)));
}

export async function forgetEdits(): Promise<void> {
  unkept.clear();
  localStorage.clear();
  await clear();
}
