// Finds a ship's hit points and travel pace among the labelled values of her note.
import * as v from 'valibot';
import { type Distance, parseQuantity } from '../../../text/quantities';
import { speed } from '../../block/values';
import type { LabelledValue } from './labelled-value';
import type { Mention } from './stray-numbers';
import { parseLabel, type Term, termsIn } from './vocabulary';

/** A value that is labelled as a figure. It has no `figure` if it was not understood. */
export interface Candidate<Figure> {
  readonly source: LabelledValue;
  readonly figure?: Figure;
  /** The lowest is the likeliest to be the ship's own. */
  readonly rank: number;
}

/** Less than this in a note's text is a rating from another game. */
const LEAST_HULL = 10;
const MAX_HULL = 100_000;
const AMOUNT = String.raw`\d+(?:[.,]\d+)*`;
const HIT_POINTS = new RegExp(
  `^\\W*(${AMOUNT})(?: ?(?:/|of) ?(${AMOUNT}))?(?! ?(?:[\\d%]|d\\d|- ?\\d|ft|feet|tons?))`,
  'i',
);

/** `Hull: AC 15, HP 300` and `Speed 4 mph` hold labels of their own. */
function splitValue(value: LabelledValue): LabelledValue[] {
  const inner = [...value.text.matchAll(/(?:^|[,;|(•·] ?|\d )(\p{L}[\p{L} ]{1,24}?):? (?=\d)/gu)];
  const after = /(\d+) (hp|hit points)\b/i.exec(value.text);
  const isHull = termsIn([...value.labels, ...value.headings.slice(-1)]).includes('hull');
  return [
    value,
    ...inner.map((match) => ({
      ...value,
      labels: [...value.labels, match[1] ?? ''],
      text: value.text.slice(match.index + match[0].length),
    })),
    ...(after && isHull && value.text.length < 80
      ? [{ ...value, labels: [...value.labels, 'hp'], text: after[1] ?? '' }]
      : []),
  ];
}

/** The terms of its innermost label that has any, if all the words of that label are known. */
function ownTermsOf({ labels }: LabelledValue): readonly Term[] {
  const label = labels
    .map((text) => parseLabel(text.replace(/\(.*/, '')))
    .findLast(({ terms, unknown }) => terms.length || unknown);
  return label && !label.unknown ? label.terms : [];
}

const surroundingTermsOf = ({ labels, headings }: LabelledValue): Term[] => termsIn([...headings.slice(-1), ...labels]);

const byRank = <Figure>(candidates: Candidate<Figure>[]): Candidate<Figure>[] =>
  candidates.sort((a, b) => a.rank - b.rank);

function findLabelledHulls(values: readonly LabelledValue[]): Candidate<number>[] {
  return values.flatMap(splitValue).flatMap((source) => {
    const own = ownTermsOf(source);
    const around = surroundingTermsOf(source);
    const isHull = around.includes('hull');
    if (!own.length || !own.every((term) => term === 'hull' || term === 'hitPoints')) return [];
    if (around.includes('current') || (!isHull && (around.includes('component') || around.includes('party'))))
      return [];
    // Of `150/500`, the second is the whole.
    const [, first = '', whole = first] = HIT_POINTS.exec(source.text) ?? [];
    const quantity = parseQuantity(whole);
    const amount = typeof quantity === 'string' ? 0 : quantity.amount;
    const figure =
      Number.isInteger(amount) && amount >= (source.isProperty ? 1 : LEAST_HULL) && amount <= MAX_HULL
        ? amount
        : undefined;
    const isDescription = !amount && !source.isProperty && !own.includes('hitPoints');
    return isDescription ? [] : [{ source, figure, rank: !isHull ? 2 : own.includes('hitPoints') ? 0 : 1 }];
  });
}

/** A hull that is only mentioned comes before hit points that may be anything's. */
export function findHulls(values: readonly LabelledValue[], mentions: readonly Mention[]): Candidate<number>[] {
  const hulls = findLabelledHulls(values);
  const figures = new Set(hulls.map(({ figure }) => figure));
  const isNew = (number: string): boolean => Number(number) >= LEAST_HULL && !figures.has(Number(number));
  const strays = mentions
    .filter(({ terms, numbers }) => (terms.includes('hull') || terms.includes('hitPoints')) && numbers.some(isNew))
    .map(({ terms, source }) => ({ source, rank: terms.includes('hull') ? 1 : 3 }));
  return byRank([...hulls, ...strays]);
}

const UNIT_WORDS: readonly (readonly [RegExp, string])[] = [
  [/ ?(½|1\/2)/g, '.5'],
  [/\b(knoten|nudos|n(œ|oe)uds)/g, 'knots'],
  [/\b(seemeilen|millas náuticas|milles marins)/g, 'nmi'],
  [/\b(meilen|millas|milles)/g, 'miles'],
  [/\bkil[oó]m[eè]t\w+/g, 'km'],
  [/ ?(\/|\b(per|an?|pro|am|por|al|par) ) ?(day|tag|d[ií]a|jour|d)\b/g, ' a day'],
  [/ ?(\/|\b(per|an?|pro|por|par) ) ?(hour|hr|stunde|hora|heure|h)\b/g, ' an hour'],
];
const LENGTH = '(?:km|nmi|nm|(?:nautical )?miles?|mi|leagues?)\\.?';
const BY_DAY = new RegExp(`${AMOUNT} ?${LENGTH} a day`);
const BY_HOUR = new RegExp(`${AMOUNT} ?(?:${LENGTH} an hour|mph|km?ph|knots?|kts?|kn\\b)`);
const PLAIN = new RegExp(`^${AMOUNT} ?${LENGTH}$`);

/** A day's distance if the text gives one, else an hour's. That on water is taken before any other. */
function parsePace(typed: string): Distance | undefined {
  const text = UNIT_WORDS.reduce((all, [word, english]) => all.replace(word, english), typed.toLowerCase());
  const onWater = /\b(swim|water|sea)\b\W*\d[^,;]*/g;
  const pace = [...(text.match(onWater) ?? []), text]
    .flatMap((part) => [BY_DAY, BY_HOUR, PLAIN].map((pattern) => pattern.exec(part)))
    .find(Boolean);
  // Of `4-6 knots`, neither end is the speed.
  if (!pace || /\d ?(-|to) ?$/.test(pace.input.slice(0, pace.index))) return undefined;
  const result = v.safeParse(speed(0.001), pace[0]);
  return result.success ? result.output : undefined;
}

export function findPaces(values: readonly LabelledValue[], mentions: readonly Mention[]): Candidate<Distance>[] {
  // Beside `hp`, a bare `speed: 40` is in feet.
  const isStatblock = values.some((value) => value.isProperty && ownTermsOf(value).includes('hitPoints'));
  const strays = mentions
    .filter(({ terms }) => terms.includes('speed') || terms.includes('pace'))
    .map(({ source }) => ({ source, rank: 4 }));
  return byRank([
    ...strays,
    ...values.flatMap(splitValue).flatMap((source): Candidate<Distance>[] => {
      const { labels, text, isProperty } = source;
      const own = ownTermsOf(source);
      const figure = parsePace(text);
      const isLabelled = own.length && own.every((term) => term === 'speed' || term === 'pace');
      if (!isLabelled) {
        const isNear = termsIn(labels).some((term) => term === 'speed' || term === 'pace');
        const isMention = (isNear && /\d/.test(text)) || (figure && !PLAIN.test(text));
        return isMention ? [{ source, figure: isNear ? figure : undefined, rank: 3 }] : [];
      }
      const isKm = isProperty && !isStatblock && labels.length === 1 && own.includes('speed');
      const isComponent = surroundingTermsOf(source).includes('component');
      return [
        {
          source,
          figure: figure ?? (isKm ? parsePace(`${text} km`) : undefined),
          rank: isComponent ? 2 : own.includes('pace') ? 0 : 1,
        },
      ];
    }),
  ]);
}
