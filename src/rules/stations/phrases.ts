// The wording of a leg. It may colour what the dice said, and adds nothing that the GM would have to honour.
import type { Phrases } from '../../voyage/model/narration';
import type { PointOfSail } from './wind';

export const SAILING: Readonly<Record<PointOfSail['name'], Phrases>> = {
  'into the wind': [
    'we beat into a foul wind for {time}',
    'it was tack upon tack for {time}, and every mile begrudged',
    'for {time} the wind blew from exactly where we wanted to go',
    'we zigzagged to windward for {time}, wet to the skin',
  ],
  'close-hauled': [
    'we sailed close-hauled for {time}, the lee rail wet',
    'for {time} the sheets were hard in and spray flew over the bow',
    'we lived on a slant for {time}',
    'she leaned into the wind for {time}, every stay humming',
  ],
  'beam reach': [
    'a steady wind stood on the beam for {time}',
    'we reached along for {time} with hardly a sheet touched',
    'for {time} the seas came at us sideways, and she stepped over them',
    'she heeled to a beam wind and stayed there for {time}',
  ],
  'broad reach': [
    'with the wind on her quarter she flew for {time}',
    'every sail drew for {time}, and the wake lay behind like a road',
    'we had a generous wind for {time}, and not a tack in it',
    'for {time} the water sang along her side',
  ],
  running: [
    'we ran before the wind for {time}',
    'she rolled downwind for {time}, the sea at her heels',
    'for {time} our own galley smoke sailed ahead of us',
    'long seas lifted her stern and hurried us on for {time}',
  ],
};

export const PLAIN_SAILING: Phrases = [
  'there was open water all round for {time}',
  'watch followed watch for {time}',
  'for {time} the world was a ring of sea with us in the middle',
  'we lived by the bell and the sandglass for {time}',
  'rope creaked and water chuckled for {time}',
  'the swell rocked us along for {time}',
  'for {time} nothing moved but the clouds and ourselves',
  'salt dried white on the rails for {time}',
];

/** Each leads into the sailing. */
export const LEADS = {
  first: ['we cast off from {port}, and ', '{port} sank astern, and '],
  afresh: ['we set out afresh, and ', 'we laid off a new course, and ', 'we shook out the sails again, and '],
  sameWind: ['the wind held, and ', 'nothing changed overhead: ', 'the weather kept its word, and ', '', ''],
  newWind: ['the wind shifted, and ', 'a new wind found us, and '],
} satisfies Record<string, Phrases>;

export const LANDFALL: Phrases = [
  'we raised {place} fine on the bow',
  'there lay {place}, just where we looked for it',
  'at the end of it we came up with {place}',
  'a hail from aloft told us we had reached {place}',
  'we fetched {place} without a wasted mile',
  'the reckoning said {place}, and {place} it was',
  'we came to {place} in good order',
];

export const ASTRAY: Phrases = [
  'where {place} should have been, there was only water',
  'of {place} there was no sign, and we knew that we were lost',
  'we looked for {place} until our eyes ached, and had to admit we were lost',
  'somewhere short of {place}, the chart stopped agreeing with the sea',
];

export const SEARCHING: Phrases = [
  'one wave looked very like the next',
  'we cast about under easy sail',
  'every eye aboard was on the horizon',
  'the chart lay open all day, weighted with mugs',
  'everyone had a theory, and no two agreed',
  'talk at the mess table was low and short',
];

export const STILL_LOST: Phrases = [
  '{who} could match nothing to the chart',
  '{who} took soundings until dark, and learned nothing',
  '{who} worked the reckoning backwards, in vain',
  '{who} was sure of our place at noon, and less so by dusk',
  '{who} questioned sun and swell, and got no answer',
];

export const FOUND: Phrases = [
  '{who} got a clean sight at last, and we knew where we were',
  '{who} knew the set of the swell, and found us again',
  'in the end {who} put a finger on the chart, and was right',
  '{who} traced our wake back to the mistake, and the chart made sense again',
  'one long look at the sky told {who} where we lay',
  'it was {who} who solved it, between one mouthful and the next',
  'a shout from {who} ended the guessing: we had our position',
];

export const DRAINED: Phrases = [
  'that business cost us dear in stores',
  'afterwards the hold rang hollower than before',
];

export const NOT_DRAINED: Phrases = [
  'we counted the stores afterwards, and little was gone',
  'the hold came through it well enough',
];

export const SPENT: Phrases = ['we had cause to be glad of the {who}', "the {who}'s work paid off when it mattered"];

export const STAY: Phrases = [
  'we lay {time} {where}',
  'the sails stayed furled for {time} {where}',
  'we took our ease for {time} {where}',
];
