// Settles a sailor's scores, skills and saves from the facts in their note.
import { capitalise, formatList, formatSigned } from '../../../text/format';
import { ABILITIES, type Ability, isSkill, SKILLS, type Skill } from '../../../voyage/model/proficiencies';
import { modifierOf, proficiencyOf } from '../../../voyage/model/sailor';
import { type Fact, isAbility, LEAST_BEST_SCORE, MOST_LISTED_SKILLS } from './character-facts';
import type { LabelledValue } from './labelled-value';
import type { SheetBuilder } from './sheet-builder';
import type { Mention } from './stray-numbers';
import { parseLabel } from './vocabulary';

export const nameOf = (subject: string): string => (isAbility(subject) ? `${capitalise(subject)} save` : subject);

const PASSIVE_BASE = 10;
const TOTAL = /^(total|final|gesamt)/i;

/** Picks among a note's facts, and warns where two disagree. */
export class Facts {
  private readonly groups = new Map<string, Fact[]>();

  constructor(
    readonly all: readonly Fact[],
    private readonly sheet: SheetBuilder,
  ) {
    for (const fact of all) {
      const key = `${fact.kind} ${fact.subject}`;
      if (!this.groups.get(key)?.push(fact)) this.groups.set(key, [fact]);
    }
  }

  of(kind: Fact['kind'], subject = ''): readonly Fact[] {
    return this.groups.get(`${kind} ${subject}`) ?? [];
  }

  sum(kind: Fact['kind'], subject: string): number {
    return this.of(kind, subject).reduce((sum, { number }) => sum + number, 0);
  }

  /** The highest rank that a mark or a list gives. */
  rankOf(subject: string): Fact | undefined {
    const peers = isAbility(subject) ? ABILITIES : Object.keys(SKILLS);
    const listed = peers.filter((peer) => this.of('listed', peer).length).length;
    const isForm = listed === peers.length || listed > MOST_LISTED_SKILLS;
    return [...this.of('rank', subject), ...(isForm ? [] : this.of('listed', subject))]
      .filter(({ number }) => number)
      .sort((a, b) => b.number - a.number)[0];
  }

  pick(kind: Fact['kind'], subject: string, title: string): Fact | undefined {
    const all = this.of(kind, subject);
    // A table may add a score up from its parts.
    const sums = all.filter(({ source }) => kind === 'score' && source.labels.some((label) => TOTAL.test(label)));
    const [first, ...others] = sums.length ? sums : all;
    const rival = others.find(({ number }) => number !== first?.number);
    if (first && rival)
      this.sheet.warn(
        rival.source.line,
        `${capitalise(title)} is ${rival.number} here. The ${first.number} on line ${first.source.line} is used.`,
      );
    return first;
  }
}

export function settleScores(facts: Facts, sheet: SheetBuilder): Record<Ability, number> | undefined {
  const found = ABILITIES.map((name) => facts.pick('score', name, name) ?? facts.of('modifier', name)[0]);
  const [first, second] = found.filter((fact) => fact !== undefined);
  if (!first) return undefined;
  if (!second && !first.source.isProperty)
    return sheet.warnUnread(first.source, 'It is the only score, and is left out.');
  const areModifiers = found.every((fact) => fact && fact.number < LEAST_BEST_SCORE);
  const [str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10] = found.map((fact) => {
    if (!fact) return undefined;
    const isModifier = areModifiers || fact.kind === 'modifier';
    const score = (isModifier ? 10 + 2 * fact.number : fact.number) + facts.sum('extraScore', fact.subject);
    sheet.add(fact.source.line, `${capitalise(fact.subject)} ${isModifier ? formatSigned(fact.number) : score}`);
    return score;
  });
  const missing = ABILITIES.filter((_, index) => !found[index]).map(capitalise);
  if (missing.length) sheet.warn(first.source.line, `No score was found for ${formatList(missing)}, so 10 is used.`);
  return { str, dex, con, int, wis, cha };
}

export function settleProficiency(facts: Facts, sheet: SheetBuilder): number | undefined {
  const [bonus] = facts.of('proficiency');
  const [level] = [...facts.of('level'), ...facts.of('level', 'challenge')];
  if (bonus) sheet.add(bonus.source.line, `proficiency ${formatSigned(bonus.number)}`);
  else if (level) sheet.add(level.source.line, `${level.subject || 'level'} ${level.number}`);
  const used = bonus?.number ?? proficiencyOf({ level: level?.number });
  const rival = facts.of('level').findLast(({ number }) => proficiencyOf({ level: number }) !== used);
  if (
    !bonus &&
    level &&
    !level.source.isProperty &&
    rival &&
    facts.all.some(({ kind }) => kind === 'rank' || kind === 'listed')
  )
    sheet.warn(
      rival.source.line,
      `The level is ${rival.number} here. The ${level.number} on line ${level.source.line} is used.`,
    );
  return used;
}

