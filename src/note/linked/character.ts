import { capitalise, formatSigned } from '../../text/format';
import { ABILITIES, type Ability, isSkill, type Skill, SKILLS } from '../../voyage/model/proficiencies';
import type { RuleSet } from '../../voyage/model/rule-set';
import { proficiencyOf } from '../../voyage/model/sailor';
import type { Sheet } from '../../voyage/model/sheet';
import { SILENT_CHECKER } from '../block/key-schema';
import { sailorKey, type SailorValues } from '../block/sailor-keys';
import { mapNode } from '../yaml/tree';
import type { LinkedNote, LinkedNotes } from './linked-notes';
import { type Fact, isAbility, readFacts } from './sheet/character-facts';
import {
  Facts,
  findStray,
  nameOf,
  settleProficiency,
  settleScores,
  settleTotal,
  warnOfUnnamedSkills,
} from './sheet/character-numbers';
import { findProperty, flattenNote, inheritCreature, locateLine } from './sheet/flatten-note';
import type { LabelledValue } from './sheet/labelled-value';
import { SheetBuilder } from './sheet/sheet-builder';

export interface Character {
  readonly values: Partial<SailorValues>;
  readonly sheet: Sheet;
}

const scoresIn = (facts: readonly Fact[]): string =>
  ABILITIES.map((name) => facts.find(({ kind, subject }) => kind === 'score' && subject === name)?.number).join('');

/** The properties, then the sailor's own stat block, then the rest of the note, then the bestiary. */
function gatherFacts(note: LinkedNote, name: string, linkedNotes: LinkedNotes, sheet: SheetBuilder) {
  const flat = flattenNote(note, name);
  const [fromProperties, fromBody] = [readFacts(flat.propertyValues), readFacts(flat.bodyValues)];
  const [first, second] = flat.statblocks;
  const fromStatblock = readFacts(first?.values ?? []);
  const ownScores = scoresIn([...fromProperties, ...fromBody]);
  const isTheirs = first && (first.isNamesake || !first.name || !ownScores || ownScores === scoresIn(fromStatblock));
  if (first && !isTheirs)
    sheet.warn(
      first.line,
      `The stat block of "${first.name}" is taken for someone else's. If it is ${name}'s, give it that name.`,
    );
  if (isTheirs && second && !first.isNamesake)
    sheet.warn(first.line, `No stat block is named ${name}, so the first is used.`);
  const inherited = [
    ...inheritCreature(isTheirs ? first.properties : [], linkedNotes, sheet),
    // A note's own `creature` may be "humanoid".
    ...inheritCreature(
      flat.properties.filter(({ key }) => !/^(creature|extends)$/i.test(key)),
      linkedNotes,
      sheet,
    ),
  ];
  return {
    properties: [...flat.properties, ...(isTheirs ? first.properties : [])],
    mentions: [...flat.mentions, ...(isTheirs ? first.mentions : [])],
    facts: [...fromProperties, ...(isTheirs ? fromStatblock : []), ...fromBody, ...readFacts(inherited)],
  };
}

/** What a note says of a sailor. `overriding` is what the block and the ship's note say, which is not read again. */
export function readCharacter(
  note: LinkedNote,
  overriding: readonly SailorValues[],
  rules: RuleSet,
  linkedNotes: LinkedNotes,
): Character {
  const sheet = new SheetBuilder(note.path);
  const { properties, mentions, facts: all } = gatherFacts(note, overriding[0]?.name?.text ?? '', linkedNotes, sheet);
  const facts = new Facts(all, sheet);
  const given = <Value>(valueOf: (layer: SailorValues) => Value | undefined): Value | undefined =>
    overriding.map(valueOf).find((value) => value !== undefined);
  const readKey = (name: RegExp, checker = SILENT_CHECKER): Partial<SailorValues> | undefined => {
    const pair = findProperty(properties, name);
    return pair && sailorKey(rules).read(mapNode([pair], locateLine(note, pair.at.line)), checker);
  };

  const withBonus = given(({ bonus }) => bonus) === undefined ? readKey(/^bonus$/, sheet.checker) : undefined;
  if (withBonus?.bonus !== undefined) sheet.add(withBonus.at?.line, `bonus ${formatSigned(withBonus.bonus)}`);
  const givenStats = given(({ stats }) => stats);
  const stats = givenStats ?? settleScores(facts, sheet);
  const proficiency = given(proficiencyOf) ?? settleProficiency(facts, sheet);

  const skills = new Map<Skill, number>();
  const saves = new Map<Ability, number>();
  const proficient: string[] = [];
  const strays: [LabelledValue, string][] = [];
  for (const subject of new Set([...all.map((fact) => fact.subject), ...ABILITIES, ...Object.keys(SKILLS)])) {
    let instead = 'It is left out.';
    if (isSkill(subject) || isAbility(subject)) {
      if (given((layer) => (isSkill(subject) ? layer.skills?.get(subject) : layer.saves?.get(subject))) !== undefined)
        continue;
      const { total, kind } = settleTotal(subject, facts, { stats, proficiency }, sheet);
      if (isSkill(subject) && kind === 'trained') proficient.push(subject);
      else if (isSkill(subject) && kind === 'written') skills.set(subject, total);
      else if (isAbility(subject) && kind !== 'plain') saves.set(subject, total);
      instead = `${capitalise(nameOf(subject))} ${formatSigned(total)} is used.`;
      const stray = findStray(subject, mentions, facts, { stats, proficiency }, total);
      if (stray) strays.push([stray, instead]);
    } else if (facts.rankOf(subject)) {
      proficient.push(subject);
      sheet.add(facts.rankOf(subject)?.source.line, subject);
    }
    const isSettled =
      facts.of('total', subject).length || (subject === 'stats' && stats) || (subject === 'level' && proficiency);
    if (!isSettled) for (const { source } of facts.of('unread', subject)) sheet.warnUnread(source, instead);
  }
  for (const [source, instead] of strays) sheet.warnUnread(source, instead);
  warnOfUnnamedSkills(facts, sheet);
  return {
    values: {
      // Its `role` may be "villain".
      role: readKey(/^role$/)?.role,
      action: readKey(/^action$/)?.action,
      bonus: withBonus?.bonus,
      stats: givenStats ? undefined : stats,
      proficiency,
      proficient: given((layer) => layer.proficient) ? [] : proficient,
      skills,
      saves,
    },
    sheet: sheet.build(),
  };
}
