// What in the present state waits for the GM's word.
import { namesIn } from '../../text/pairs';
import { isOver } from '../model/entry';
import { DEADLY_EXHAUSTION } from '../model/sailor';
import { exhaustionOf } from '../model/state';
import type { ShownVoyage } from '../model/shown-voyage';
import { narrateEntry } from './narrate-entry';
import { bodiesOf, formatPeople } from './people';

export type StateAlert = { readonly headline: string; readonly advice?: string } & (
  | { readonly kind: 'halted' | 'exhaustion' | 'hunger' }
  | { readonly kind: 'overboard' | 'adrift'; readonly names: readonly string[]; readonly title: string }
);

/** Those whom the last step swept overboard, and of whom the GM has said nothing since. */
function stillOverboard(voyage: ShownVoyage): string[] {
  const index = voyage.entries.findLastIndex(({ kind }) => kind === 'step');
  if (index < 0) return [];
  const settled = namesIn(voyage.entries.slice(index).flatMap(({ outcome }) => outcome.fate ?? []));
  const { overboard } = narrateEntry(voyage, index);
  return voyage.state.crew.flatMap(({ name }) => (overboard.includes(name) && !settled.includes(name) ? name : []));
}

export function alertsOf(voyage: ShownVoyage): StateAlert[] {
  const { status, crew, rations, supplies } = voyage.state;
  const alerts: StateAlert[] = [];
  if (status === 'halted') alerts.push({ kind: 'halted', headline: 'The voyage is halted.' });
  const adrift = crew.filter(({ fate }) => fate === 'adrift').map(({ name }) => name);
  for (const { verb, ...who } of bodiesOf(stillOverboard(voyage)))
    alerts.push({
      kind: 'overboard',
      ...who,
      headline: `${who.title} ${verb} overboard.`,
      advice: 'Play out the rescue.',
    });
  for (const { verb, ...who } of bodiesOf(adrift))
    alerts.push({ kind: 'adrift', ...who, headline: `${who.title} ${verb} adrift.` });
  const dying = crew.filter((one) => one.fate === 'aboard' && exhaustionOf(one) >= DEADLY_EXHAUSTION);
  if (dying.length)
    alerts.push({
      kind: 'exhaustion',
      headline: `Exhaustion ${DEADLY_EXHAUSTION}: ${formatPeople(dying.map(({ name }) => name))}.`,
      advice: 'By the rules that is death. What follows is for the GM to say.',
    });
  if ((rations === 0 || supplies === 'empty') && !isOver(status))
    alerts.push({
      kind: 'hunger',
      headline: `The ${supplies ? 'supplies' : 'rations'} have run out.`,
      advice: 'What hunger does is for the GM to say.',
    });
  return alerts;
}
