// What someone did on a day when their check went well or badly. None of it changes anything aboard.
import { valueUnder } from '../../text/keys';
import type { Pair } from '../../text/pairs';
import type { Phrases } from '../model/narration';
import { isHand } from '../model/sailor';
import type { State } from '../model/state';

/** Each follows a name. */
type Deeds = readonly [well: Phrases, badly: Phrases];

// prettier-ignore
const DEEDS = {
  captain: [
    ['read each shift of wind before it came', 'gave few orders, all of them right', 'knew to the inch how much sail she would bear', 'walked the deck as calm as a farmer', 'picked the very moment to go about'],
    ['gave one order too many', 'hung on to the canvas too long', 'had three plans before noon', 'misread the sky', 'called the tack a minute late'],
  ],
  mate: [
    ['had the watches running like a clock', 'got a song going at the ropes', 'needed only to raise an eyebrow', 'found a job for every idle hand'],
    ['shouted until nobody listened', 'sent both watches to the same rope', 'could not get a willing pull from anyone', 'muddled the watch list'],
  ],
  carpenter: [
    ['went over every seam with a mallet', 'cured a creak that nobody else had heard', 'kept the pumps sweet', 'had a wedge ready for whatever worked loose'],
    ['chased one drip all day', 'hit more thumb than nail', 'took the pump apart at the worst moment', 'measured once and cut twice'],
  ],
  navigator: [
    ['worked the reckoning to a hair', 'read the chart like an old letter', 'allowed for every yard of leeway', 'felt our heading in the run of the swell', 'had the sums done before the ink dried'],
    ['got three answers from one sum', 'spent an hour over the wrong corner of the chart', 'forgot to turn the sandglass', 'rubbed a hole in the reckoning', 'blamed the compass'],
  ],
  cook: [
    ['coaxed a wonder out of the galley', 'sent something hot round just when it was wanted', 'made ship\'s biscuit worth queuing for', 'never spilled a ladle', 'had the whole deck sniffing the air'],
    ['served something grey', 'salted the pot twice', 'fought the galley stove and lost', 'dished up dinner burnt outside and cold within', 'wore more of the soup than was served'],
  ],
  lookout: [
    ['all but lived at the masthead', 'called every change in the water', 'missed nothing from one horizon to the other', 'sang out early and clear', 'never once looked down at the deck'],
    ['hailed the deck about a cloud', 'was looking the wrong way when it mattered', 'nodded off against the mast', 'could see nothing for streaming eyes', 'called the warning just after it was needed'],
  ],
  surgeon: [
    ['dressed every blister aboard', 'made the rounds with a steady hand', 'had a remedy for each grumble', 'saw to the rope burns before anyone asked'],
    ['prescribed vinegar for everything', 'lost the key to the medicine chest until supper', 'tied bandages that would not stay on', 'looked worse than the patients'],
  ],
  chaplain: [
    ['found the right words for the morning', 'prayed like someone who expects an answer', 'had a quiet word for everyone', 'led a hymn that set the pace'],
    ['lost the thread of the blessing', 'chose a prayer for the drowned, which cheered nobody', 'preached to the backs of heads', 'saw bad omens in everything'],
  ],
  rigger: [
    ['left no line slack', 'ran the yards like a cat', 'was first aloft at every call', 'hauled for two'],
    ['let go the wrong rope', 'tied a knot that nobody could name or undo', 'spent the watch in a tangle', 'crossed the deck mostly by sliding'],
  ],
  pilot: [
    ['steered a wake like a ruled line', 'met every sea with a touch of the helm', 'held her with two fingers', 'eased her over each crest'],
    ['left a wake like a dropped rope', 'fought the helm the whole way', 'let the sails shake once too often', 'steered by guess and apology'],
  ],
  quartermaster: [
    ['counted every biscuit', 'slept on the key to the hold', 'balanced the books to the last candle'],
    ['counted the same cask three times', 'could not read yesterday\'s figures', 'stowed what we needed under what we did not'],
  ],
} satisfies Record<string, Deeds>;

// prettier-ignore
const ANYONE: Deeds = [
  ['never put a foot wrong', 'made hard work look easy', 'was wherever the work was', 'earned a nod from everyone aboard', 'seemed born to it', 'was a step ahead all day', 'worked straight through two watches', 'set the pace for the rest of us'],
  ['was all thumbs', 'had a day best forgotten', 'was a step behind from dawn', 'could do nothing right', 'was mostly in the way', 'made easy work look hard', 'had a mind on other things', 'tried hard, to no purpose'],
];

/** Rule sets have different names for the same work. */
const DEEDS_BY_ROLE: Readonly<Record<string, Deeds>> = {
  ...DEEDS,
  bosun: DEEDS.mate,
  engineer: DEEDS.carpenter,
  watch: DEEDS.lookout,
  doctor: DEEDS.surgeon,
  'deck-hand': DEEDS.rigger,
};

export interface Deed {
  readonly who: string;
  readonly phrases: Phrases;
  /** How far their check was from the DC. */
  readonly margin: number;
}

/** The characters whose checks went best and worst, if they passed and failed. */
export function deedsOf({ crew }: State, checks: readonly Pair<number>[] = [], dc = 0): { best?: Deed; worst?: Deed } {
  const ranked = checks.filter(([name]) => !isHand(name)).sort((a, b) => b[1] - a[1]);
  const deedOf = (check: Pair<number> | undefined, side: 0 | 1): Deed | undefined => {
    if (!check || check[1] < dc !== Boolean(side)) return undefined;
    const [who, total] = check;
    const own = valueUnder(DEEDS_BY_ROLE, crew.find(({ name }) => name === who)?.duty)?.[side] ?? [];
    // Listed three times, the role's own deeds are likelier to come first.
    return { who, phrases: [...own, ...own, ...own, ...ANYONE[side]], margin: Math.abs(total - dc) };
  };
  return { best: deedOf(ranked[0], 0), worst: deedOf(ranked.at(-1), 1) };
}
