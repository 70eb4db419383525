import { ruleSetOf, RULE_SETS } from '../../rules';
import type { Entry } from '../../voyage/model/entry';
import { suggestOption } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { doubledKeys } from './doubled-keys';
import { printEntry, unknownKey } from './entry-codec';
import { FORMAT, type LogHeader } from './logs';
import type { Data, Properties } from './print';
import type { Problem } from './problem';
import { type Branch, type Item, itemNamed, nameOf, type Tree } from './tree';

export const LINK_KEY = 'set-up';
export const ENTRIES_KEY = 'entries';
const KEYS = ['format', 'id', 'rules', 'seed', LINK_KEY, ENTRIES_KEY];

export const printLink = (link: string): string => `[[${link}]]`;

export function printPart({ id, rules, seed, setupLink }: LogHeader, entries: readonly Entry[]): Properties {
  const part = new Map<string, Data>(Object.entries({ format: FORMAT, id, rules, seed }));
  if (setupLink !== undefined) part.set(LINK_KEY, printLink(setupLink));
  return part.set(ENTRIES_KEY, entries.length ? entries.map(printEntry) : null);
}

/** Tells the plugin's log, even a damaged or a newer one, from a property of the user's with the same name. */
export const looksLikePart = ({ value }: Item): boolean =>
  value.kind === 'map' &&
  (itemNamed(value, 'format') !== undefined || value.items.filter((item) => KEYS.includes(nameOf(item))).length > 2);

/** A link typed without quotes is a list within a list to YAML. */
function linkIn(tree: Tree): string | undefined {
  if (tree.kind === 'leaf') return tree.text.replace(/^\[\[([^]*)\]\]$/, '$1').split('|')[0] || undefined;
  const [only, more] = tree.kind === 'list' ? tree.items : [];
  return only && !more ? linkIn(only.value) : undefined;
}

export function readHeader(yaml: string, part: Item, map: Branch): { header: LogHeader; ruleSet: RuleSet } | Problem {
  const name = nameOf(part);
  const about = (key: string, trouble: string): Problem => ({
    at: (itemNamed(map, key) ?? part).start,
    message: `The log of "${name}" ${trouble}`,
  });
  const lacking = (key: string): Problem =>
    about(key, `has no "${key}" that can be read. Bring it back from an earlier version of the note.`);
  const [format, id, rules, seed] = ['format', 'id', 'rules', 'seed'].map((key) => {
    const value = itemNamed(map, key)?.value;
    return value?.kind === 'leaf' ? value.text : undefined;
  });

  // A newer format may mean anything by its other keys, so they are not judged.
  if (Number(format) > FORMAT)
    return about('format', `is in format ${format}, from a newer version of Voyage. Update the plugin to open it.`);
  const unknown = map.items.find((item) => !KEYS.includes(nameOf(item)));
  const problem = doubledKeys(yaml, map) ?? (unknown && unknownKey(yaml, map, unknown, KEYS));
  if (problem) return problem;
  if (Number(format) !== FORMAT)
    return about('format', `does not say which format it is in. Write "format: ${FORMAT}".`);
  if (!id) return lacking('id');
  if (!rules) return lacking('rules');
  if (seed === undefined) return lacking('seed');
  const ruleSet = ruleSetOf(rules);
  if (!ruleSet) {
    const hint = suggestOption(
      rules,
      RULE_SETS.map((known) => known.id),
    );
    return about('rules', `was played under the rules "${rules}", which this version of Voyage does not have. ${hint}`);
  }
  const link = itemNamed(map, LINK_KEY);
  if (!link) return { header: { name, id, rules, seed }, ruleSet };
  const setupLink = linkIn(link.value);
  if (!setupLink) return about(LINK_KEY, 'has no link to its set-up. Write one in quotes, such as "[[Prep note]]".');
  return { header: { name, id, rules, seed, setupLink }, ruleSet };
}
