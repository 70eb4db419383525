import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pluginFiles, pluginFolderInVault, writeFiles } from './plugin-files';

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const [path, ...extra] = process.argv.slice(2);
if (!path) refuse('Name the vault: npm run install-vault -- PATH');
if (extra.length > 0) refuse('Name one vault. Put quotes around a path that has spaces.');

// npm runs scripts in the project's root, and records where it was called from.
const vault = resolve(process.env.INIT_CWD ?? '.', path);
if (!existsSync(vault)) refuse(`There is no folder at ${vault}.`);
if (!existsSync(join(vault, '.obsidian'))) {
  refuse(`${vault} has no .obsidian folder. Name the vault's top folder, or open it as a vault in Obsidian first.`);
}

const folder = join(vault, pluginFolderInVault);
await writeFiles(folder, await pluginFiles()).catch((error: Error) =>
  refuse(`Could not write to ${folder}: ${error.message}`),
);
console.log(`Installed in ${folder}.\nRestart Obsidian, then turn on Voyage under Settings > Community plugins.`);
