import { randomToken } from '../dice/faces';
import { type LogPart, setHeaderValue, writeChange, type NoteWithLogs } from '../note/log';
import type { Library, Page } from './library';
import { isContinuing, noteName } from './names';
import { noteTrouble, type Trouble } from './reading';
import type { Remedy } from './tracker';
import { remedy, unsailed, write } from './writing';

/** One note's share of a voyage's log. */
export interface Share {
  readonly path: string;
  readonly part: LogPart;
}

export function takingOut(library: Library, { path, part }: Share): Remedy {
  const dropAll = ({ text, logs }: Page): NoteWithLogs => {
    const entries = logs.parts.find(({ id }) => id === part.id)?.entries;
    if (JSON.stringify(entries) !== JSON.stringify(part.entries))
      throw new Error(`${noteName(path)} has changed. Look again.`);
    return writeChange(text, logs, part, { drop: part.entries.length, add: [] }, unsailed(part.name));
  };
  const lines = part.entries.map(
    ({ n, day, kind, text, rolls }) => `${n}. Day ${day}, ${kind}: ${text ?? rolls ?? ''}`,
  );
  return remedy(`Take these days out of ${noteName(path)}`, () => write(library, path, dropAll), lines.join('\n'));
}

const settingApart = (library: Library, { path, part }: Share): Remedy =>
  remedy(
    `Make ${noteName(path)} a voyage of its own`,
    () => write(library, path, ({ text, logs }) => setHeaderValue(text, logs, part.name, 'id', randomToken())),
    `${noteName(path)} keeps its entries and gets a new id. Days played in session notes stay with the other note.`,
  );

/** Refuses shares, in order, that do not make one whole: some entry is there twice, or not at all. */
export function refuseBreaks(library: Library, shares: readonly Share[]): void {
  const copied = (a: Share, b: Share, what: string, remedyFor: typeof takingOut): Trouble =>
    noteTrouble(
      `${noteName(a.path)} and ${noteName(b.path)} both hold ${what} of this voyage, so one may be a copy. Delete the copy, or choose below.`,
      [b, a].map((share) => remedyFor(library, share)),
    );
  const [home, secondHome] = shares.filter(({ part }) => !isContinuing(part));
  if (home && secondHome) throw copied(home, secondHome, 'the beginning', settingApart);
  let previous: Share | undefined;
  for (const share of shares) {
    const first = share.part.entries[0]?.n;
    if (first === undefined) continue;
    const expected = (previous?.part.entries.at(-1)?.n ?? 0) + 1;
    if (previous && first < expected) throw copied(previous, share, `entry ${first}`, takingOut);
    if (first > expected) {
      const missing = first - expected > 1 ? `Entries ${expected} to ${first - 1} are` : `Entry ${expected} is`;
      const where = `${previous ? `after those in ${noteName(previous.path)} and ` : ''}before those in ${noteName(share.path)}`;
      throw noteTrouble(
        `${missing} missing from this voyage, ${where}. Restore the note that held them, or let it finish syncing.`,
      );
    }
    previous = share;
  }
}
