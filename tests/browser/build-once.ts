import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pluginFiles, writeFiles } from '../../scripts/plugin-files';
import { hostFiles } from '../host/serve';

/** Builds into a folder of this run's own, so that runs side by side do not disturb one another. */
export default async function buildOnce() {
  const [host, plugin] = await Promise.all([hostFiles(), pluginFiles()]);
  const folder = await mkdtemp(join(tmpdir(), 'voyage-'));
  await writeFiles(join(folder, 'host'), host);
  await writeFiles(join(folder, 'plugin'), plugin);
  process.env.VOYAGE_BUILD = folder;
  return () => rm(folder, { recursive: true });
}
