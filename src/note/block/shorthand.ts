// Spells out what a GM writes in short, as the keys that it stands for.
import { looseKey } from '../../text/keys';
import { closestOption } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { SHIP_TYPES } from '../../voyage/model/ship';
import { isLink, splitCommaList } from '../markdown/links';
import { findLoosePair, listNode, mapNode, pairOf, pairsIn, scalarNode } from '../yaml/tree';
import type { YamlItem, YamlNode } from '../yaml/tree';
import { type Checker, type KeySchema, keyUnder, listValues } from './key-schema';
import { roleNamed } from './sailor-keys';

/** The keys that a remark after a name stands for, if it does. `later` are those of the remarks after it. */
type RemarkReader = (remark: string, later: Readonly<Details>) => Details | undefined;
type Details = Partial<Record<string, string>>;

const MAX_LENGTH = 300;
const LAST_REMARK = /^(.*\S)\s*(?:[,;]|\s[-–—/|]\s|\sas\s)\s*([^,;:()[\]]+)$/;
const LAST_BRACKETS = /^(.*[^\]\s]|.*\]\]|.*\](?=\s))\s*\(([^()[\]]+)\)$/;
const SIGNED = /^[+\-−–] ?\d+$/;
export const HANDS = /^((deck)?hands?|sailors?|crew(men)?)$/;

/** A property has to quote a link, so only in a block do quotes say "this is all one name". */
const bareText = (node: YamlNode): string | undefined =>
  node.kind === 'scalar' && node.text.length < MAX_LENGTH && !(node.isQuoted && node.at.place === 'block')
    ? node.text
    : undefined;

/** Takes remarks off the end of a name, after commas or dashes or in brackets, for as long as they can be read. */
function splitRemarks(text: string, read: RemarkReader, later: Details = {}): Details {
  const [, name = '', last = ''] = LAST_BRACKETS.exec(text) ?? LAST_REMARK.exec(text) ?? [];
  const remarks = splitCommaList(last).reverse();
  let details = later;
  for (const remark of remarks) {
    const more = read(remark, details);
    if (!more || Object.keys(more).some((key) => details[key])) return { name: text, ...later };
    details = { ...more, ...details };
  }
  return remarks.length ? splitRemarks(name, read, details) : { name: text, ...later };
}

/** The node as a map, with what its name says of keys that it lacks. */
function expandName(node: YamlNode, split: (text: string) => Details): YamlNode {
  const pairs = node.kind === 'scalar' ? [pairOf('name', node)] : pairsIn(node);
  const name = pairs.find(({ key }) => looseKey(key) === 'name');
  const text = name && bareText(name.value);
  // With a colon, it may be two keys run together.
  const details = text && !text.includes(':') ? split(text) : {};
  const added = Object.keys(details).filter((key) => key !== 'name');
  if (!name || !added.length || added.some((key) => findLoosePair(node, key))) return node;
  const spelled = Object.entries(details).map(([key, value = '']) => pairOf(key, scalarNode(value, name.value.at)));
  return mapNode([...spelled, ...pairs.filter((pair) => pair !== name)], node.at);
}

function readShipRemark(text: string): Details | undefined {
  const type = Object.keys(SHIP_TYPES).find((one) => looseKey(one) === looseKey(text.replace(/^a /i, '')));
  if (type) return { type };
  const [, key, value] = /^(hull|speed) (\d.*)$/i.exec(text.replace(/^hp (\d+)$|^(\d+) ?hp$/i, 'hull $1$2')) ?? [];
  return key ? { [key.toLowerCase()]: value } : undefined;
}

