import { strToU8, zipSync } from 'fflate';
import { resolve } from 'node:path';
import { demoVaultFiles } from './demo-vault';
import { pluginFiles, pluginFolderInVault, projectRoot, writeFiles } from './plugin-files';

const folder = resolve(projectRoot, process.argv[2] ?? 'dist');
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
