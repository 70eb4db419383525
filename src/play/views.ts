import type { Entry } from '../voyage/model/entry';
import type { Move } from '../voyage/model/voyage';
import { formatCount } from '../text/format';
import { nameOf, noteName } from './names';
import type { Gathered, Opened } from './opening';
import { Trouble } from './reading';
import { continuedElsewhere, entriesIn } from './saving';
import type { Advisory, Ready, View } from './tracker';
import { messageOf, remedy } from './writing';

const NO_NOTE: Advisory = {
  text: 'There is no note here to keep the log in, so this voyage cannot be played. Put the block in a note; a Canvas can show that note.',
  remedies: [],
};

export const emptyView = (hasNote: boolean): View =>
  hasNote
    ? { kind: 'empty' }
    : { kind: 'mistakes', mistakes: [{ severity: 'error', place: 'block', message: NO_NOTE.text }], remedies: [] };

export function troubledView(path: string, error: unknown): View {
  if (error instanceof Trouble) return { kind: 'mistakes', mistakes: error.mistakes, remedies: error.remedies };
  const message = `${noteName(path)} could not be read. ${messageOf(error)}`;
  return { kind: 'mistakes', mistakes: [{ severity: 'error', place: 'note', message }], remedies: [] };
}

export function offerBack(add: readonly Entry[], act: (move: Move) => Promise<boolean>, forget: () => void): Advisory {
  const putBack: Move = ({ entries }) =>
    entries.length + 1 === add[0]?.n ? { drop: 0, add } : 'The log has moved on.';
  return {
    text: `The note has lost ${formatCount(add.length, 'entry', 'entries')} saved here, up to day ${add.at(-1)?.day}. An edit, an undo in the editor or a sync can do that.`,
    remedies: [remedy('Put them back', () => act(putBack)), remedy('Leave them out', async () => forget())],
  };
}

export function readyView(gathered: Gathered, opened: Opened, canRedo: boolean, offer?: Advisory): Ready {
  const { voyage, shares } = opened;
  const { site, loose, advisories } = gathered.origin;
  const { from, to } = voyage.state.plan;
  const readOnly = gathered.hasNote ? continuedElsewhere(opened, gathered) : NO_NOTE;
  const uncounted = loose
    .filter(({ id }) => !shares.some(({ part }) => part.id === id))
    .map(({ name }) => ({ text: `The days of "${name}" are not counted here: its set-up is gone.`, remedies: [] }));
  return {
    kind: 'ready',
    voyage,
    name: site.heading.name ?? (to ? `${from ? `${from} to` : 'Voyage to'} ${to}` : nameOf(site)),
    setupPath: site.path,
    parts: shares.flatMap(({ path, part: { entries } }) =>
      entries[0] ? [{ path, first: entries[0].n, last: entries[0].n + entries.length - 1 }] : [],
    ),
    readOnly,
    advisories: [...advisories, ...uncounted, ...(offer && !readOnly ? [offer] : [])],
    canUndo: !readOnly && entriesIn(opened, gathered.path).length > 0,
    canRedo: !readOnly && canRedo,
  };
}
