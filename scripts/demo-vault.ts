import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { type Files, projectRoot } from './plugin-files';

/** The demo vault's notes and attachments, without hidden files such as the settings Obsidian leaves there. */
export async function demoVaultFiles(): Promise<Files> {
  const vault = join(projectRoot, 'demo-vault');
  const files: Files = {};
  for (const entry of await readdir(vault, { recursive: true, withFileTypes: true })) {
    const location = join(entry.parentPath, entry.name);
    const parts = relative(vault, location).split(sep);
    if (entry.isFile() && !parts.some((part) => part.startsWith('.'))) {
      files[parts.join('/')] = await readFile(location);
    }
  }
  return files;
}
