import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BLOCK, noteWith, propertiesOf } from './campaign';

test('sail picks among continued voyages by their names, and never guesses', { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'voyage-sail-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const session = join(folder, 'Session.md');
  writeFileSync(join(folder, 'A.md'), noteWith(BLOCK));
  writeFileSync(join(folder, 'B.md'), noteWith(BLOCK.replace('Gull Rock run', 'Home run')));
  writeFileSync(session, noteWith('continues: [[A]]', 'continues: [[B]]'));
  const sail = (...options) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/sail.ts', session, '--steps', '1', ...options], {
      encoding: 'utf8',
    });

  expect(sail()).toMatchObject({ status: 1, stderr: expect.stringContaining('"Gull Rock run", "Home run"') });
  expect(sail('--voyage', 'home run').status).toBe(0);
  expect(Object.keys(propertiesOf(readFileSync(session, 'utf8'))['voyage-log'])).toEqual(['Home run']);
});
