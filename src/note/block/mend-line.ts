// Explains a line that does not fit, by trying the usual fixes to see which one makes the block read.
import { RULE_SETS } from '../../rules';
import { looseKey } from '../../text/keys';
import { type Diagnostic, errorAt } from '../diagnostic';
import { isBlank, toRawValue } from '../yaml/tree';
import { BLOCK_START } from './block-yaml';
import { groupsWithKey } from './checker';
import { findMisfits, parseBlock } from './parse-block';
import { linesRepair } from './repairs';
import { isFilled, splitLine, withoutDashes } from './strict-yaml';

type LinesEdit = (lines: readonly string[]) => readonly string[];

/** Edits that mend one kind of slip, each in its own way. */
interface Fix {
  readonly label: string;
  readonly message: string;
  readonly edits: readonly LinesEdit[];
  /** The message holds even if no edit fits. */
  readonly isCertain?: boolean;
}

const MAX_LEADS = 4;
/** The keys that a bare value stands for. */
const SHORT_KEYS = ['name', 'image', 'amount'];

/** The first word of a line and the rest, as in `distance 900` or `distance = 900`. */
export function splitAtMissingColon(text: string): { word: string; value: string } {
  const { lead, key, rest } = splitLine(text);
  const [, word = '', value = ''] =
    /^(house rules|[\p{L}-]+)(?:\s*[=;]\s*|\s+|$)(.*)/iu.exec(key === undefined ? rest : text.slice(lead.length)) ?? [];
  return { word, value };
}

function listFixes(lines: readonly string[], index: number): Fix[] {
  const typed = lines[index] ?? '';
  const { lead, key } = splitLine(typed);
  const { word, value } = splitAtMissingColon(typed);
  const lacksColon = key === undefined && RULE_SETS.some((rules) => groupsWithKey(word, rules).length);
  const body = lacksColon ? `${word}: ${value}`.trim() : typed.slice(lead.length);
  const above = lines.slice(0, index).filter(isFilled).map(splitLine).reverse();
  const leads = [...new Set(above.map((line) => line.lead))].slice(0, MAX_LEADS);
  const dashLeads = leads.filter((one) => one.trim());

  /** The lines below that line up with this one move with it. */
  const moveTo =
    (newLead: string): LinesEdit =>
    (all) => {
      let isMoving = !!lead && !lead.trim();
      return all.map((text, at) => {
        if (at <= index) return at < index ? text : newLead + body;
        const next = splitLine(text);
        isMoving &&= next.lead === lead && next.key !== undefined;
        return isMoving ? withoutDashes(newLead) + text.slice(lead.length) : text;
      });
    };
  const ownerIndex = lines.slice(0, index).map(isFilled).lastIndexOf(true);
  const owner = splitLine(lines[ownerIndex] ?? '');
  /** Gives the bare value above its key, so that this line can stand beside it. */
  const openOwner =
    (short: string): LinesEdit =>
    (all) => {
      const indent = withoutDashes(owner.lead) + (owner.key === undefined ? '' : '  ');
      const opened = owner.key === undefined ? [owner.lead] : [`${owner.lead}${owner.key}:`, indent];
      return moveTo(indent)(all).map((text, at) =>
        at === ownerIndex ? `${opened.join('\n')}${short}: ${owner.rest}` : text,
      );
    };

  const isKey = lacksColon || key !== undefined;
  const hasDash = !!lead.trim();
  const item = above.find((line) => line.lead.trim());
  const startsItem = !!lead && !!item && looseKey(key ?? word) === looseKey(item.key ?? 'name');
  const aligned = hasDash ? dashLeads : isKey && !startsItem ? leads.map(withoutDashes) : [];
  const fixes: Fix[] = [
    {
      label: `Move ${owner.rest} to a key of its own`,
      message: `"${owner.rest}" above is a single value, so no key can stand under it. Write it after its own key, such as name: ${owner.rest}, and line this up with that.`,
      edits: isKey && !hasDash && lead && owner.rest ? SHORT_KEYS.map(openOwner) : [],
    },
    {
      label: 'Line it up',
      message: 'This line does not fit with those around it. Line it up with its neighbours.',
      edits: aligned.map(moveTo),
    },
    {
      label: 'Add the dash',
      message: 'This line has no dash, so it does not start an item of the list. Add one, in line with the dash above.',
      edits: hasDash || !(lead || body.startsWith('{')) ? [] : dashLeads.slice(0, 1).map(moveTo),
    },
  ];
  if (!lacksColon) return fixes;
  const colon = {
    label: 'Add the colon',
    message: `${word} has no colon. Write it as key: value, in line with the keys beside it.`,
  };
  return [{ edits: [moveTo(lead)] }, ...fixes].map(({ edits }) => ({ ...colon, edits, isCertain: true }));
}

/** The slip on a line, with a repair if just one reading of it fits. Nothing if no usual slip explains it. */
export function explainLine(source: string, line: number): Diagnostic | undefined {
  const at = { ...BLOCK_START, line };
  // What stands below may have slips of its own.
  const lines = source.split('\n').slice(0, line);
  const fixes = listFixes(lines, line - 1);
  const above = parseBlock(lines.slice(0, -1).join('\n')).tree;
  const misfitsAbove = isBlank(above) ? 0 : findMisfits(above).length;
  for (const { label, message, edits } of fixes) {
    const readings = new Map<string, LinesEdit>();
    for (const edit of edits) {
      const { tree, errors } = parseBlock(edit(lines).join('\n'));
      if (!errors.length && findMisfits(tree).length <= misfitsAbove)
        readings.set(JSON.stringify(toRawValue(tree)), edit);
    }
    const [edit, another] = readings.values();
    if (edit) return errorAt(at, message, another ? [] : [linesRepair(label, edit)]);
  }
  const [first] = fixes;
  return first?.isCertain ? errorAt(at, first.message) : undefined;
}
