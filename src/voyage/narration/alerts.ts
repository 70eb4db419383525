// What in the present state waits for the GM's word.
import { formatList } from '../../text/format';
import { isOver } from '../model/entry';
import { DEADLY_EXHAUSTION } from '../model/sailor';
import { exhaustionOf, type State } from '../model/state';

export type StateAlert = { readonly headline: string; readonly advice?: string } & (
  { readonly kind: 'halted' | 'exhaustion' | 'hunger' } | { readonly kind: 'adrift'; readonly name: string }
);

export function alertsOf({ status, crew, rations, supplies }: State): StateAlert[] {
  const alerts: StateAlert[] = [];
  if (status === 'halted') alerts.push({ kind: 'halted', headline: 'The voyage is halted.' });
  for (const { name, fate } of crew)
    if (fate === 'adrift') alerts.push({ kind: 'adrift', name, headline: `${name} is adrift.` });
  const dying = crew.filter((one) => one.fate === 'aboard' && exhaustionOf(one) >= DEADLY_EXHAUSTION);
  if (dying.length)
    alerts.push({
      kind: 'exhaustion',
      headline: `Exhaustion ${DEADLY_EXHAUSTION}: ${formatList(dying.map(({ name }) => name))}.`,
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
