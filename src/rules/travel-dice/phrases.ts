// The wording of a travel roll. It may colour what the dice said, and adds nothing that the GM would have to honour.
import type { Phrases, Tone } from '../../voyage/model/narration';
import type { HazardId } from './tables';

export interface Phrasing {
  readonly tone?: Tone;
  readonly story: Phrases;
  /** What waits for the GM's word. */
  readonly prompt?: string;
}

/** How each kind of day begins. */
// prettier-ignore
export const OPENINGS: Readonly<Record<string, Phrases>> = {
  storm: ['the sky came down like a lid', 'a wall of black cloud overtook us', 'the wind rose all morning, and by noon it was howling', 'the first drops hit the deck like coins', 'the swell grew long and oily, and then the storm broke'],
  pirates: ['a strange sail lifted over the horizon', 'the lookout called a ship, with no honest look to her', 'a low, fast hull showed to windward, flying no colours', 'sunlight flashed on a spyglass, far off across the water', 'a stranger altered course as soon as she saw us'],
  fog: ['fog swallowed the sea, then the masthead', 'we woke inside a cloud', 'a fog like wet wool closed round us', 'the horizon crept in until we could have touched it', 'mist rose off the water and muffled every sound'],
  dream: ['the night was warm and very still', 'the ship rocked like a cradle all night', 'the moon laid a long road on the water', 'in the small hours even the timbers stopped creaking', 'the stars hung low and close'],
  'sea creature': ['the gulls left us all at once', 'the sea went strangely quiet', 'the morning began like any other', 'someone stopped singing in the middle of a line', 'we had just sat down to eat'],
};

/** Each leads into the opening of a day that follows one of the same kind. */
export const REPEATS: Phrases = ['we were given no rest: ', 'yesterday was not the end of it: '];

/** Each leads into a quiet spell, by the kind of day before it. */
export const RELIEF: Readonly<Record<string, Phrases>> = {
  storm: ['the storm blew itself out, and ', 'with the storm behind us, '],
  fog: ['the fog thinned away, and ', 'the sun burned through at last, and '],
};

const FIRE = 'Play out the fire, and log any damage.';

export const FIGHT = 'Play out the fight, and log what it cost.';

// prettier-ignore
const GONE: Phrases = ['they were pirates, but they did not stay', 'we had one good look at the pirates before they dropped out of sight', 'we watched the pirates dwindle to a speck, and then to nothing', 'pirates, we all agreed, once they had gone'];

// prettier-ignore
export const HAZARDS: Readonly<Record<HazardId, Phrasing>> = {
  capsized: { tone: 'disaster', story: ['the horizon stood up and fell on us, and she rolled keel to the sky'], prompt: 'The whole crew is in the water, with no save. Carry on, or end the voyage.' },
  'mast on fire': { story: ['lightning found the mast, and it burned like a candle in the rain', 'there was a white crack overhead, and the mast was alight'], prompt: FIRE },
  'high seas': { story: ['green water filled the waist, and the crew cried out for help with the hatches', 'the seas ran so high that the crew could not hold the hatches alone'] },
  'torn mainsail': { story: ['the mainsail split with a crack like a whip', 'one gust left the mainsail in ribbons, and it was all hands to the needle'] },
  'violently ill': { story: ['{who} spent it at the lee rail, violently ill', '{who} turned green by noon, and asked to be left to die'] },
  'fair winds': { tone: 'good', story: ['it was going our way, so we let it carry us', 'the storm blew from dead astern, and she has never gone faster', 'we spread all the sail we dared, and rode it like a runaway horse'] },
  'mild storm': { tone: 'good', story: ['it came to little, yet we kept looking over our shoulders', 'we held our course easily, but could not shake the feeling of eyes upon us'] },
  'hold on fire': { story: ['a lantern jumped its hook in the hold, and smoke came up through every seam', 'down in the hold a lantern fell, and someone screamed of fire'], prompt: FIRE },
  'cracked mainmast': { story: ['the mainmast cracked, and we wallowed while it was splinted and bound', 'a split ran up the mainmast, and she lay crippled until it was jury-rigged'] },
  'huge wave': { story: ['one sea, taller than the rest, swept her from stem to stern', 'we looked up, and up, at a wave that broke over the whole deck'] },
  whirlpool: { tone: 'disaster', story: ['the sea opened like a drain, and we went three times round and down'], prompt: 'Say where the whirlpool leads. Carry on, or end the voyage.' },
  attack: { story: ['up went a black flag, and over came the grapnels', 'the pirates ran down on us, their rail lined with steel', 'we could hear the pirates yelling as they closed to attack'], prompt: FIGHT },
  'sheered off': { tone: 'good', story: ['the pirates came near enough to count our blades, and thought again', 'the pirates looked us over from close by, and bore away'] },
  'a glimpse': { tone: 'good', story: GONE },
  shadowed: { story: ['the pirates settled in astern, and when we tacked, they tacked', 'the pirates came no nearer, and fell no further behind'] },
  // The raid is still to come, so the story is that of a glimpse.
  'night raid': { story: GONE, prompt: 'They only seem to leave. The night after, they come by rowing boat: a surprise raid, heard only by {who}. Play out the fight.' },
  'course held': { tone: 'good', story: ['we could not see our own bowsprit, but {who} held her true', '{who} steered by the feel of the swell, and was right'] },
  reef: { story: ['we heard the breakers too late, and a reef tore her open', 'she struck a reef with a shriek of timber, and the sea came in'] },
  'off course': { story: ['when it lifted, the sun was on the wrong side', 'we sailed blind, and far out of our way'] },
  'at anchor': { story: ['we lay at anchor, ringing the bell to nobody', 'there was nothing for it but to let go the anchor and wait'] },
};

export const SWEPT: Phrases = [
  '{swept} went over the side',
  'the sea carried off {swept}',
  'when the deck cleared, there was no sign of {swept}',
];

export const HELD_ON: Phrases = ['{held} hung on through it all', 'nothing could tear {held} loose'];

export const PATCHED: Phrases = ['{who} helped to patch her', '{who} worked waist-deep to stop the hole'];

export const DREAMT: Phrases = [
  '{who} dreamed of {dream}',
  '{who} woke from a dream of {dream}',
  'sleep brought {who} a vision of {dream}',
];

export const QUIET: Phrases = [
  'we had fair weather and an empty sea for {time}',
  'there was nothing to record for {time} but dolphins',
  'a steady breeze carried us for {time}',
  'for {time} nobody touched a sheet',
  'the ship all but sailed herself for {time}',
  'blue water slid by for {time}',
  'for {time} the only news was the dinner bell',
  'small white clouds kept us company for {time}',
  'we went {time} without a raised voice',
  'the sea was kind for {time}',
];

export const PASTIMES: Phrases = [
  'we scrubbed, spliced and told lies',
  'we trailed fishing lines, and caught a boot',
  'washing flapped all along the rigging',
  'at night we lay on deck and argued about the stars',
  'the same three songs went round and round',
  'flying fish skipped away from the bow',
  'after dark the wake glowed green',
  'one game of dice outlasted three watches',
  'the brass has never been so bright',
  'sunset turned the sails to copper',
  'there was time for haircuts, some of them regretted',
  'we slept in the shade of the mainsail',
];
