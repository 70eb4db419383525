// The wording of a day. It may colour what the dice said, and adds nothing that the GM would have to honour.
import type { Phrases } from '../../voyage/model/narration';
import type { WeatherId } from './tables';

export const SKIES: Readonly<Record<WeatherId | 'at anchor', Phrases>> = {
  fair: [
    'a fair wind blew out of a clean horizon',
    'every sail drew under a wide blue sky',
    'the breeze held steady from dawn to dusk',
    'the sea lay bright and easy, and the decks dried white',
    'a warm wind hummed in the rigging',
  ],
  choppy: [
    'a short, steep sea slapped at the bow',
    'whitecaps ran beside us all day',
    'sun and cloud chased each other over a lively chop',
    'the sea was just rough enough to spill the soup',
    'she bucked along like a cart on cobbles',
    'spray came over the rail in bright handfuls',
    'a brisk wind ruffled the whole sea white',
  ],
  awkward: [
    'the wind went twice round the compass',
    'big seas ran under a wind that would not settle',
    'long grey rollers lifted us and let us drop',
    'a cross sea had her rolling like a barrel',
    'the wind headed us at dawn, and again at noon',
    'the sails filled, emptied and filled with a bang',
    'the swell came from one side and the wind from another',
    'in every trough the horizon vanished',
    'whatever was not tied down went for a walk',
    'no trim of the sails lasted an hour',
  ],
  rain: [
    'squalls marched at us in a long grey file',
    'water found its way down every collar',
    'low cloud dragged over the masthead, full of sudden gusts',
    'we took in sail, shook it out and took it in again',
    'rain drummed on the deck until we stopped hearing it',
    'each gust came with a bucketful of cold rain',
    'the sails hung dark and streaming between squalls',
    'sea and sky were the same wet slate',
    'showers hissed across the water and over us',
    'cold water ran off every rope and down every sleeve',
    'we could see each squall coming, black on the water',
  ],
  gales: [
    'it blew great guns and rained sideways',
    'we were reefed down hard by first light',
    'the wind screamed in the rigging hour after hour',
    'we crossed the deck bent double, from handhold to handhold',
    'the gale tore the tops off the waves and threw them at us',
    'orders had to be shouted from a foot away',
    'green water came over the bow and left by the stern',
    'the rain stung like flung gravel',
    'she lay over until the lee rail ran under',
    'foam streaked the sea from end to end',
  ],
  thunder: [
    'thunderheads rolled over us, one after another',
    'lightning walked along the horizon, then turned our way',
    'a black sky broke on us twice',
    'the air went still and yellow before each burst of thunder',
    "thunder cracked so close that the ship's bell rang",
    'between downpours the clouds flickered like a bad lamp',
    'hail and thunder came out of a bruised sky',
  ],
  storm: [
    'it thundered from dawn until long after dark',
    'the storm sat on us all day, and the masts glowed with it',
    'noon was as dark as midnight, except when the lightning fell',
    'we saw each other only in flashes, white and streaming',
  ],
  hurricane: [
    'a hurricane fell on us, and there was no telling sea from sky',
    'we ran under bare poles through waves like hills',
    'the wind rose past a howl to something we felt in our teeth',
  ],
  becalmed: [
    'not a breath stirred, and the pitch went soft in the seams',
    'the sea lay like glass under a merciless sun',
    'the sails hung like washing over our own reflection',
  ],
  'at anchor': [
    'we lay at anchor and let the sea go by',
    'the ship swung idly on her cable',
    'hammocks were slung early, and nobody called the watch',
    'we spent the day at anchor, with bedding aired on the rail',
    'the anchor held, and the ship was strangely quiet',
  ],
};

/** What yesterday's weather is called today. */
export const YESTERDAYS: Readonly<Record<WeatherId, string>> = {
  fair: 'sunshine',
  choppy: 'chop',
  awkward: 'swell',
  rain: 'rain',
  gales: 'gale',
  thunder: 'thunder',
  storm: 'storm',
  hurricane: 'hurricane',
  becalmed: 'calm',
};

/** Each leads into today's sky. */
// prettier-ignore
export const CHANGES = {
  same: ["yesterday's {weather} stayed with us: ", 'dawn brought no change: ', 'the {weather} had not finished with us: ', 'we woke to more of the same: ', 'the night changed nothing: '],
  worse: ["we soon missed yesterday's {weather}: ", 'the weather turned in the night: ', "yesterday's {weather} gave way to worse: ", 'by morning the sky had soured: ', 'yesterday had been the easy part: ', 'the morning came in rougher: '],
  better: ["yesterday's {weather} wore itself out, and ", 'the {weather} passed in the night, and ', 'with the {weather} behind us, ', 'the worst was over, and ', "after yesterday's {weather}, ", 'the {weather} moved off before dawn, and '],
  other: ['the {weather} ended in the night, and ', "after yesterday's {weather}, "],
} satisfies Record<string, Phrases>;

