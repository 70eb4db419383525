import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sail, temporaryFolder } from '../disk';

const NOTE = `\`\`\`voyage
distance: 1500 km
crew:
  - { name: Mira, role: captain, bonus: +20 }
house-rules: { weather-dice: 5, group-dc: 1 }
\`\`\`
`;

test('sail --forecast prints its figures, and leaves the note alone', () => {
  const path = join(temporaryFolder({ 'Voyage.md': NOTE }), 'Voyage.md');
  const { status, stdout } = sail(path, '--forecast', '50');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    stores: {},
    runs: 50,
    meanDays: 10,
    arrived: 1,
    wrecked: 0,
    halted: 0,
    adrift: 0,
  });
  expect(readFileSync(path, 'utf8')).toBe(NOTE);
});
