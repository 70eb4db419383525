import { suggestOption } from '../../voyage/model/fields';
import { printDistance, type Scale, toKm } from '../../text/quantities';
import { ARRIVAL_KM, lengthOf } from '../../voyage/model/route';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Leg, ScheduledEvent } from '../../voyage/model/setup';
import { formatCount } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { TableLoader } from '../linked/table-loader';
import type { BlockValues } from './block-keys';
import type { Checker } from './key-schema';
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

export async function readEvents(
  { events = [] }: BlockValues,
  rules: RuleSet,
  route: readonly Leg[],
  scale: Scale,
  tableLoader: TableLoader,
  { report, warn }: Checker,
): Promise<ScheduledEvent[]> {
  const total = lengthOf(route);
  const scheduled: ScheduledEvent[] = [];
  for (const { at, given, day, distance, chance = 1, text = '', days, hull, rations, ...event } of events) {
    const onRoute = given.distance ?? given.leg;
    if ([given.day, given.distance, given.leg].filter(Boolean).length > 1)
      report(at, 'An event takes one of day, distance and leg. Keep one.');
    else if (onRoute && !rules.keys.includes('route'))
      report(onRoute, `${rules.id} has no route. Give the event a day.`);
    if (!(given.text ?? given.table ?? given.days ?? given.hull ?? given.rations))
      report(at, 'Nothing happens in this event. Add text or a table.');
    if (given.days && !(given.day ?? onRoute ?? given.chance))
      warn(
        given.days,
        `The event with days: ${days} happens on every step, since days is the time that it costs. Give it a day, or add chance: 100% if every step is meant.`,
        days && days > 0 && (given.text ?? given.table)
          ? [lineRepair(`Make it happen on day ${days}`, given.days, (line) => line.replace(/\bdays(?=\s*:)/i, 'day'))]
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
    const content = event.table
      ? { text, table: await tableLoader.loadTable(event.table) }
      : await tableLoader.loadEvent(text, given.text ?? at);
    scheduled.push({ ...content, day, km, leg, chance, days, hull, rations });
  }
  return scheduled;
}
