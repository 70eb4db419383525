// Says what each labelled value of a character note means: a score, a total, a proficiency, or nothing that is known.
import { closestOption } from '../../../voyage/model/fields';
import {
  ABILITIES,
  type Ability,
  canonicalName,
  isSkill,
  PROFICIENCIES,
  SKILLS,
} from '../../../voyage/model/proficiencies';
import { splitCommaList } from '../../markdown/links';
import type { LabelledValue } from './labelled-value';
import { type Label, parseLabel, type Term, termsIn } from './vocabulary';

export interface Fact {
  /**
   * A `total` is of a skill or a save. A `rank` is how many times the proficiency bonus counts; `listed` is a bare name,
   * and `unnamed` a signed number whose label is not in the vocabulary.
   */
  readonly kind:
    | 'score'
    | 'modifier'
    | 'total'
    | 'passive'
    | 'rank'
    | 'listed'
    | 'extra'
    | 'extraScore'
    | 'level'
    | 'proficiency'
    | 'unread'
    | 'unnamed';
  /** An ability, a skill, a tool or a class. */
  readonly subject: string;
  readonly number: number;
  readonly source: LabelledValue;
}

export const isAbility = (name: string): name is Ability => ABILITIES.some((ability) => ability === name);
const isSubject = (term: string): boolean => isAbility(term) || isSkill(term);

/** Six scores that all lie below this are modifiers. */
export const LEAST_BEST_SCORE = 8;
/** With more skills than this, a list is a form with a row for each skill. */
export const MOST_LISTED_SKILLS = 12;
const LEAST_PASSIVE = 5;
const MAX_LEVEL = 30;
const MAX_NUMBER = 50;
/** In characters. What is longer is a sentence. */
const MAX_FIGURE_LENGTH = 20;
/** In one item of a list. */
const MOST_LISTED_WORDS = 10;

const FULL_NAMES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
  ...Object.keys(SKILLS),
];
const EXPERT = /[★⭐●✓✔]\s?[★⭐●✓✔]|[◆◉]|\(e\)|^e(xp)?$|\b(expert(ise)?|double|pericia)\b/iu;
const PROFICIENT =
  /[★⭐●⬤•✓✔✅☑☒■🟢]|\([px]\)|\w\*$|^([pxy]|yes|true|ja|s[ií]|oui)$|\b(prof(icient|iciency)?|trained)\b/iu;
const UNTRAINED = /[☐○◯□❌✗]|^([-.no]|no|none|false|null|nein|non|n\/a|untrained)$|\bnot prof/iu;
/** A number that no words follow, but for a remark in brackets or after a dash. */
const NUMBER = /^[^\p{L}\d+-]*(?:\+(?=-))?([+-]?) ?(\d+(?:\.5)?)(?:st|nd|rd|th)?(?:\.(?!\d))?(?![\d.]| ?[\p{L}%:])/u;

function rankOf(text: string): number | undefined {
  if (UNTRAINED.test(text)) return 0;
  if (/^half/i.test(text)) return 0.5;
  return EXPERT.test(text) ? 2 : PROFICIENT.test(text) ? 1 : undefined;
}

const isSkillName = (piece: string): boolean =>
  !/\d/.test(piece) && !parseLabel(piece).unknown && termsIn([piece]).some(isSkill);

