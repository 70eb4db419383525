// A change of course, in words.
import { formatCount, formatList } from '../../text/format';
import { compassPoint, printDistance } from '../../text/quantities';
import { destinationOf, isSamePlace } from '../model/course';
import type { EntryContext, Narration } from '../model/narration';
import { bearing, distanceBetween, type Stop } from '../model/route';
import { countsDays, isShipLost, type State } from '../model/state';
import { makeNarration } from './lines';

const aheadOf = ({ waypoints, leg }: State): readonly Stop[] => waypoints.slice(leg);

const MOST_NAMED = 4;

function listStops(stops: readonly Stop[]): string {
  const names = stops.flatMap(({ name }) => name || []);
  return names.length > MOST_NAMED ? formatCount(names.length, 'stop') : formatList(names);
}

/** "Isle, 400 km to the N". */
function describeNext({ after, scale }: EntryContext, unnamed: string): string {
  const [next] = aheadOf(after);
  if (!next) return destinationOf(after) || unnamed;
  if (isShipLost(after)) return next.name || unnamed;
  const way = `${printDistance(distanceBetween(after.position, next), scale)} to the ${compassPoint(bearing(after.position, next))}`;
  return `${next.name || unnamed}, ${way}`;
}

/** The title, the icon, and what was decided, without its subject. */
function decisionOf(context: EntryContext, dropped: string): [title: string, icon: string, deed: string] {
  const { entry, before, after } = context;
  const [was, now] = [aheadOf(before), aheadOf(after)];
  switch (entry.action) {
    case 'turn back':
      return ['Turning back', 'undo', `turned back for ${describeNext(context, 'where we set out')}`];
    case 'skip a stop':
      return ['A stop skipped', 'skip-forward', `chose to pass ${dropped || 'a waypoint'} by`];
    case 'put in': {
      const port = now.find((stop, index) => stop.port && !was[index]?.port);
      return ['A port ahead', 'anchor', `chose to put in at ${port?.name || 'a waypoint ahead'}`];
    }
    case 'keep course':
      return ['Course kept', 'signpost', 'held to the changed course'];
    case 'follow route':
      return ['Back on the route', 'route', 'went back to the planned route'];
    default: {
      const onward = now.length > 1 ? `, and on from there to ${now[1]?.name || 'the next waypoint'}` : '';
      return ['Change of course', 'signpost', `made for ${describeNext(context, 'a new mark')}${onward}`];
    }
  }
}

export function narrateCourse(context: EntryContext): Narration {
  const { entry, before, after } = context;
  const now = aheadOf(after);
  const dropped = countsDays(after)
    ? destinationOf(before) === destinationOf(after) || before.status === 'arrived'
      ? ''
      : destinationOf(before)
    : listStops(aheadOf(before).filter((stop) => !now.some((other) => isSamePlace(stop, other))));
  const [title, icon, deed] = decisionOf(context, dropped);
  const givesUp = dropped && entry.action !== 'skip a stop';
  return makeNarration({
    title,
    icon,
    story: `We ${givesUp ? `gave up ${dropped}, and ` : ''}${deed}.`,
  });
}
