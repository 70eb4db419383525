import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that holds these files, and is deleted when the running test ends. */
export function temporaryFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'voyage-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs `sail`, with a 256 MB heap. */
export const sail = (...args: string[]) =>
  spawnSync(process.execPath, ['--max-old-space-size=256', '--import', 'tsx', 'scripts/sail.ts', ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
