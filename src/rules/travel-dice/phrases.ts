import type { Phrases } from '../../voyage/narration/lines';
import type { Narration } from '../../voyage/model/narration';
import type { HazardId } from './tables';

export interface Phrasing {
  readonly tone?: Narration['tone'];
  readonly line: string;
  readonly story: Phrases;
  /** What waits for the GM's word. */
  readonly prompt?: string;
}

const FIRE = 'Play out the fire, and log any damage.';

export const HAZARDS: Readonly<Record<HazardId, Phrasing>> = {
  capsized: {
    tone: 'disaster',
    line: 'A tidal wave capsizes the ship.',
    story: ['The horizon stood up and fell on us. She is keel to the sky.'],
    prompt: 'The whole crew is in the water, with no save. Carry on, or end the voyage.',
  },
  'mast on fire': {
    line: 'Lightning sets the mast on fire.',
    story: ['Lightning found the mast, and it burned like a candle in the rain.'],
    prompt: FIRE,
  },
  'high seas': {
    line: 'The seas are so high that the crew needs help with the hatches.',
    story: ['Green water over the waist, and the hatches working loose.'],
  },
  'torn mainsail': {
    line: 'The mainsail tears.',
    story: [
      'The mainsail split with a crack like a gun.',
      'A squall left the mainsail in ribbons. All hands to the needle.',
    ],
  },
  'violently ill': {
    line: '{} is violently ill: one level of exhaustion for the next day.',
    story: ['A vile cross-sea. {} spent it at the lee rail.', '{} turned green by noon, and asked to be left to die.'],
  },
  'fair winds': {
    tone: 'good',
    line: 'The storm brings strong fair winds.',
    story: [
      'A gale, and going our way. We let it carry us.',
      'It blew hard from dead astern, and she has never gone faster.',
    ],
  },
  'mild storm': {
    tone: 'good',
    line: 'The ship stays on course, but the characters feel watched.',
    story: [
      'Only a little blow, yet we kept looking over our shoulders.',
      'Thin rain, far thunder, and a feeling of eyes upon us.',
    ],
  },
  'hold on fire': {
    line: 'A fallen lantern sets the hold on fire.',
    story: ['A lantern jumped its hook below. Smoke through every seam.'],
    prompt: FIRE,
  },
  'cracked mainmast': {
    line: 'The mainmast cracks. The ship is crippled while her carpenter jury-rigs it.',
    story: ['The mainmast sprang, and we wallowed while it was fished and bound.'],
  },
  'huge wave': {
    line: 'A huge wave sweeps the deck.',
    story: ['One sea, taller than the rest, swept her from stem to stern.'],
  },
  whirlpool: {
    tone: 'disaster',
    line: 'A whirlpool drags the ship under.',
    story: ['The sea opened like a drain. Three times round, and down.'],
    prompt: 'Say where the whirlpool leads. Carry on, or end the voyage.',
  },
  attack: {
    line: 'The pirates close in and attack.',
    story: ['A black flag, then grapnels.', 'A stranger ran down on us with her rail lined with steel.'],
    prompt: 'Play out the fight, and log what it cost.',
  },
  'sheered off': {
    tone: 'good',
    line: 'The pirates close in, then sheer off.',
    story: [
      'Pirates came near enough to count our blades, and thought again.',
      'A raider looked us over, and bore away.',
    ],
  },
  'a glimpse': {
    tone: 'good',
    line: 'A glimpse of pirates, and they are gone.',
    story: ['A dark sail at dawn, gone by breakfast.', 'Topsails to windward, and no colours. They did not stay.'],
  },
  shadowed: {
    line: 'Pirates shadow the ship, but do not attack.',
    story: ['A sail astern. When we tack, she tacks.'],
  },
  'night raid': {
    line: 'The pirates seem to leave, then come by rowing boat the night after.',
    story: ['We thought them gone. Then, in the dark, {} heard muffled oars.'],
    prompt: 'A surprise raid, heard only by {}. Play out the fight.',
  },
  'course held': {
    tone: 'good',
    line: '{} holds the course.',
    story: [
      'Could not see our own bowsprit, but {} held her true.',
      'White all round. {} steered by the feel of the swell.',
    ],
  },
  reef: { line: 'A reef holes the ship.', story: ['Heard the breakers too late. She struck, and the sea came in.'] },
  'off course': {
    line: 'The ship strays off course.',
    story: ['When the fog lifted, the sun was on the wrong side.', 'Sailed blind, and far out of our way.'],
  },
  'at anchor': {
    line: 'The ship lies at anchor until the fog lifts.',
    story: ['Anchored in fog, ringing the bell to nobody.', 'Fog like wet wool. Let go the anchor and waited.'],
  },
};

export const QUIET: Phrasing = {
  tone: 'quiet',
  line: 'Nothing happens for {}.',
  story: [
    'Fair weather and an empty sea for {}.',
    'Nothing to record for {} but dolphins.',
    'Easy sailing for {}. The hands mended their clothes.',
    'A steady breeze for {}, and a sky full of stars.',
    'Scrubbed, spliced and told lies for {}.',
    'Trailed fishing lines for {}, and caught a boot.',
    'Nobody touched a sheet for {}.',
  ],
};
