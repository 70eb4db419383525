import { readSetup, type SetupResult } from '../../../src/note/block';
import { describeLocation } from '../../../src/note/diagnostic';
import type { NoteReader } from '../../../src/note/note-reader';
import type { Setup } from '../../../src/voyage/model/setup';

export type Files = Readonly<Record<string, string>>;

export const RUNS = { seed: 7, numRuns: Number(process.env['VOYAGE_RUNS'] ?? 300) };

/** The least that crew-check and stations need; add keys after it. */
export const CREW = 'crew:\n  - { name: Mira, role: captain }\n';
export const BASE = `distance: 1500\n${CREW}`;

export const notesOf = (files: Files): NoteReader => ({
  read: async (path) => files[path],
  resolve: (link) =>
    Object.keys(files).find((path) => [`/${link}`, `/${link}.md`].some((end) => `/${path}`.endsWith(end))),
});

export const reading = (source: string, files: Files = {}, after?: Setup): Promise<SetupResult> =>
  readSetup(source, { path: 'Session.md', notes: notesOf(files), after });

export async function setupOf(source: string, files?: Files, after?: Setup): Promise<Setup> {
  const read = await reading(source, files, after);
  if ('setup' in read) return read.setup;
  throw new Error(read.mistakes.map((mistake) => `${describeLocation(mistake)}: ${mistake.message}`).join('\n'));
}

export async function mistakesOf(source: string, files?: Files): Promise<string[]> {
  const read = await reading(source, files);
  return 'mistakes' in read ? read.mistakes.map((mistake) => `${describeLocation(mistake)}: ${mistake.message}`) : [];
}

export const lines = (...texts: string[]): string => texts.join('\n');
