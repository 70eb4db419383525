import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sail, temporaryFolder } from '../disk';
import { BLOCK, noteWith, propertiesOf } from './campaign';

test('sail picks among continued voyages by their names, and never guesses', { timeout: 120_000 }, () => {
  const folder = temporaryFolder({
    'A.md': noteWith(BLOCK),
    'B.md': noteWith(BLOCK.replace('Gull Rock run', 'Home run')),
    'Session.md': noteWith('continues: [[A]]', 'continues: [[B]]'),
  });
  const session = join(folder, 'Session.md');
  const step = (...options) => sail(session, '--steps', '1', ...options);

  expect(step()).toMatchObject({ status: 1, stderr: expect.stringContaining('"Gull Rock run", "Home run"') });
  expect(step('--voyage', 'home run').status).toBe(0);
  expect(Object.keys(propertiesOf(readFileSync(session, 'utf8'))['voyage-log'])).toEqual(['Home run']);
});
