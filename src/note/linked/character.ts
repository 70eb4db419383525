import { abilityNamed } from '../../voyage/model/proficiencies';
import type { RuleSet } from '../../voyage/model/rule-set';
import { sailorKey, type SailorValues } from '../block/sailor-keys';
import { type Checker, keyNamed, SILENT_CHECKER } from '../block/key-schema';
import { parseBlockYaml } from '../block/block-yaml';
import { type YamlItem, findLoosePair, isBlank, mapNode, pairOf, textOf, type LineLocation } from '../yaml/tree';
import { parseNameOrLink } from '../markdown/links';
import { looseKey } from '../../text/keys';
import type { Fence } from '../markdown/fences';
import { type LinkedNote, sectionOf } from './linked-notes';
import { frontmatterStart, readProperties } from './properties';

/** Of several stat blocks, the one with the sailor's name: the others may be a familiar's or a wild shape's. */
function findStatblock(note: LinkedNote, name: string): Fence | undefined {
  const isInSection = sectionOf(note);
  const all = note.fences.filter(({ language }) => language === 'statblock');
  const blocks = note.part && !all[1] ? all : all.filter(({ line }) => isInSection(line));
  const isTheirs = ({ source }: Fence): boolean => {
    const text = textOf(findLoosePair(parseBlockYaml(/^name:.*/im.exec(source)?.[0] ?? '').tree, 'name')?.value);
    return text !== undefined && looseKey(parseNameOrLink(text).text) === looseKey(name);
  };
  return blocks.find(isTheirs) ?? blocks[0];
}

/** Obsidian's properties cannot nest, so scores are often six properties: `str`, `dex` and so on. */
function groupScores(pairs: readonly YamlItem[], at: LineLocation): YamlItem[] {
  const scores = pairs.filter(({ key, value }) => abilityNamed(key) && !isBlank(value));
  const others = pairs.filter(({ key }) => !abilityNamed(key));
  if (scores.length < 2 || findLoosePair(mapNode(others, at), 'stats')) return others;
  return [...others, pairOf('stats', mapNode(scores, scores[0]?.at ?? at), at)];
}

/** What a note's frontmatter says of a sailor, then what its stat block says. Keys in `overriding` are not read. */
export function readCharacter(
  note: LinkedNote,
  rules: RuleSet,
  overriding: readonly SailorValues[],
  checker: Checker,
): Partial<SailorValues>[] {
  const sailor = sailorKey(rules);
  const overridden = new Set(overriding.flatMap(({ given }) => Object.keys(given)));
  // These two are merged name by name.
  overridden.delete('skills');
  overridden.delete('saves');
  const properName = (key: string): string | undefined =>
    abilityNamed(key) ? 'stats' : keyNamed(sailor.group.keys, key);
  const isWanted = (key: string): boolean => !overridden.has(properName(key) ?? 'name');

  function read(yaml: string, at: LineLocation): Partial<SailorValues>[] {
    const pairs = groupScores(readProperties(yaml, at, isWanted, checker), at);
    const readOnly = (wanted: (key: string) => boolean, by: Checker): Partial<SailorValues> => {
      const kept = pairs.filter(({ key }) => wanted(looseKey(key)));
      return sailor.read(mapNode(kept, at), by) ?? {};
    };
    const isDuty = (key: string): boolean => key === 'role' || key === 'action';
    return [
      readOnly((key) => !isDuty(key) && key === properName(key), checker),
      // A note may have `skillsaves` beside `skills`.
      readOnly((key) => key !== properName(key), checker),
      // Its `role` may be "villain".
      readOnly(isDuty, SILENT_CHECKER),
    ];
  }

  const statblock = findStatblock(note, overriding[0]?.name?.text ?? '');
  const start = frontmatterStart(note.path);
  return [
    ...read(note.frontmatter, start),
    ...(statblock ? read(statblock.source, { ...start, line: statblock.line }) : []),
  ];
}
