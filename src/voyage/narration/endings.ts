// How a step ends in port or in a wreck, under any rules.
import { destinationOf } from '../model/course';
import type { EntryContext, Sentence } from '../model/narration';
import { sentence } from './story';

const ARRIVAL = [
  'we let go the anchor at {place}, our voyage done',
  'at last {place} rose out of the sea, and we could smell the land',
  'we made fast at {place}, and the ground swayed under our feet',
];

export const PORT = ['we put in at {place}', 'we warped in to the quay at {place}', 'our lines went ashore at {place}'];

export function endingOf({ entry, before, after }: EntryContext): Sentence | false {
  const { inPort } = entry.outcome;
  if (inPort !== undefined) return sentence(0, { place: inPort || 'the port' }, PORT);
  if (after.status === before.status) return false;
  if (after.status === 'wrecked') return sentence(0, {}, 'then the ship broke apart beneath us');
  return after.status === 'arrived' && sentence(0, { place: destinationOf(after) || 'our port' }, ARRIVAL);
}