/** Many signed numbers with unknown names, and no skill totals, are the skills in a language that is not known. */
export function warnOfUnnamedSkills(facts: Facts, sheet: SheetBuilder): void {
  const unnamed = facts.of('unnamed');
  const hasTotals = Object.keys(SKILLS).some((skill) => facts.of('total', skill).length);
  if (unnamed[0] && unnamed.length > MOST_LISTED_SKILLS && !hasTotals)
    sheet.warnUnread(unnamed[0].source, `It is left out, with ${unnamed.length - 1} more like it.`);
}

export interface Basis {
  readonly stats?: Readonly<Record<Ability, number>>;
  readonly proficiency?: number;
}

/** A skill's or a save's total. It is `trained` if it is just the ability and the proficiency bonus. */
export function settleTotal(
  subject: Skill | Ability,
  facts: Facts,
  { stats, proficiency }: Basis,
  sheet: SheetBuilder,
): { total: number; kind: 'plain' | 'trained' | 'written' } {
  const base = modifierOf(stats?.[isSkill(subject) ? SKILLS[subject] : subject] ?? 10);
  const bonus = proficiency ?? 2;
  const rank = facts.rankOf(subject);
  const sum = base + Math.floor((rank?.number ?? 0) * bonus) + facts.sum('extra', subject);
  const typed = facts.pick('total', subject, nameOf(subject));
  const [passive] = facts.of('passive', subject);
  // A total below the bare ability cannot be that of someone proficient.
  const written = typed && !(rank && stats && typed.number < base) ? typed : undefined;
  // A passive score may hold a feat's bonus, or be a template's 10, so it counts only where nothing else does.
  const usesPassive = passive && !(rank && proficiency) && (!stats || passive.number - PASSIVE_BASE >= sum);
  const total = written?.number ?? (usesPassive ? passive.number - PASSIVE_BASE : sum);
  const misfit = written
    ? undefined
    : (typed ?? (passive && passive.number - PASSIVE_BASE !== total ? passive : undefined));
  if (misfit)
    sheet.warn(
      misfit.source.line,
      `The ${misfit.number} here does not fit the other numbers, so ${nameOf(subject)} ${formatSigned(total)} is used.`,
    );

  const mayBePassive = written && !written.source.isProperty && /^\d/.test(written.source.text);
  if (mayBePassive && isSkill(subject) && total >= base + Math.max(PASSIVE_BASE, 2 * bonus + 1))
    sheet.warn(
      written.source.line,
      `This is read as ${subject} ${formatSigned(total)}. If it is a passive score, write "passive" before it.`,
    );

  const fact = written ?? (usesPassive ? passive : (rank ?? facts.of('extra', subject)[0]));
  // A total that is just the ability's modifier must not count as training.
  if (!fact || (stats && total === base)) return { total, kind: 'plain' };
  sheet.add(fact.source.line, `${nameOf(subject)} ${formatSigned(total)}`);
  // The block's own key `proficient` is documented to work alone.
  if (fact === rank && fact.source.labels[0] !== 'proficient') {
    if (!proficiency) sheet.warn(undefined, 'No level or proficiency bonus was found, so +2 is used.');
    if (!stats) sheet.warn(undefined, 'No ability scores were found, so 10 is used.');
  }
  return { total, kind: fact === rank && total === base + bonus ? 'trained' : 'written' };
}

/** A line that names a skill or an ability beside a number which nothing that is used accounts for. */
export function findStray(
  subject: Skill | Ability,
  mentions: readonly Mention[],
  facts: Facts,
  { stats }: Basis,
  total: number,
): LabelledValue | undefined {
  if (facts.of('total', subject).length) return undefined;
  const score = isAbility(subject) ? stats?.[subject] : undefined;
  const known = [
    total,
    ...(isSkill(subject) ? [total + PASSIVE_BASE] : score === undefined ? [] : [score, modifierOf(score)]),
  ];
  const readLines = new Set(facts.all.filter((fact) => fact.subject === subject).map(({ source }) => source.line));
  const mention = mentions.find(({ terms, numbers, source }) => {
    if (!terms.includes(subject) || terms.includes('spell')) return false;
    if (!numbers.length) return isSkill(subject) && !readLines.has(source.line) && !facts.rankOf(subject);
    if (readLines.has(source.line) || numbers.some((number) => known.includes(Number(number)))) return false;
    if (isSkill(subject)) return subject === 'perception' || !terms.includes('passive');
    // An ability is also named beside its skills, attacks and racial bonuses.
    return !terms.some(isSkill) && (terms.includes('save') || (!stats && !parseLabel(source.text).unknown));
  });
  // Six signed numbers that are not the scores' modifiers may be saves.
  const hasModifiers = score !== undefined && ABILITIES.every((name) => facts.of('modifier', name).length);
  const last = hasModifiers ? facts.of('modifier', subject).at(-1) : undefined;
  return mention?.source ?? (last && !known.includes(last.number) ? last.source : undefined);
}
