import { ruleSetOf, RULE_SETS } from '../../rules';
import type { Entry } from '../../voyage/model/entry';
import { suggestOption } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { checkDuplicateKeys } from './duplicate-keys';
import { printEntry, unknownKeyError } from './entry-codec';
import { FORMAT, type LogHeader, type LogPart } from './logs';
import type { YamlData, Properties } from '../yaml/print';
import { type Diagnostic, errorAt } from '../diagnostic';
import { findPair, pairsIn, textOf, type YamlCollection, type YamlItem, type YamlNode } from '../yaml/tree';
import { linkTargetOf } from '../markdown/links';

const LINK_KEY = 'set-up';
export const ENTRIES_KEY = 'entries';
const KEYS = ['format', 'id', 'rules', 'seed', LINK_KEY, 'follows', 'links', ENTRIES_KEY];

const printLink = (link: string): string => `[[${link}]]`;

/** Every key of a header but its entries, with nothing for one that is left out. */
export const printHeader = ({
  id,
  rules,
  seed,
  setupLink,
  follows,
  links,
}: LogHeader): [string, YamlData | undefined][] =>
  Object.entries({
    format: FORMAT,
    id,
    rules,
    seed,
    [LINK_KEY]: setupLink && printLink(setupLink),
    follows,
    links: links?.size ? new Map([...links].map(([typed, link]) => [typed, printLink(link)])) : undefined,
  });

export function printPart(header: LogHeader, entries: readonly Entry[]): Properties {
  const pairs = printHeader(header).filter((pair): pair is [string, YamlData] => pair[1] !== undefined);
  return new Map(pairs).set(ENTRIES_KEY, entries.length ? entries.map(printEntry) : null);
}

export function isSameHeader(a: Omit<LogPart, 'entries'>, b: LogPart): boolean {
  const print = (header: typeof a): string =>
    JSON.stringify([header.name, header.olderFormat, printHeader(header), [...(header.links ?? [])]]);
  return print(a) === print(b);
}

/** The links to set-up notes in a note whose logs cannot be read. */
export const setupLinksIn = (text: string): string[] =>
  Array.from(text.matchAll(/set-up["']?: *["']?(\[\[.*?\]\])/g), ([, link = '']) => linkTargetOf(link));

/** Tells the plugin's log, even a damaged or a newer one, from a property of the user's with the same name. */
export const looksLikePart = ({ value }: YamlItem): boolean =>
  value.kind === 'map' &&
  (findPair(value, 'format') !== undefined || value.items.filter((item) => KEYS.includes(item.key)).length > 2);

/** A link typed without quotes is a list within a list to YAML. */
function unwrapText(node: YamlNode): string {
  const [only, more] = node.kind === 'list' ? node.items : [];
  return only && !more ? unwrapText(only.value) : (textOf(node) ?? '');
}

export function readHeader(
  yaml: string,
  part: YamlItem,
  map: YamlCollection,
): { header: Omit<LogPart, 'entries'>; ruleSet: RuleSet } | Diagnostic {
  const name = part.key;
  const errorAtKey = (key: string, cause: string): Diagnostic =>
    errorAt((findPair(map, key) ?? part).at, `The log of "${name}" ${cause}`);
  const missingKeyError = (key: string): Diagnostic =>
    errorAtKey(key, `has no "${key}" that can be read. Bring it back from an earlier version of the note.`);
  const [format, id, rules, seed] = ['format', 'id', 'rules', 'seed'].map((key) => textOf(findPair(map, key)?.value));

  // A newer format may mean anything by its other keys, so they are not judged.
  if (Number(format) > FORMAT)
    return errorAtKey(
      'format',
      `is in format ${format}, from a newer version of Voyage. Update the plugin to open it.`,
    );
  const unknown = map.items.find((item) => !KEYS.includes(item.key));
  const error = checkDuplicateKeys(yaml, map) ?? (unknown && unknownKeyError(yaml, map, unknown, KEYS));
  if (error) return error;
  if (!/^[12]$/.test(format ?? ''))
    return errorAtKey('format', `does not say which format it is in. Write "format: ${FORMAT}".`);
  if (!id) return missingKeyError('id');
  if (!rules) return missingKeyError('rules');
  if (seed === undefined) return missingKeyError('seed');
  const ruleSet = ruleSetOf(rules);
  if (!ruleSet) {
    const known = RULE_SETS.map(({ id }) => id);
    const hint = suggestOption(rules, known);
    return errorAtKey(
      'rules',
      `was played under the rules "${rules}", which this version of Voyage does not have. ${hint}`,
    );
  }
  const link = findPair(map, LINK_KEY);
  const setupLink = link && linkTargetOf(unwrapText(link.value));
  if (link && !setupLink)
    return errorAtKey(LINK_KEY, 'has no link to its set-up. Write one in quotes, such as "[[Prep note]]".');
  const follows = textOf(findPair(map, 'follows')?.value);
  const links = pairsIn(findPair(map, 'links')?.value).map(
    ({ key, value }) => [key, linkTargetOf(unwrapText(value))] as const,
  );
  const optional = {
    ...(Number(format) < FORMAT && { olderFormat: Number(format) }),
    ...(setupLink && { setupLink }),
    ...(follows && { follows }),
    ...(links[0] && { links: new Map(links) }),
  };
  return { header: { name, id, rules, seed, ...optional }, ruleSet };
}
