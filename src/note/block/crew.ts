import type { RuleSet } from '../../voyage/model/rule-set';
import { makeHand, modifierOf, proficiencyOf, type Sailor } from '../../voyage/model/sailor';
import { missingSheet } from '../../voyage/model/sheet';
import { LIMITS } from '../../voyage/model/setup';
import { formatList } from '../../text/format';
import { readCharacter } from '../linked/character';
import type { LinkedNotes } from '../linked/linked-notes';
import { readParty } from '../linked/party';
import { roleNamed, type SailorValues } from './sailor-keys';
import type { Checker } from './key-schema';
import type { LineLocation } from '../yaml/tree';

/** Whoever may be aboard, from the block, the ship's note and the voyage before. */
export interface CrewSources {
  readonly at: LineLocation;
  readonly listed: readonly SailorValues[];
  readonly earlier: readonly Sailor[];
  readonly standing: readonly SailorValues[];
  readonly hands: number;
  /** Someone could not be read, so the crew as a whole is not judged. */
  readonly incomplete: boolean;
}

interface CrewRow {
  readonly sailor: Sailor;
  readonly at: LineLocation;
}

const nameKey = (name = ''): string => name.normalize().toLowerCase();

/** A party's note may call someone by another name than the block does. */
const isSamePerson = (a: Sailor, b: Sailor): boolean =>
  nameKey(a.name) === nameKey(b.name) || (!!a.link && a.link === b.link);

/** `layers` run from the one that overrides to the one overridden. */
function mergeSailor(layers: readonly Partial<SailorValues>[], rules: RuleSet): Sailor {
  const first = <Value>(valueOf: (layer: Partial<SailorValues>) => Value | undefined): Value | undefined =>
    layers.map(valueOf).find((value) => value !== undefined);
  const all = (key: 'skills' | 'saves'): [string, number | undefined][] =>
    [...layers].reverse().flatMap((layer) => [...(layer[key] ?? [])]);
  const totals = (key: 'skills' | 'saves'): Sailor['skills'] & Sailor['saves'] =>
    Object.fromEntries(all(key).filter(([, total]) => total !== undefined));
  const skillsWithoutTotals = all('skills').flatMap(([skill, total]) => (total === undefined ? [skill] : []));
  const stats = first(({ stats }) => stats);
  const proficiency = first(proficiencyOf) ?? 2;
  const saves = { ...totals('saves') };
  // A save listed without a total is one they are proficient in.
  for (const [ability, total] of layers.flatMap(({ saves = [] }) => [...saves]))
    if (total === undefined) saves[ability] ??= modifierOf(stats?.[ability] ?? 10) + proficiency;
  return {
    name: first(({ name }) => name?.text) ?? '',
    link: first(({ name }) => name?.link),
    role: first(({ role }) => role) ?? rules.defaultRole,
    hand: false,
    bonus: first(({ bonus }) => bonus),
    stats,
    proficient: [...new Set([...layers.flatMap(({ proficient = [] }) => proficient), ...skillsWithoutTotals])],
    skills: totals('skills'),
    saves,
    proficiency,
    action: first(({ action }) => action),
  };
}

const hasNumbers = ({ bonus, stats, skills, saves, proficient }: Partial<SailorValues>): boolean =>
  bonus !== undefined || !!(stats ?? (skills?.size || saves?.size || proficient?.length));