export const ON_COURSE: Phrases = [
  'we held our line',
  'the miles slid astern',
  'we never strayed a point',
  'dusk found us just where we meant to be',
  'the wake ran straight behind us',
  'the bow stayed where it belonged',
  'the ship went where she was asked',
  'another day was pricked off the chart',
  'the course held',
  'the ship shouldered on, true to her heading',
  'we gave the sea nothing',
  'the evening reckoning came out right',
  'the compass barely stirred',
  'we made an honest run of it',
];

export const OFF_COURSE: Phrases = [
  'we were driven {way}',
  'the ship fell off {way}',
  'dusk found us {way} of our line',
  'the sea shouldered us {way}',
  'our wake bent {way}',
  'we slid {way} without knowing it',
  'the bow crept {way}',
  'by evening we had wandered {way}',
  'the weather bullied us {way}',
  'we sagged {way} hour by hour',
];

export const CURRENT: Phrases = [
  'a current took us where it pleased',
  'we drifted, turning slowly, on a silent current',
];

export const WON_BACK: Phrases = [
  '{who} clawed some of it back',
  '{who} caught the error before it grew',
  '{who} saved us a little of the lost way',
  'it would have been further, but {who} checked the reckoning',
  '{who} worked late, and coaxed us part of the way back',
  'a sharp word from {who} stopped it getting worse',
  '{who} shaved a few miles off the mistake',
  'only {who} knew quite where we were, and edged us back',
  '{who} found a heading that mended a little of it',
];

/** Each leads into the deed of someone whose day went the other way from the ship's. */
export const EVEN_SO = {
  passed: [
    '{who}, meanwhile, ',
    'it was no thanks to {who}, who ',
    '{who}, it must be said, ',
    'we forgave {who}, who ',
  ],
  failed: ['it was no fault of {who}, who ', 'through it all, {who} ', 'at least {who} '],
} satisfies Record<string, Phrases>;

export const WAYPOINT: Phrases = [
  'we left {place} astern',
  '{place} came abeam and fell behind',
  'we put {place} behind us',
];

/** From the lightest damage to the worst. */
// prettier-ignore
export const DAMAGE = {
  none: ['{who} kept the ship from harm', 'thanks to {who}, the hull took no hurt', 'she groaned, but {who} brought her through whole', 'the sea tried every plank, and found {who} there first'],
  light: ['a seam began to weep', 'she worked a few planks loose', 'the timbers groaned and gave a little', 'something cracked low in the bow', 'the sea chewed at her planking'],
  heavy: ['the hull took a hard beating', 'one sea struck her like a dropped anvil', 'timbers split with a noise like axes', 'she came down off a wave and every rib cried out'],
  grave: ['planks sprang, and the pumps ran all night', 'the sea stove her in, and we bailed for our lives', 'she was hammered until daylight showed through her side'],
} satisfies Record<string, Phrases>;

export const BUT_FOR: Phrases = [
  ', though {who} staved off worse',
  '; but for {who} it would have been worse',
  ' before {who} could stop it',
];

export const SPOILED: Phrases = [
  'seawater got into the stores',
  'spoiled food went over the side',
  'we found biscuit afloat in the hold',
  'salt water turned good food to paste',
];

export const KEPT_DRY: Phrases = ['{who} kept the stores dry', '{who} got the food up out of the wet'];

export const ILL: Phrases = [
  'by nightfall {who} lay sick below',
  'the weather left {who} grey and shaking',
  'sickness sent {who} to the hammocks',
  'it was all too much for {who}',
  '{who} could not face supper, or stand for long',
  'the day wrung the strength out of {who}',
];

export const SUNSTRUCK: Phrases = ['the sun struck down {who}', 'the heat left {who} dizzy and parched'];

export const NURSED: Phrases = [
  'sickness went round, but {by} headed it off',
  '{by} kept {who} off the sick list',
  '{who} would have sickened but for {by}',
];

export const CAUGHT: Phrases = ['{by} caught {who} at the rail', 'a wave reached for {who}, but {by} got there first'];

export const RESCUED: Phrases = [
  '{who} went over the side, and {by} brought them back',
  'the sea took {who}, and {by} made it give them up',
  '{by} hauled {who} out of the sea, coughing and alive',
];

export const ADRIFT: Phrases = [
  '{who} went over the side, and the sea carried them from our sight',
  'a wave took {who}, and no rope could reach them',
  'we lost {who} over the rail, and our shouts went unanswered',
];

export const OVERWORKED: Phrases = [
  '{who} worked on past all strength',
  '{who} would not give up, and will pay for it tomorrow',
];

export const MENDED: Phrases = [
  '{who} patched the hull',
  '{who} caulked and hammered until dark',
  'by evening {who} had her tighter than before',
  'the tap of a mallet told us where {who} was',
];

export const NOT_MENDED: Phrases = [
  '{who} laboured at the hull, but the work would not hold',
  'every patch that {who} tried sprang off again',
  '{who} had only splinters to show for the day',
];

export const RESTED: Phrases = [
  'we slept like ballast',
  'we mended socks and told old lies',
  'nobody did anything that could wait',
  'supper was eaten sitting down, and slowly',
  'the loudest thing aboard was the snoring',
];
