import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const NOTE = `\`\`\`voyage
distance: 1500 km
crew:
  - { name: Mira, role: captain, bonus: +20 }
house-rules: { weather-dice: 5, group-dc: 1 }
\`\`\`
`;

test('sail --forecast prints its figures, and leaves the note alone', () => {
  const folder = mkdtempSync(join(tmpdir(), 'voyage-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'Voyage.md');
  writeFileSync(path, NOTE);
  const printed = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/sail.ts', path, '--forecast', '50']);
  expect(JSON.parse(String(printed))).toEqual({ runs: 50, meanDays: 10, arrived: 1, wrecked: 0, halted: 0, adrift: 0 });
  expect(readFileSync(path, 'utf8')).toBe(NOTE);
});
