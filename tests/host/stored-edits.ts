import { clear, entries, set } from 'idb-keyval';
import type { LaunchConfig } from './launch';
import type { Contents } from './model/disk';

// Edits live in the browser, laid over the served files. A deleted file is kept as null.

export async function filesWithEdits(served: LaunchConfig['files']): Promise<Record<string, Contents>> {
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

const pendingEdits = new Map<string, Contents | null>();

/** Waits a moment, to stay out of the way of the click that made the edit. */
export function storeEdit(path: string, contents: Contents | null): void {
  if (pendingEdits.size === 0) setTimeout(flushEdits, 100);
  pendingEdits.set(path, contents);
}

export async function flushEdits(): Promise<void> {
  const edits = [...pendingEdits];
  pendingEdits.clear();
  await Promise.all(edits.map(([path, contents]) => set(path, contents)));
}

export async function clearEdits(): Promise<void> {
  pendingEdits.clear();
  localStorage.clear();
  await clear();
}
