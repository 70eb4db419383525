import { DiagnosticError } from '../note/diagnostic';
import type { Summary } from '../note/log';
import { printDistance } from '../text/quantities';
import { routeLength } from '../voyage/model/state';
import type { Voyage } from '../voyage/model/voyage';
import { Dependencies, type FindContext } from './find/dependencies';
import { findVoyage } from './find/find-voyage';
import { findAllSetupBlocks } from './find/setup-blocks';
import { loadVoyage } from './join/load-voyage';
import { linkToBlock } from './notes/block-location';
import { summaryOf } from './notes/note-edits';
import { voyageNameOf } from './notes/voyage-names';

/** A voyage somewhere in the vault. */
export interface VoyageListing extends Summary {
  /** The note where it was last played. */
  readonly path: string;
  /** Why it does not open, if it does not. Its status is then unknown. */
  readonly error?: string;
  /** Its length as block keys, which a voyage after it starts from. */
  readonly length?: Readonly<Record<string, string>>;
  /** The link that a `continues` or `after` in the note `from` needs. */
  linkFrom(from: string): string;
}

export const lengthKeysOf = ({ state, setup }: Voyage): VoyageListing['length'] =>
  setup.days ? { days: String(setup.days) } : { distance: printDistance(routeLength(state), setup.scale) };

export async function listVoyages(context: FindContext): Promise<VoyageListing[]> {
  const { cache } = context;
  const dependencies = new Dependencies(context);
  const listings: VoyageListing[] = [];
  for (const block of await findAllSetupBlocks(cache)) {
    const name = voyageNameOf(block);
    const linkFrom = (from: string): string => linkToBlock(cache.vault, block, from);
    try {
      const { voyage, parts, readOnly } = loadVoyage(await findVoyage(dependencies, block));
      if (readOnly?.severity === 'error') throw new DiagnosticError(readOnly);
      const length = lengthKeysOf(voyage);
      listings.push({
        ...summaryOf(name, voyage.state),
        length,
        path: parts.at(-1)?.note.path ?? block.path,
        linkFrom,
      });
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      listings.push({ ...summaryOf(name), path: block.path, error: error.message, linkFrom });
    }
  }
  return listings;
}