/** `Skills: Perception +4, Stealth` is two values, and so is `Str 10 Dex 14`. */
function splitValue(value: LabelledValue): LabelledValue[] {
  const { labels, text } = value;
  // A formula shows what is read elsewhere.
  if (/^\W*`/.test(text)) return [];
  const listed = text
    .replace(/^[[{]|[\]}],?$|["']\B|\B["']/g, '')
    .replace(/([\d)]) (?=\p{L}+:? [+-]?\d)| [|•·/&+] (?=\p{L})| (?:and|und|y|et) /gu, '$1,');
  const pieces = splitCommaList(listed);
  // A rule's text names skills that the sailor may not have.
  const isRule =
    /\b(choose|choice)\b/i.test(text) || pieces.some((piece) => piece.split(' ').length > MOST_LISTED_WORDS);
  // A line of nothing but skills lists proficiencies.
  let outer = !labels.length && pieces.length > 1 && pieces.every(isSkillName) ? ['skill'] : labels;
  return pieces.flatMap((piece, index) => {
    if (isRule && !/\d/.test(piece) && index) return [];
    const [, label = piece, rest = ''] =
      /^((?:[^\d:(+]|\(\D*\))*?)[\s:]*(\(?[+-]? ?\d.*)$/.exec(piece) ?? /^([^:]*): ?(.*)$/.exec(piece) ?? [];
    const [, signed, after] = /^([+-]\d+|\d+(?= - )) (?:- )?(\p{L}[^\d(]*)(?:\(.*)?$/u.exec(piece) ?? [];
    const name = after ?? label;
    const isValue =
      !/\p{L}{2}/u.test(name) ||
      (!after && !rest && termsIn(labels).some(isSubject) && !termsIn([name]).some(isSubject));
    if (isValue) return { ...value, labels: index ? [] : labels, text: piece };
    const terms = termsIn([name]);
    const own = terms.some(isSubject) ? outer.filter((one) => !termsIn([one]).some(isSubject)) : outer;
    // In `Saves Con +4, Wis +2` the first word is for both.
    if (!index && terms.includes('save') && !terms.includes('score')) outer = [...labels, 'save'];
    return { ...value, labels: [...own, name], text: signed ?? rest.replace(/^- (?=\d)/, '') };
  });
}

/** `Cleric 5`, `Level 5 fighter`, `Rogue 3 / Druid 2`. */
function readClass(source: LabelledValue, own: readonly Term[]): Fact[] {
  const { text, labels } = source;
  const named = parseLabel(text).terms.filter((term) => ['className', 'cleric', 'druid'].includes(term));
  const [, before, after] =
    /(?:level|lvl?\.?|stufe|nivel|niveau):? ?(\d+)|(\d+)(?:st|nd|rd|th)[ -]level/i.exec(text) ?? [];
  const isLabelled = own.includes('class') && !parseLabel(labels.at(-1) ?? '').unknown;
  if (text.length > 80 || !(isLabelled || (named.length && !labels.length && (before ?? after)))) return [];
  const sum = (text.match(/\d+/g) ?? []).reduce((total, level) => total + Number(level), 0);
  const level = Number(before ?? after ?? sum);
  return [
    ...named
      .filter((term) => term !== 'className')
      .map((subject): Fact => ({ kind: 'rank', subject, number: 1, source })),
    ...(level > 0 && level <= MAX_LEVEL ? [{ kind: 'level', subject: '', number: level, source } as const] : []),
  ];
}

/** Six numbers with no names, from Strength to Charisma. */
function readScoreList(source: LabelledValue, terms: readonly Term[]): Fact[] | undefined {
  const { text, labels } = source;
  const label = parseLabel(labels.at(-1) ?? '');
  if (label.unknown || !label.terms.length || label.terms.some((term) => !['score', 'modifier'].includes(term)))
    return undefined;
  if (terms.some(isSubject) || /\p{L}{3}/u.test(text) || !/\d/.test(text)) return undefined;
  const numbers = text.replace(/\([^()]*\)/g, '').match(/[+-]?\d+/g) ?? [];
  if (numbers.length !== ABILITIES.length)
    return labels.length > 1 ? [] : [{ kind: 'unread', subject: 'stats', number: 0, source }];
  const kind = terms.includes('modifier') || numbers.some((one) => /^[+-]/.test(one)) ? 'modifier' : 'score';
  return ABILITIES.map((subject, index) => ({ kind, subject, number: Number(numbers[index]), source }));
}

/** A single value, with the terms of its labels and its number worked out. */
class Piece {
  readonly labels: readonly Label[];
  readonly terms: readonly Term[];
  /** The terms of the nearest heading. */
  readonly heading: readonly Term[];
  readonly number?: number;
  readonly isSigned: boolean;

  constructor(readonly source: LabelledValue) {
    this.labels = source.labels.map(parseLabel);
    this.terms = this.labels.flatMap(({ terms }) => terms);
    this.heading = termsIn(source.headings.slice(-1));
    const [, sign, digits] = NUMBER.exec(source.text) ?? [];
    this.number = digits === undefined ? undefined : Number(`${sign}${digits}`);
    this.isSigned = !!sign;
  }

  has(term: Term): boolean {
    return this.terms.includes(term);
  }

  isUnder(...terms: Term[]): boolean {
    return terms.some((term) => this.has(term) || this.heading.includes(term));
  }

  get isInProficiencies(): boolean {
    return this.isUnder('skill', 'save', 'tool', 'proficiency', 'expertise');
  }

  /** The rank that its labels give to whatever is marked or listed under them. */
  get groupRank(): number {
    const isExpert = this.has('expertise') || (this.isUnder('expertise') && !this.isUnder('proficiency'));
    return isExpert ? 2 : this.has('half') ? 0.5 : 1;
  }

  as(kind: Fact['kind'], subject = '', number = this.number ?? 0): Fact[] {
    return [{ kind, subject, number, source: this.source }];
  }
}

function readTool(piece: Piece): Fact[] | undefined {
  const { labels, text } = piece.source;
  const name = labels.at(-1) ?? '';
  const names = [canonicalName(name), canonicalName(name.replace(/\(.*/, '')), ...piece.terms];
  const tool = piece.isInProficiencies && names.find((one) => PROFICIENCIES.includes(one));
  if (!tool) return undefined;
  return rankOf(text) === 0 || rankOf(name) === 0 || piece.number === 0 ? [] : piece.as('rank', tool, 1);
}

/** The level, the challenge rating or the proficiency bonus. */
function readExperience(piece: Piece): Fact[] | undefined {
  const { number, labels, source } = piece;
  if (labels.some(({ unknown }) => unknown) || termsIn(source.headings).includes('spell')) return undefined;
  const [term, ...others] = (labels.at(-1)?.terms ?? []).filter((one) => one !== 'bonus' && one !== 'modifier');
  if (others.length || !source.text) return undefined;
  if (number === undefined || number > MAX_LEVEL)
    return term === 'level' && source.isProperty && labels.length === 1 ? piece.as('unread', term) : undefined;
  if (term === 'proficiency' && number > 1) return piece.as(term);
  if (term === 'challenge') return piece.as('level', term, /^1 ?\//.test(source.text) ? 0 : number);
  return term === 'level' ? piece.as(term) : undefined;
}

/** A name among the skills or the saves that is misspelt, or from another game. */
function readUnknownName(piece: Piece): Fact[] {
  const { source, labels, number } = piece;
  const name = source.labels.findLast((_, index) => labels[index]?.unknown);
  const isInGroup = (piece.has('skill') || piece.has('save')) && labels[0]?.unknown === 0;
  if (!isInGroup) return name && piece.isSigned ? piece.as('unnamed') : [];
  if (!name || (number === undefined && source.text) || source.text.length > MAX_FIGURE_LENGTH) return [];
  const meant = closestOption(name, FULL_NAMES);
  const facts = meant ? readPiece({ ...source, labels: source.labels.map((one) => (one === name ? meant : one)) }) : [];
  return facts.length || !source.text ? facts : piece.as('unread');
}

/** A skill or an ability with a mark, with words, or with nothing. */
function readWithoutNumber(piece: Piece, subject: string, mark: number | undefined, isLast: boolean): Fact[] {
  const { text, isProperty, labels } = piece.source;
  const isSave = piece.isUnder('save') || piece.has('proficiency');
  if (mark !== undefined)
    return isSkill(subject) || isSave ? piece.as('rank', subject, mark && Math.max(mark, piece.groupRank)) : [];
  if (!text) {
    const isListed = isLast && (isSkill(subject) ? piece.isInProficiencies : isSave);
    return isListed ? piece.as(piece.groupRank === 1 ? 'listed' : 'rank', subject, piece.groupRank) : [];
  }
  // `nature: kind` is no skill, and "For 3 days" is not French.
  const isMeantAsNumber = /^\W*\d+(?![d\d])/.test(text)
    ? text.length < MAX_FIGURE_LENGTH && !/^for$/i.test(labels.at(-1) ?? '')
    : isProperty && (piece.isInProficiencies || isAbility(subject));
  return isMeantAsNumber && !termsIn([text]).some(isAbility) ? piece.as('unread', subject) : [];
}

/** A number beside an ability is its score, its modifier or its save. */
function readAbility(piece: Piece, ability: string, number: number): Fact[] {
  const { isSigned, source } = piece;
  const isScoreWithModifier = !isSigned && /^\W*\d+\W{0,3}[+-]\d/.test(source.text);
  const isUnderSaves = piece.isUnder('save') && !piece.isUnder('score') && (isSigned || number < LEAST_BEST_SCORE);
  if ((piece.has('save') || piece.has('proficiency') || isUnderSaves) && !isScoreWithModifier)
    return piece.as('total', ability);
  const [, score] = /\( ?(\d+) ?\)/.exec(source.text) ?? [];
  if (isSigned && score) return piece.as('score', ability, Number(score));
  const isModifier = isSigned || !number || piece.has('modifier') || piece.labels.at(-1)?.terms.includes('bonus');
  return piece.as(isModifier ? 'modifier' : 'score', ability);
}

function readPiece(source: LabelledValue): Fact[] {
  const piece = new Piece(source);
  const { labels, number, isSigned } = piece;
  if (piece.has('spell') || (piece.isUnder('spell') && piece.has('save') && !isSigned)) return [];
  const subject = piece.terms.findLast(isSkill) ?? piece.terms.findLast(isAbility);
  if (!subject) return readTool(piece) ?? readExperience(piece) ?? readUnknownName(piece);

  const position = labels.findLastIndex(({ terms }) => terms.includes(subject));
  const inner = labels.slice(position);
  const unknown = inner.reduce((sum, label) => sum + label.unknown, 0);
  const mark = rankOf(source.text) ?? rankOf(source.labels[position] ?? '');
  // With other words in its label, it may be a bonus for some occasion, or a sentence.
  if (unknown > (mark === undefined ? 0 : 1)) {
    const isFigure = isSigned ? unknown < (isSkill(subject) ? 6 : 3) : unknown < 3 && source.isProperty;
    return number !== undefined && isFigure ? piece.as('unread', subject) : [];
  }
  if (piece.has('passive') || (piece.isUnder('passive') && !isSigned)) {
    if (!isSkill(subject) || !source.text) return [];
    return piece.as(number && !isSigned && number >= LEAST_PASSIVE ? 'passive' : 'unread', subject);
  }
  if (number === undefined) return readWithoutNumber(piece, subject, mark, inner.length === 1);
  // A skill's level is from another game.
  if (inner.some(({ terms }) => terms.includes('level'))) return piece.as('unread', subject);
  if (piece.has('target')) return piece.as(inner[0]?.terms.includes('score') ? 'extraScore' : 'extra', subject);
  // A column of proficiency may hold the bonus or a rank, and `Proficiencies` a total or a rank.
  const isInRankColumn = inner.some(({ terms }) => terms.includes('proficiency') || terms.includes('expertise'));
  const isRank = !isSigned && number <= 2;
  if (isRank && (isInRankColumn || piece.has('proficiency')))
    return piece.as('rank', subject, number === 1 ? piece.groupRank : number);
  if (isInRankColumn && inner.length > 1) return piece.as('rank', subject, number && piece.groupRank);
  if (Math.abs(number) > MAX_NUMBER || !Number.isInteger(number)) return piece.as('unread', subject);
  return isSkill(subject) ? piece.as('total', subject) : readAbility(piece, subject, number);
}

/** A form that has only 0, 1 or 2 for every skill holds ranks, and so do its saves. */
function readTotalsAsRanks(facts: Fact[]): Fact[] {
  const isRank = ({ kind, source }: Fact): boolean => kind === 'total' && /^[012]$/.test(source.text);
  const totals = facts.filter(({ kind, subject }) => kind === 'total' && isSkill(subject));
  if (totals.length <= MOST_LISTED_SKILLS || !totals.every(isRank)) return facts;
  return facts.map((fact) => (isRank(fact) ? { ...fact, kind: 'rank' } : fact));
}

export function readFacts(values: readonly LabelledValue[]): Fact[] {
  const facts = values.flatMap((value) => {
    const terms = termsIn(value.labels);
    return readScoreList(value, terms) ?? [...readClass(value, terms), ...splitValue(value).flatMap(readPiece)];
  });
  // Beside gold pieces, PP is platinum.
  const hasCoins = values.some(({ labels, text }) => /\b(gp|po|gm)\b/i.test(`${labels.at(-1)} ${text}`));
  return readTotalsAsRanks(facts.filter(({ source }) => !(hasCoins && /^pp$/i.test(source.labels.at(-1) ?? ''))));
}
