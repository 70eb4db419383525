import { strToU8, zipSync } from 'fflate';
import { join, resolve } from 'node:path';
import { demoVaultFiles } from './demo-vault';
import { pluginFiles, pluginFolderInVault, projectRoot, writeFiles } from './plugin-files';

// npm runs scripts in the project's root, and records where it was called from.
const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? join(projectRoot, 'dist'));
const plugin = await pluginFiles();
const demo = zipSync({
  'Voyage demo': {
    ...(await demoVaultFiles()),
    [pluginFolderInVault]: plugin,
    '.obsidian/community-plugins.json': strToU8('["voyage"]\n'),
  },
});

const release = { ...plugin, 'voyage-demo-vault.zip': demo };
await writeFiles(folder, release);
console.log(`Wrote ${Object.keys(release).join(', ')} to ${folder}.`);
