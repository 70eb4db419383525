import { join } from 'node:path';
import { launchObsidian } from '../tests/browser/obsidian';
import { demoVaultFiles } from './demo-vault';
import { projectRoot } from './plugin-files';

const DAYS = 6;

const app = await launchObsidian({
  files: await demoVaultFiles(),
  open: null,
  mode: 'reading',
  theme: 'dark',
  deviceScaleFactor: 2,
});
try {
  // The demo's block has no seed, and the picture should be the same each time.
  await app.page.evaluate(`crypto.getRandomValues = (bytes) => bytes.fill(${Number(process.argv[2] ?? 3)})`);
  const tracker = (await app.split({ path: 'Gull Rock run.md', mode: 'reading' })).locator('.voyage-root');
  for (let day = 0; day < DAYS; day++) {
    await tracker.getByRole('button', { name: 'Resolve day' }).click();
    await app.settle();
  }
  await app.page.mouse.move(0, 0);
  await tracker.screenshot({ path: join(projectRoot, 'docs/tracker.png') });
} finally {
  await app.close();
}
