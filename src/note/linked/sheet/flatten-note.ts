// Turns a character's or a ship's note into labelled values, leaving out what is about someone else.
import { looseKey } from '../../../text/keys';
import { parseNameOrLink } from '../../markdown/links';
import { noteName } from '../../markdown/note-name';
import { type LineLocation, textOf, type YamlItem } from '../../yaml/tree';
import { type LinkedNote, type LinkedNotes, sectionOf } from '../linked-notes';
import { flattenMarkdown } from './flatten-markdown';
import { flattenYaml, parseProperties } from './flatten-yaml';
import type { LabelledValue } from './labelled-value';
import type { SheetBuilder } from './sheet-builder';
import { findMentions, type Mention } from './stray-numbers';
import { termsIn } from './vocabulary';

export interface Statblock {
  readonly name?: string;
  readonly line: number;
  /** Its name has a word of the note's title, or of the name that the link shows. */
  readonly isNamesake: boolean;
  readonly properties: readonly YamlItem[];
  readonly values: readonly LabelledValue[];
  readonly mentions: readonly Mention[];
}

export interface FlatNote {
  readonly properties: readonly YamlItem[];
  readonly propertyValues: readonly LabelledValue[];
  /** The namesakes come first. */
  readonly statblocks: readonly Statblock[];
  readonly bodyValues: readonly LabelledValue[];
  /** From the lines as typed, but for stat blocks and what is someone else's. */
  readonly mentions: readonly Mention[];
}

/** The D&D UI Toolkit's blocks, and plain YAML. */
const YAML_BLOCKS = /^(ability|skills|badges|stats|ya?ml)$/;

export const locateLine = ({ path }: LinkedNote, line: number): LineLocation => ({ place: 'note', path, line });

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s_-]+/)
    .map(looseKey)
    .filter((word) => word && !/^(the|of|de|la|le|el|von|der|die)$/.test(word));

export const findProperty = (pairs: readonly YamlItem[], name: RegExp): YamlItem | undefined =>
  pairs.find(({ key }) => name.test(looseKey(key)));

export function flattenNote(note: LinkedNote, shownName: string): FlatNote {
  const isInSection = sectionOf(note);
  const isOnlyStatblock = note.fences.filter(({ language }) => language === 'statblock').length === 1;
  const fences = note.fences.filter(
    ({ line, language }) =>
      language !== 'voyage' && (isInSection(line) || (isOnlyStatblock && language === 'statblock')),
  );
  const isYaml = (language: string): boolean => language === 'statblock' || YAML_BLOCKS.test(language);
  const lines = [
    ...note.prose.filter(({ line }) => isInSection(line)),
    // A YAML block leaves a line that shows which headings it is under.
    ...fences.flatMap(({ language, lines, opening }) =>
      isYaml(language) ? [{ ...opening, text: 'block: yaml' }] : lines,
    ),
  ].sort((a, b) => a.line - b.line);
  const markdown = flattenMarkdown(lines);
  const title = looseKey(noteName(note.path));
  const isOwn = ({ labels, headings }: LabelledValue): boolean =>
    !termsIn([...labels.slice(0, -1), ...headings.filter((text) => !looseKey(text).includes(title))]).includes(
      'companion',
    );
  const ownLines = new Set(markdown.filter(isOwn).map(({ line }) => line));

  const names = [shownName, noteName(note.path)];
  const statblocks: (Statblock & { likeness: number })[] = [];
  const blocks: Pick<Statblock, 'values' | 'mentions'>[] = [];
  for (const { language, source, line, lines: typedLines } of fences.filter(({ language }) => isYaml(language))) {
    const properties = parseProperties(source, locateLine(note, line));
    const typed = textOf(findProperty(properties, /^name$/)?.value);
    const name = typed && parseNameOrLink(typed).text;
    const likeness = names.some((one) => looseKey(one) === looseKey(name ?? ''))
      ? 2
      : Number(wordsOf(name ?? '').some((word) => names.flatMap(wordsOf).includes(word)));
    if (likeness < 2 && (!ownLines.has(line - 1) || termsIn([name ?? '']).includes('companion'))) continue;
    const values = flattenYaml(properties, language === 'skills' ? [language] : []);
    const mentions = findMentions(typedLines);
    if (language === 'statblock')
      statblocks.push({ name, line, likeness, isNamesake: likeness > 0, properties, values, mentions });
    else blocks.push({ values, mentions });
  }
  const properties = parseProperties(note.frontmatter, locateLine(note, 2));
  const propertyValues = flattenYaml(properties);
  const otherLines = new Set([...propertyValues, ...markdown].filter((value) => !isOwn(value)).map(({ line }) => line));
  const propertyLines = propertyValues.map(({ labels, text, line }) => ({
    text: `${labels.join(' ')}: ${text}`,
    line,
  }));
  return {
    properties,
    propertyValues: propertyValues.filter(isOwn),
    statblocks: statblocks.sort((a, b) => b.likeness - a.likeness),
    bodyValues: [...blocks.flatMap(({ values }) => values), ...markdown.filter(isOwn)],
    mentions: [
      ...blocks.flatMap(({ mentions }) => mentions),
      ...findMentions([...propertyLines, ...lines].filter(({ line }) => !otherLines.has(line))),
    ],
  };
}

/** What a stat block takes from the creature that it names, which is whatever it does not give itself. */
export function inheritCreature(
  properties: readonly YamlItem[],
  linkedNotes: LinkedNotes,
  sheet: SheetBuilder,
): LabelledValue[] {
  const pair = findProperty(properties, /^(monster|creature|extends)$/);
  const typed = textOf(pair?.value.kind === 'list' ? pair.value.items[0]?.value : pair?.value);
  if (!pair || !typed || /^(true|false)$/i.test(typed)) return [];
  const name = parseNameOrLink(typed).text;
  const { line } = pair.at;
  const yaml = linkedNotes.findCreature(name);
  if (yaml === undefined)
    sheet.warn(line, `Fantasy Statblocks is off, or has no "${name}". Only the numbers in this note are used.`);
  const inherited = parseProperties(yaml ?? '', pair.at).filter(
    ({ key }) => !properties.some((own) => looseKey(own.key) === key),
  );
  return flattenYaml(inherited).map((value) => ({ ...value, line }));
}
