// Run by `npm version`: Obsidian reads the version from manifest.json, and picks a release for older apps from versions.json.
import { writeFile } from 'node:fs/promises';
import manifest from '../manifest.json';
import { version } from '../package.json';
import versions from '../versions.json';

const writeJson = (path: string, value: object) => writeFile(path, `${JSON.stringify(value, null, 2)}\n`);

await writeJson('manifest.json', { ...manifest, version });
await writeJson('versions.json', { ...versions, [version]: manifest.minAppVersion });
