import type { Phrases } from '../../voyage/narration/lines';
import type { StationId } from './roles';
import type { PointOfSail } from './wind';

export const SAILING: Readonly<Record<PointOfSail['name'], Phrases>> = {
  'into the wind': ['Beat into a foul wind for {}.', 'Tack upon tack for {}, and every mile begrudged.'],
  'close-hauled': ['Close-hauled for {}, the lee rail wet.', 'Sheets hard in and spray over the bow for {}.'],
  'beam reach': ['A steady wind on the beam for {}.', 'Reached along for {} with hardly a sheet touched.'],
  'broad reach': [
    'Wind on the quarter, and she flew for {}.',
    'Every sail drawing for {}, the wake like a road.',
    'A generous wind for {}, and not a tack in it.',
  ],
  running: ['Ran before the wind for {}.', 'Rolled downwind for {}, the sea at our heels.'],
};

export const PLAIN_SAILING: Phrases = ['Held our course for {}.', 'Open water for {}.', 'Watch followed watch for {}.'];

export const DEEDS: Readonly<Partial<Record<StationId, Phrases>>> = {
  inspire: ['{} had the crew singing.', 'A word from {} put heart in us.'],
  position: ['{} kept us to windward of trouble.'],
  lookout: [
    'Nothing stirred but {} saw it first.',
    '{} all but lived at the masthead.',
    '{} called every reef a mile off.',
  ],
  bosun: ['{} drilled the watches until they jumped.', 'Nobody idled with {} about.'],
  pilot: ['She answered sweetly to {} at the helm.', '{} steered a wake like a ruled line.'],
  cook: ['{} worked a wonder in the galley.', 'Second helpings, thanks to {}.'],
  carpenter: ['{} was at her seams with mallet and pitch.', '{} has the bilge nearly dry.'],
  rigger: ['{} left no line slack.', '{} was aloft in all weathers.'],
  navigator: ['{} read the chart like an old letter.', '{} knows these waters.'],
  quartermaster: ['{} counted every biscuit.', '{} slept on the key to the hold.'],
  surgeon: ['{} stitched and dosed us all.', '{} has emptied the sick list.'],
};

export const LANDFALL: Phrases = [
  'Raised {} fine on the bow.',
  'Fetched {}, just where we looked for it.',
  'Came up with {}.',
];
export const ARRIVAL: Phrases = ['Let go the anchor at {}, our voyage done.', 'Made fast at {}, and glad of it.'];
export const PORT: Phrases = ['Put in at {}.', 'Warped in to the quay at {}.'];
export const ASTRAY: Phrases = [
  'Where {} should be there is only water. We are lost.',
  'No sign of {}. Our reckoning is out.',
];
export const STILL_LOST: Phrases = [
  'Another day, and the sea matches nothing on the chart.',
  'Cloud hid the stars. Still lost.',
  'Took soundings all day, and learned nothing.',
];
export const FOUND: Phrases = [
  '{} got a clean sight at last, and we know where we are.',
  '{} knew the set of the swell, and found us again.',
];
