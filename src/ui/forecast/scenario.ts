import { setKey } from '../../note/block';
import { parseBlockYaml } from '../../note/block/block-yaml';
import { toRawValue } from '../../note/yaml/tree';
import type { TrackerController } from '../../campaign/tracker-controller';
import type { RawValue } from '../../voyage/model/fields';
import { assignDuty } from '../../voyage/engine/corrections';
import type { Pair } from '../../text/pairs';
import type { Setup } from '../../voyage/model/setup';
import { applyChange, type Move, openVoyage, type Voyage } from '../../voyage/model/voyage';

/** Changes that are only being tried: duties by name, in the order picked, and house rules as typed. */
export interface Scenario {
  readonly duties: readonly Pair[];
  readonly house: Readonly<Record<string, string>>;
}

export const EMPTY_SCENARIO: Scenario = { duties: [], house: {} };

/** The voyage as a move would leave it, with nothing saved. */
export function previewMove(voyage: Voyage, move: Move): Voyage {
  const change = move(voyage);
  return typeof change === 'string' ? voyage : applyChange(voyage, change);
}

export const withDuties = (voyage: Voyage, { duties }: Scenario): Voyage =>
  duties.reduce((before, [name, duty]) => previewMove(before, assignDuty(name, duty)), voyage);

function parseHouseValue(typed: string): RawValue {
  const { tree, errors } = parseBlockYaml(typed);
  return /^[[{]/.test(typed) && !errors.length ? toRawValue(tree) : typed;
}

export interface ScenarioResult {
  /** With the changes made. Nothing if none could be. */
  readonly voyage?: Voyage;
  /** Why each house rule that was left out will not do. */
  readonly refusals: ReadonlyMap<string, string>;
}

export const houseRulesOf = ({ house }: Scenario): Pair[] => Object.entries(house).filter(([, typed]) => typed.trim());

export async function applyScenario(
  tracker: TrackerController,
  voyage: Voyage,
  scenario: Scenario,
): Promise<ScenarioResult> {
  const refusals = new Map<string, string>();
  const accepted: Pair[] = [];
  let setup: Setup | undefined;
  for (const rule of houseRulesOf(scenario)) {
    const result = await tracker.tryEdit((source) =>
      [...accepted, rule].reduce(
        (text, [key, typed]) => setKey(text, ['house-rules', key], parseHouseValue(typed.trim())),
        source,
      ),
    );
    if ('crew' in result) {
      accepted.push(rule);
      setup = result;
    } else refusals.set(rule[0], result[0]?.message ?? '');
  }
  if (!setup && !scenario.duties.length) return { refusals };
  return { voyage: withDuties(setup ? openVoyage({ ...voyage, setup }, voyage) : voyage, scenario), refusals };
}