/** `warship`, `the warship Sea Wren` or `Sea Wren (warship, hull 200)`. */
export const expandShip = (node: YamlNode): YamlNode =>
  expandName(node, (text) => {
    const [, kind = '', name] = /^(?:[Tt]he )?([a-z ]+) ([\p{Lu}[].*)$/u.exec(text) ?? [];
    const type = readShipRemark(kind);
    return readShipRemark(text) ?? splitRemarks(type && name ? name : text, readShipRemark, type);
  });

function splitSailor(text: string, rules: RuleSet): Details {
  const read: RemarkReader = (remark, later) => {
    const [, words = remark, bonus] = /^(.*?)\s*([+\-−–] ?\d+|\b\d+)$/.exec(remark) ?? [];
    if (bonus && /^(bonus|)$/i.test(words)) return { bonus };
    // A slip in a role is left for the role's own message.
    const isRole =
      roleNamed(rules, words) ??
      (/^\p{Ll}/u.test(words) &&
        !/^(the|of)\s/.test(words) &&
        (bonus ?? later.bonus ?? closestOption(words, Object.keys(rules.roles))));
    return isRole ? { role: words, ...(bonus && { bonus }) } : undefined;
  };
  const found = splitRemarks(text, read);
  // A number without a sign or a role may be an age.
  const details = found.role || SIGNED.test(found.bonus ?? '') ? found : { name: text };
  const [, start, bonus] = (!details.bonus && /^(.*\S)\s+([+\-−–]\d+)$/.exec(details.name ?? '')) || [];
  if (start) return { ...details, ...splitSailor(start, rules), bonus };
  // `Oru navigator` and `Bo the cook`, but not `James Cook`.
  const [, name, the, role = ''] =
    (!details.role && /^(.*?\S)\s+(the\s)?(\p{Ll}[\p{Ll} -]*)$/u.exec(details.name ?? '')) || [];
  return name && roleNamed(rules, role) ? { ...details, ...(!the && splitSailor(name, rules)), role } : details;
}

/** `Oru: navigator`, `Captain: Mira`, or `Oru:` with keys under it. */
function expandNamedPair({ key, at, value }: YamlItem, rules: RuleSet): YamlNode | undefined {
  const keyAs = (name: string): YamlItem => pairOf(name, scalarNode(key, at));
  if (roleNamed(rules, key) && value.kind === 'scalar') return mapNode([keyAs('role'), pairOf('name', value)], at);
  if (/^\p{Ll}/u.test(key)) return undefined;
  if (value.kind === 'map') return mapNode([keyAs('name'), ...value.items], at);
  const text = value.kind === 'scalar' && `${key}, ${value.text}`;
  return text && splitSailor(text, rules).name === key ? scalarNode(text, at) : undefined;
}

/** A sailor's key that also reads `Oru, navigator, +6` and its like, and names what is in doubt. */
export function withSailorShorthand<Value>(sailor: KeySchema<Value>, rules: RuleSet): KeySchema<Value> {
  function expand(typed: YamlNode): YamlNode {
    const [pair, another] = pairsIn(typed);
    const isNamed = pair && !another && !keyUnder(sailor, pair.key);
    return expandName((isNamed && expandNamedPair(pair, rules)) || typed, (text) => splitSailor(text, rules));
  }
  function read(typed: YamlNode, checker: Checker): Value | undefined {
    const node = expand(typed);
    // Under `name:`, whatever is left is plainly meant as the name.
    const name = (typed.kind === 'scalar' && bareText(findLoosePair(node, 'name')?.value ?? node)) || '';
    const [, count] = /^(\d+) ?[x×]?\s+(?:\p{Ll}|\p{L}.*s\b)/u.exec(name) ?? [];
    if (count)
      return checker.report(
        node.at,
        `"${name}" reads as a head count. For unnamed sailors, write hands: ${count}. If it is a name, put it in quotes.`,
      );
    if (SIGNED.test(name))
      return checker.report(
        node.at,
        `"${name}" is not a name. Give each sailor a line, such as - Oru, navigator, ${name}.`,
      );
    const mayBeSeveral = node === typed && splitCommaList(name).length > 1;
    if (
      mayBeSeveral ||
      /[+−]\d/.test(name) ||
      name.split(/[,()[\]]/).some((part) => !isLink(name) && roleNamed(rules, part))
    )
      checker.warn(
        node.at,
        `"${name}" is all read as one sailor's name. Give each sailor a line, such as - Oru, navigator, +6. If it is a name, put it in quotes.`,
      );
    return sailor.read(node, checker);
  }
  return { ...sailor, read, expand };
}

/** Moves `- 4 hands` or `- hands: 4` out of the crew, to the `hands` key. */
export function liftHands(block: YamlNode): YamlNode {
  const crew = findLoosePair(block, 'crew');
  if (!crew) return block;
  const sailors: YamlNode[] = [];
  const hands: YamlItem[] = [];
  for (const item of listValues(crew.value)) {
    const [pair, another] = pairsIn(item);
    const text = pair && !another ? `${pair.key} ${bareText(pair.value)}` : (bareText(item) ?? '');
    const [, before, word = '', after] = /^(?:(\d+) ?[x×]?\s+)?([\p{L} -]+?)(?:\s+[x×]? ?(\d+))?$/iu.exec(text) ?? [];
    // `Hand 2` is a name.
    const count = before ?? (/s$/i.test(word) && after);
    if (count && HANDS.test(looseKey(word))) hands.push(pairOf('hands', scalarNode(count, item.at)));
    else sailors.push(item);
  }
  if (!hands.length) return block;
  const pairs = pairsIn(block).flatMap((pair) =>
    pair === crew ? [{ ...crew, value: listNode(sailors, crew.value.at) }, ...hands] : pair,
  );
  return mapNode(pairs, block.at);
}

/** `Mira: captain` and `Oru: mate` without their dashes are a list all the same. */
export function splitNamedSailors(crew: YamlNode, sailor: KeySchema): YamlNode {
  const pairs = pairsIn(crew);
  if (!pairs.length || pairs.some(({ key }) => keyUnder(sailor, key))) return crew;
  return listNode(
    pairs.map((pair) => mapNode([pair], pair.at)),
    crew.at,
  );
}
