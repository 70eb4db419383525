import { setKey } from '../../note/block';
import { parseBlockYaml } from '../../note/block/block-yaml';
import { toRawValue } from '../../note/yaml/tree';
import type { TrackerController } from '../../campaign/tracker-controller';
import type { RawValue } from '../../voyage/model/fields';
import { assignDuty } from '../../voyage/engine/corrections';
import type { Pair } from '../../text/pairs';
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

/** The voyage with the changes made, or why a house rule will not do. Nothing if nothing is being tried. */
export async function applyScenario(
  tracker: TrackerController,
  voyage: Voyage,
  scenario: Scenario,
): Promise<Voyage | string | undefined> {
  const rules = Object.entries(scenario.house).filter(([, typed]) => typed.trim());
  if (!rules.length) return scenario.duties.length ? withDuties(voyage, scenario) : undefined;
  const setup = await tracker.tryEdit((source) =>
    rules.reduce((text, [key, typed]) => setKey(text, ['house-rules', key], parseHouseValue(typed.trim())), source),
  );
  return 'crew' in setup ? withDuties(openVoyage({ ...voyage, setup }, voyage), scenario) : setup[0]?.message;
}
