// Tells a party's note from a character's, and finds the characters that it links to.
import { LIMITS } from '../../voyage/model/setup';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { SailorValues } from '../block/sailor-keys';
import { LINKS, parseNameOrLink } from '../markdown/links';
import { noteName } from '../markdown/note-name';
import { toRawValue } from '../yaml/tree';
import { readCharacter } from './character';
import type { LinkedNote, LinkedNotes } from './linked-notes';
import { sectionOf } from './linked-notes';
import { locateLine } from './sheet/flatten-note';
import { parseProperties } from './sheet/flatten-yaml';
import { parseLabel, termsIn } from './sheet/vocabulary';

const namesMembers = (label: string): boolean => {
  const { terms, unknown } = parseLabel(label);
  return !unknown && terms.includes('party');
};

/** Each link in the note. It is `listed` if it is in a `members` property, or starts an item under such a heading. */
function findLinks(note: LinkedNote): { sailor: SailorValues; isListed: boolean }[] {
  const isInSection = sectionOf(note);
  const properties = parseProperties(note.frontmatter, locateLine(note, 2)).map(({ key, value, at }) => ({
    line: at.line,
    text: Object.values([toRawValue(value)].flat())
      .filter((one) => typeof one === 'string')
      .join(' '),
    listed: namesMembers(key) && !/^(party|crew|group)$/i.test(key) ? Infinity : 0,
  }));
  let isUnderMembers = false;
  const lines = note.prose.map(({ text, line }) => {
    if (/^#+ /.test(text)) isUnderMembers = namesMembers(text);
    return {
      line,
      text: isInSection(line) ? text : '',
      listed: Number(isUnderMembers && /^[\s>*+|\d.-]+\[/.test(text)),
    };
  });
  return [...properties, ...lines].flatMap(({ line, text, listed }) =>
    (text.match(LINKS) ?? []).map((link, index) => {
      const at = locateLine(note, line);
      return { sailor: { name: parseNameOrLink(link), at, given: { name: at } }, isListed: index < listed };
    }),
  );
}

/**
 * The members, if the sailor is only a link to a party's note. That is one with such a word in its title, or one
 * that has no numbers and lists members or is tagged as a party.
 */
export async function readParty(
  entry: SailorValues,
  rules: RuleSet,
  linkedNotes: LinkedNotes,
): Promise<SailorValues[] | undefined> {
  const link = entry.name?.link;
  const note = link && Object.keys(entry.given).length === 1 && (await linkedNotes.open(link, entry.at));
  if (!note) return undefined;
  const isCharacter = (one: LinkedNote, sailor: SailorValues): boolean =>
    readCharacter(one, [sailor], rules, linkedNotes).sheet.readings.length > 0;
  const isTitled = note.part ? namesMembers(note.part) : termsIn([noteName(note.path)]).includes('party');
  const links = findLinks(note);
  const listed = links.filter(({ isListed }) => isListed);
  const isMarked = listed.length > 0 || /^(type|tags?):[^:]*\bparty\b/im.test(note.frontmatter);
  if (!isTitled && (!isMarked || isCharacter(note, entry))) return undefined;

  const members = new Map<string, SailorValues>();
  // One past the limit is enough for the crew to be refused.
  for (const { sailor, isListed } of (listed.length ? listed : links).slice(0, LIMITS.sailors + 1)) {
    const { link: target = '' } = sailor.name ?? {};
    const member = await linkedNotes.openOptional(target, sailor.at);
    const key = member ? member.path + member.part : target;
    if (!members.has(key) && (isListed || (member && isCharacter(member, sailor)))) members.set(key, sailor);
  }
  return members.size > (isTitled || listed.length ? 0 : 1) ? [...members.values()] : undefined;
}
