import { closestOption, plainText, suggestOption } from '../../voyage/model/fields';
import { printDistance, type Scale, toKm } from '../../text/quantities';
import { ARRIVAL_KM, lengthOf } from '../../voyage/model/route';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Leg, ScheduledEvent } from '../../voyage/model/setup';
import { formatCount } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { TableLoader } from '../linked/table-loader';
import { eventCalling, type GmEvent, type Part } from '../../voyage/model/tables';
import { effectNamed, readEffect } from '../linked/table-amounts';
import { reportMistake } from '../linked/table-rows';
import { isBlank, type LineLocation, mapNode } from '../yaml/tree';
import { type BlockValues, eventKeys, type EventValues } from './block-keys';
import { bySchema, type Checker } from './key-schema';
import { lineRepair } from './repairs';

/** The index of the leg that has this number or leads to this place, or why there is none. */
function legNamed(typed: string, route: readonly Leg[]): number | string {
  const names = route.map(({ to }) => to?.text ?? '');
  if (/^\d+$/.test(typed))
    return route[Number(typed) - 1]
      ? Number(typed) - 1
      : `There is no leg ${typed}: the route has ${formatCount(route.length, 'leg')}. Count from 1.`;
  const [index, another] = names.flatMap((name, index) => (name && looseKey(name) === looseKey(typed) ? [index] : []));
  if (another !== undefined) return `Several legs lead to ${typed}. Write the number of the one you mean.`;
  const known = names.filter(Boolean);
  return index ?? `No leg leads to "${typed}". ${known.length ? suggestOption(typed, known) : 'Write its number.'}`;
}

/** The keys that stand for effects. Days come last, as in a table. */
async function readEffectKeys(event: EventValues, { context }: TableLoader, checker: Checker): Promise<Part[]> {
  const { at, given, others } = event;
  const keys: (readonly [name: string, text: string | undefined, at: LineLocation | undefined])[] = [];
  for (const item of others) {
    const name = effectNamed(item.key, context);
    const meant = closestOption(
      item.key,
      context.stores.map((store) => store.name),
    );
    if (name) keys.push([name, isBlank(item.value) ? undefined : bySchema(plainText)(item.value, checker), item.at]);
    else if (meant)
      checker.report(item.at, `"${item.key}" is neither a key of an event nor a store. Did you mean ${meant}?`);
    else eventKeys.read(mapNode([item], at), checker);
  }
  for (const name of ['hull', 'rations', 'days'] as const) keys.push([name, event[name], given[name]]);
  const effects: Part[] = [];
  for (const [name, text, keyAt = at] of keys) {
    const effect = text && (await reportMistake(keyAt, checker, () => readEffect(name, text, context, 1)));
    if (effect) effects.push(effect);
  }
  return effects;
}

/** What happens in an event: its text, then its table, then the effects of its keys. */
async function readContent(
  event: EventValues,
  tableLoader: TableLoader,
  checker: Checker,
): Promise<(GmEvent & { isWhenTable: boolean }) | undefined> {
  const { at, given, text = '' } = event;
  const table = event.table && (await tableLoader.loadTable(event.table));
  const effects = await readEffectKeys(event, tableLoader, checker);
  if (table && event.isLink && table.kind !== 'when')
    checker.report(
      at,
      `The first heading of ${table.name} is not When. To roll on it, write - { chance: 1 in 6, table: [[${event.table?.link}]] }.`,
    );
  const content = await tableLoader.loadEvent(text, given.text ?? at, [
    ' ',
    ...(table ? eventCalling(table).parts : []),
    ...effects,
  ]);
  const isAlone = Object.keys(given).length === 1 && !effects.length;
  return content && { ...content, isWhenTable: isAlone && table?.kind === 'when' };
}

export async function readEvents(
  { events = [], given: { events: eventsAt } }: BlockValues,
  rules: RuleSet,
  route: readonly Leg[],
  scale: Scale,
  tableLoader: TableLoader,
  checker: Checker,
  eachDay?: GmEvent,
): Promise<ScheduledEvent[]> {
  const { report, warn } = checker;
  const total = lengthOf(route);
  const scheduled: ScheduledEvent[] = [];
  for (const event of events) {
    const { at, given, day, distance, chance = 1 } = event;
    const onRoute = given.distance ?? given.leg;
    if ([given.day, given.distance, given.leg].filter(Boolean).length > 1)
      report(at, 'An event takes one of day, distance and leg. Keep one.');
    else if (onRoute && (!rules.keys.includes('route') || tableLoader.context.days !== undefined))
      report(onRoute, `A voyage counted in days has no route. Give the event a day.`);
    if (!(given.text ?? given.table ?? given.days ?? given.hull ?? given.rations ?? event.others[0]))
      report(at, 'Nothing happens in this event. Add text or a table.');
    if (given.days && !(given.day ?? onRoute ?? given.chance))
      warn(
        given.days,
        `The event with days: ${event.days} happens on every step, since days is the time that it costs. Give it a day, or add chance: 100% if every step is meant.`,
        /^\+?[1-9]\d*$/.test(event.days ?? '') && (given.text ?? given.table)
          ? [
              lineRepair(`Make it happen on day ${Number(event.days)}`, given.days, (line) =>
                line.replace(/\bdays(?=\s*:)/i, 'day'),
              ),
            ]
          : [],
      );

    const km = distance && toKm(distance, scale.mapScale);
    if (km && total && km > total + ARRIVAL_KM)
      report(
        onRoute ?? at,
        `This event lies past the end of the route. Keep it within ${printDistance(total, scale)}.`,
      );
    const found = event.leg && route.length ? legNamed(event.leg.text, route) : undefined;
    const leg = typeof found === 'string' ? report(onRoute ?? at, found) : found;
    const content = await readContent(event, tableLoader, checker);
    if (content) scheduled.push({ ...content, day, km, leg, chance });
  }
  const everyStep = scheduled.filter(({ day, km, leg }) => (day ?? km ?? leg) === undefined);
  if (eventsAt) tableLoader.checkLimits(eachDay ? [eachDay, ...everyStep] : everyStep, eventsAt);
  return scheduled;
}
