import {
  accessSync,
  constants,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import type { Vault } from '../../src/campaign/vault';

const BOM = '\uFEFF';

function filesUnder(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(root, `${folder}${entry.name}/`) : [folder + entry.name]));
}

/** A folder on disk as a vault, in which `note` is known to lie. */
export function folderVault(root: string, note: string): Vault {
  const files = [...new Set([note, ...filesUnder(root)])].sort((a, b) => a.length - b.length);
  const notes = files.filter((path) => path.endsWith('.md'));
  const comparable = (path: string) => path.normalize().toLowerCase();
  const stored = (path: string) => readFileSync(join(root, path));

  function resolve(link: string, from: string): string | undefined {
    for (const wanted of [link, `${link}.md`].map(comparable)) {
      const beside = comparable(posix.join(posix.dirname(from), wanted));
      const found =
        files.find((path) => comparable(path) === beside) ??
        files.find((path) => `/${comparable(path)}`.endsWith(`/${wanted}`));
      if (found) return found;
    }
    // A log's links are paths from the top of the vault, which may lie above this folder.
    return link.includes('/') ? resolve(link.slice(link.indexOf('/') + 1), from) : undefined;
  }

  return {
    resolve,
    read: async (path) => (files.includes(path) ? new TextDecoder().decode(stored(path)) : undefined),
    async update(path, change) {
      // Bytes that are not UTF-8 could not be written back as they were.
      const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(stored(path));
      const bom = text.startsWith(BOM) ? BOM : '';
      const changed = bom + change(text.slice(bom.length));
      if (changed === text) return;
      const file = realpathSync(join(root, path));
      // Renaming over it would not heed that a note is read-only.
      accessSync(file, constants.W_OK);
      writeFileSync(`${file}.saving`, changed, { mode: statSync(file).mode });
      renameSync(`${file}.saving`, file);
    },
    linkTo(path, from) {
      const title = posix.basename(path, '.md');
      return resolve(title, from) === path ? title : path.replace(/\.md$/, '');
    },
    notesIn: (folder) => notes.filter((path) => !folder || path.startsWith(`${folder}/`)),
    notesWithLog: () => notes,
    notesWithCode: () => notes,
  };
}
