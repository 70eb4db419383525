import { daysInWords } from '../../review/log-items';
import { printDistance } from '../../text/quantities';
import { ownActionTitle } from '../../voyage/model/own-actions';
import { INITIAL_STATE, countsDays, dayOf, leftOf } from '../../voyage/model/state';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { formatCount } from '../../text/format';

/** Past this many entries since a step, the step is old news. */
const MAX_ENTRIES_SINCE_STEP = 5;

/** The index of the last step, unless much has happened since. */
function latestStep({ entries }: ShownVoyage): number {
  const from = Math.max(0, entries.length - 1 - MAX_ENTRIES_SINCE_STEP);
  const step = entries.slice(from).findLastIndex(({ kind }) => kind === 'step');
  const latest = entries.findLastIndex(({ reveals }) => !reveals);
  return step < 0 ? Math.max(0, latest) : from + step;
}

/** The index of the entry that the result card leads with: that step, or one of the GM's actions taken since. */
export const leadingEntry = (voyage: ShownVoyage): number =>
  Math.max(
    latestStep(voyage),
    voyage.entries.findLastIndex(({ action }) => ownActionTitle(action)),
  );

/** What the latest entries ask of the GM. Giving the GM's word, or writing a note, answers them. */
export function openPrompts(voyage: ShownVoyage): string[] {
  const lead = latestStep(voyage);
  return voyage.entries.slice(lead).reduce<string[]>((prompts, { kind, outcome, reveals }, i) => {
    const answers = (kind === 'note' && !reveals) || (kind === 'gm' && !outcome.duty);
    return answers ? [] : [...prompts, ...narrateEntry(voyage, lead + i).prompts];
  }, []);
}

/** The steps that a Sail on went through before the one at `index`, in a sentence. */
export function quietStepsBefore({ entries, states, setup }: ShownVoyage, index: number): string {
  let first = index;
  while (entries[first]?.sameAction && entries[first - 1]?.kind === 'step') first--;
  const [before = INITIAL_STATE, after] = [states[first - 1], states[index - 1]];
  if (first === index || !after) return '';
  const eaten = (before.rations ?? 0) - (after.rations ?? 0);
  const showsWay = !countsDays(after) && !before.isPositionUnknown && !after.isPositionUnknown;
  const sums = [
    showsWay && `${printDistance(leftOf(before) - leftOf(after), setup.scale)} made good`,
    eaten > 0 && `${formatCount(eaten, 'ration')} eaten`,
  ].filter(Boolean);
  const days = daysInWords({ firstDay: dayOf(before.elapsed) + 1, lastDay: dayOf(after.elapsed) });
  return `${days} passed quietly${sums.length ? `: ${sums.join(', ')}` : ''}.`;
}
