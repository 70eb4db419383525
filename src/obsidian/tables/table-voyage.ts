// Which voyage a note's tables are written for.
import type { TrackerController } from '../../campaign/tracker-controller';
import { readSetup } from '../../note/block';
import { DiagnosticError } from '../../note/diagnostic';
import { openVoyage, type Voyage } from '../../voyage/model/voyage';
import type { Services } from '../services';

const PLAIN_BLOCK = 'distance: 1500 km\nrations: 20\ncrew: [{ name: Captain, role: captain }]\nhands: 6';

/** The note's own voyage, or else the last one opened that draws on the note. */
export const trackerForTables = (services: Services, path: string): TrackerController | undefined =>
  services.activeTracker() ?? services.trackerUsing(path);

/** Stands in while no voyage is known to use a table. */
export async function openPlainVoyage({ vault }: Services): Promise<Voyage> {
  const read = await readSetup(PLAIN_BLOCK, { path: '', notes: vault });
  if ('mistakes' in read) throw new DiagnosticError(...read.mistakes);
  return openVoyage({ ...read, seed: '', entries: [] });
}
