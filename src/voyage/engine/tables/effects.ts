// What each effect of a row does to the step.
import { dice } from '../../../dice/expression';
import { formatCount, formatSigned } from '../../../text/format';
import type { Pair } from '../../../text/pairs';
import { settleDaily } from '../daily';
import type { Amount } from '../../model/amount';
import { extend } from '../../model/extend';
import { amountAfter, changeStore, findStore, setStore } from '../../model/stores';
import { addDelay } from './delay';
import { type Effect, MAX_DELAY, MAX_SPEED } from '../../model/tables';
import { namesAbout } from './people';
import type { RunningStep, Scope } from './running-step';
import { describeSpeed, describeTurn, markSpeed, markTurn } from './sailing';

const SIDE = { label: 'own:side', title: 'Port (1) or starboard (2)', dice: dice(1, 2), secret: true };

const REQUESTS = {
  days: { label: 'own:days', title: 'Days lost or gained' },
  dc: { label: 'own:dc', title: 'The DC of the day' },
  duration: { label: 'own:duration', title: 'Days that it lasts' },
  exhaustion: { label: 'own:exhaustion', title: 'Levels of exhaustion' },
  speed: { label: 'own:speed', title: 'Speed, in per cent' },
  turn: { label: 'own:drift', title: 'Degrees off course' },
};

function applyToStore(run: RunningStep, { name, sign, amount }: Effect & { type: 'store' }, scope: Scope): void {
  const { before } = run;
  const store = findStore(before.plan, name);
  // A ship that has just gone down is not mended by what it meets.
  if (!store || (store.keepsAfloat && run.isWrecked)) return;
  const value = run.evaluate(amount, scope, { label: `own:${name}`, title: store.title });
  const { outcome: earlier, spoiled = 0 } = run.step;
  const change = sign === '=' ? value - (amountAfter(before, earlier, name) ?? 0) : sign * Math.max(0, value);
  const outcome = sign === '=' ? setStore(before, earlier, name, value) : changeStore(before, earlier, name, change);
  if (outcome === earlier && name !== 'rations') return;
  run.step = extend(run.step, { outcome, spoiled: name === 'rations' ? spoiled - change : spoiled });
}

function setMark(run: RunningStep, mark: Pair): void {
  run.change({ marks: [...(run.step.outcome.marks ?? []).filter(([key]) => key !== mark[0]), mark] });
}

/** The outcome's list with a value for each of these people, who are named in the transcript. */
function addForEach<Value>(
  { transcript }: RunningStep,
  earlier: readonly Pair<Value>[] | undefined,
  names: readonly string[],
  value: Value,
  describe: () => string,
): readonly Pair<Value>[] | undefined {
  transcript?.effects.push(...names.map((name): Pair => [name, describe()]));
  return names.length ? [...(earlier ?? []), ...names.map((name): Pair<Value> => [name, value])] : earlier;
}

export function applyEffect(run: RunningStep, effect: Effect, scope: Scope): void {
  const { before, setup, roller, transcript } = run;
  const { outcome } = run.step;
  const count = (amount: Amount, request: keyof typeof REQUESTS, most = Infinity): number =>
    Math.max(0, Math.min(most, run.evaluate(amount, scope, REQUESTS[request])));

  switch (effect.type) {
    case 'store':
      return applyToStore(run, effect, scope);
    case 'days': {
      const days = effect.sign * count(effect.amount, 'days');
      run.step = settleDaily(addDelay(run.step, before, run.now, days), before, setup, roller);
      return;
    }
    case 'speed': {
      const change = {
        percent: count(effect.amount, 'speed', MAX_SPEED),
        days: count(effect.days, 'duration', MAX_DELAY),
      };
      if (change.percent === 100 || !change.days) return;
      transcript?.effects.push([effect.type, describeSpeed(change)]);
      return setMark(run, markSpeed(run.now, change));
    }
    case 'off course': {
      const degrees = count(effect.amount, 'turn');
      if (!degrees) return;
      const turn = roller.roll(SIDE) === 1 ? -degrees : degrees;
      transcript?.effects.push([effect.type, describeTurn(turn)]);
      return setMark(run, markTurn(run.now, turn));
    }
    case 'exhaustion': {
      const levels = effect.sign * count(effect.amount, 'exhaustion');
      const names = levels ? namesAbout(run, scope) : [];
      const describe = (): string => `exhaustion ${formatSigned(levels)}`;
      return run.change({ exhaustion: addForEach(run, outcome.exhaustion, names, levels, describe) });
    }
    case 'weary': {
      const days = count(effect.days, 'duration', MAX_DELAY);
      const { crew, elapsed } = run.now;
      // The longer spell stands.
      const names = namesAbout(run, scope).filter(
        (name) => (crew.find((one) => one.name === name)?.wearyUntil ?? elapsed) < elapsed + days,
      );
      const describe = (): string => `exhaustion +1 for ${formatCount(days, 'day')}`;
      return run.change({ weary: addForEach(run, outcome.weary, names, days, describe) });
    }
    case 'overboard': {
      const { crew } = run.now;
      const names = namesAbout(run, scope).filter((name) =>
        crew.some((one) => one.name === name && one.fate === 'aboard'),
      );
      return run.change({ fate: addForEach(run, outcome.fate, names, 'adrift', () => effect.type) });
    }
    case 'dc':
      run.step = extend(run.step, { dc: count(effect.amount, 'dc') });
      return;
    case 'halt':
      run.step = { ...run.step, halts: true };
  }
}
