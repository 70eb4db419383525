import type { Summary } from '../note/log';
import { printDistance } from '../text/quantities';
import { routeLength } from '../voyage/model/state';
import type { Library } from './library';
import { nameOf } from './names';
import { gather, newIdentity, open, summaryOf } from './opening';
import { Reading, Trouble } from './reading';
import { everySetup, linkToSite } from './sites';
import { unsailed } from './writing';

/** A voyage somewhere in the vault. */
export interface Listing extends Summary {
  /** The note where it was last played. */
  readonly path: string;
  /** Why it does not open, if it does not. Its status is then unknown. */
  readonly trouble?: string;
  /** The length of a voyage after it, for the GM to change: as long again. */
  readonly onward?: Readonly<Record<string, string>>;
  /** The link that a `continues` or `after` in the note `from` needs. */
  linkFrom(from: string): Promise<string>;
}

export async function listVoyages(library: Library): Promise<Listing[]> {
  const reading = new Reading(library);
  const listings: Listing[] = [];
  for (const site of await everySetup(reading)) {
    const name = nameOf(site);
    const linkFrom = (from: string): Promise<string> => linkToSite(reading, site, from);
    try {
      const { voyage, shares } = open(library, await gather(reading, site), newIdentity);
      const { state, setup } = voyage;
      const onward: Listing['onward'] = setup.days
        ? { days: String(setup.days) }
        : { distance: printDistance(routeLength(state), setup.scale) };
      listings.push({ ...summaryOf(name, voyage), onward, path: shares.at(-1)?.path ?? site.path, linkFrom });
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      listings.push({ ...unsailed(name), path: site.path, trouble: error.message, linkFrom });
    }
  }
  return listings;
}
