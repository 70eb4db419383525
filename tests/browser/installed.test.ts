import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { projectRoot } from '../../scripts/plugin-files';
import { temporaryFolder } from '../disk';
import { launchChromium } from './chromium';
import { CREW_CHECK, openTracker } from './tracker-page';

test('a day plays from the packaged files, outside the checkout', async () => {
  const folder = temporaryFolder();
  execFileSync('npm', ['run', '--silent', 'package', '--', folder], { cwd: projectRoot });
  const tracker = await openTracker(CREW_CHECK, { plugin: folder });
  await tracker.logs('Resolve day');
  expect(await tracker.app.read()).toContain('voyage-day: 1');
});

test('npm start opens on the Gull Rock run, and clicking sails it there', async () => {
  const server = spawn('npm', ['start', '--silent'], {
    cwd: projectRoot,
    env: { ...process.env, PORT: '0' },
    detached: true,
  });
  onTestFinished(() => void process.kill(-server.pid));
  const [url] = /http:\/\/[\d.:]+/.exec(String(await once(server.stdout, 'data')));
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // The block has no seed, and one voyage in many is wrecked.
  await page.addInitScript('crypto.getRandomValues = (bytes) => bytes.fill(3)');
  await page.goto(url);

  const status = page.locator('.voyage-status');
  const day = page.locator('.voyage-vital .voyage-figure').first();
  for (let days = 1; (await status.innerText()).trim() !== 'Arrived'; days++) {
    await page.locator('.voyage-do-resolve-day').click();
    await expect.poll(async () => (await day.innerText()).trim()).toBe(String(days));
  }
  expect(await page.locator('.voyage-root').innerText()).toMatch(/Arrived[^]*anchor at Gull Rock/);
  await expect.poll(() => page.locator('.markdown-beside').innerText()).toContain('voyage-log:');
  await expect
    .poll(() => page.evaluate(() => host.app.vault.disk.peek('Gull Rock run.md')))
    .toContain('voyage-status: arrived');
});