async function readCrewRow(
  layers: readonly [SailorValues, ...SailorValues[]],
  rules: RuleSet,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<CrewRow> {
  const [{ at, given }] = layers;
  if (!given.name) checker.report(at, 'This sailor has no name. Add one, such as name: Mira.');
  const linking = layers.find(({ name }) => name?.link);
  const link = linking?.name?.link;
  const note = link ? await linkedNotes.open(link, linking.at) : undefined;
  const character = note && readCharacter(note, layers, rules, linkedNotes);
  const sailor = mergeSailor([...layers, character?.values ?? {}], rules);
  const sources = [
    ...layers.map((values) => ({ values, name: values.at.path && "the ship's note" })),
    { values: character?.values ?? {}, name: `${sailor.name}'s note` },
  ];
  // A bonus stands in for every other number.
  const source =
    sources.find(({ values }) => values.bonus !== undefined) ?? sources.findLast(({ values }) => hasNumbers(values));
  const sheet =
    character?.sheet ?? (link ? missingSheet(link, source ? 'The other numbers are used.' : '+0 is used.') : undefined);
  const noNumbers = {
    text: `${sailor.name}'s note has no numbers. Add stats or a bonus, there or in the block. +0 is used.`,
  };
  return {
    at,
    sailor: {
      ...sailor,
      source: source?.name,
      sheet: character && !source ? { ...character.sheet, warnings: [...character.sheet.warnings, noNumbers] } : sheet,
    },
  };
}

/** Someone from the voyage before, whose rules may have had other roles. */
const carryOver = (sailor: Sailor, rules: RuleSet): Sailor => ({
  ...sailor,
  role: roleNamed(rules, sailor.role) ?? rules.defaultRole,
  action: rules.sailorActions?.find((action) => action === sailor.action),
});

function checkCrewRows(rows: readonly CrewRow[], rules: RuleSet, report: Checker['report']): void {
  const names = new Set<string>();
  for (const { sailor, at } of rows) {
    if (sailor.name && names.has(nameKey(sailor.name)))
      report(at, `Two of the crew are called ${sailor.name}${sailor.hand ? ', one of them a hand' : ''}. Rename one.`);
    names.add(nameKey(sailor.name));
  }
  for (const [role, { shared }] of Object.entries(rules.roles)) {
    const holders = rows.filter(({ sailor }) => sailor.role === role);
    if (!shared && holders[1])
      report(
        holders[1].at,
        `${formatList(holders.map(({ sailor }) => sailor.name))} share the role ${role}, which is for one. Give it to just one of them.`,
      );
  }
}

/** Those listed, then a listed party's members, those from the voyage before, the ship's standing crew, and the hands. */
export async function readCrew(
  sources: CrewSources,
  rules: RuleSet,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<Sailor[]> {
  const { at, standing } = sources;
  const readRow = (values: SailorValues): Promise<CrewRow> => {
    const same = standing.filter((one) => one !== values && nameKey(one.name?.text) === nameKey(values.name?.text));
    return readCrewRow([values, ...same], rules, linkedNotes, checker);
  };
  const parties = await Promise.all(sources.listed.map((values) => readParty(values, rules, linkedNotes)));
  const rows = await Promise.all(sources.listed.filter((_, index) => !parties[index]).map(readRow));
  // Whoever the block names takes a role for one from those who merely come along.
  const join = ({ at, sailor }: CrewRow): void => {
    const isTaken = !rules.roles[sailor.role]?.shared && rows.some((row) => row.sailor.role === sailor.role);
    if (!rows.some((row) => isSamePerson(row.sailor, sailor)))
      rows.push({ at, sailor: isTaken ? { ...sailor, role: rules.defaultRole } : sailor });
  };
  for (const row of await Promise.all(parties.flatMap((members = []) => members.map(readRow)))) join(row);
  for (const sailor of sources.earlier) join({ at, sailor: carryOver(sailor, rules) });
  const standingRows = await Promise.all(standing.map((values) => readCrewRow([values], rules, linkedNotes, checker)));
  // What would be a mistake in the block is a warning in the ship's note.
  checkCrewRows(standingRows, rules, (where, message) =>
    checker.warn(where, `${message} Until then the first one counts.`),
  );
  for (const row of standingRows) join(row);
  for (let number = 1; number <= sources.hands; number++) rows.push({ at, sailor: makeHand(number, rules.handRole) });

  checkCrewRows(rows, rules, checker.report);
  const crew = rows.map(({ sailor }) => sailor);
  const isUnsure =
    sources.incomplete || [...sources.listed, ...standing].some(({ role, given }) => given.role && !role);
  const error =
    crew.length > LIMITS.sailors
      ? `${crew.length} sailors, hands included, are past the limit of ${LIMITS.sailors}. Take fewer.`
      : !isUnsure && rules.checkCrew?.(crew);
  if (error) checker.report(at, error);
  return crew;
}
