import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../text/format';
import { compassPoint, fromKm, UNITS } from '../../text/quantities';
import { putIn, skipStop, stopsAhead, turnBack } from '../../voyage/engine/change-course';
import { makeForPlace, parseCourse, placesOf, type TypedCourse } from '../../voyage/engine/parse-course';
import { previewOf } from '../../voyage/forecast/preview';
import { isPort } from '../../voyage/model/course';
import { bearing, distanceBetween, type Point, type Stop } from '../../voyage/model/route';
import { isProjection } from '../../voyage/model/shown-voyage';
import { countsDays } from '../../voyage/model/state';
import { applyChange, type Move, type Voyage } from '../../voyage/model/voyage';
import { compactLines } from '../../voyage/narration/lines';
import { previewEntry } from '../../voyage/players/preview-entry';
import { describeStore } from '../../voyage/narration/store-lines';
import type { Option } from '../../voyage/rolling/roller';
import { Field, Refusal, Select, TextInput } from '../parts/field';
import type { FormProps } from '../props';
import { COMMANDS } from '../tracker/commands';
import { courseFields, type FieldTexts } from '../tracker/device-keys';
import { EntryForm } from '../tracker/entry-form';
import { CourseChart } from './course-chart';

const ELSEWHERE = { id: '', title: 'Somewhere else' };
const THEN = [
  { id: 'rejoin', title: 'Rejoin the route' },
  { id: 'stop', title: 'End the voyage there' },
];

/** It names the same stop after the ship has sailed on, which a place in a list would not. */
const idOf = ({ name, x, y }: Stop): string => `${name} ${x} ${y}`;

/** The stops ahead that each decision can be about. */
function stopsFor({ state, setup }: Voyage): Record<'skip' | 'put-in', (Option & { index: number })[]> {
  const ahead = stopsAhead(state).map((stop, index) => ({
    id: idOf(stop),
    title: stop.name || `Waypoint ${index + 1} ahead`,
    index,
    isPort: isPort(setup.route, stop),
  }));
  return { skip: ahead.length > 1 ? ahead : [], 'put-in': ahead.slice(0, -1).filter((stop) => !stop.isPort) };
}

function describeArrival(after: Voyage): string {
  const preview = previewOf(after);
  if (!preview) return 'She is not likely to arrive.';
  const { days, stores, supplies } = preview;
  const aboard = compactLines(
    ...stores.map(([store, amount]) => describeStore(store, amount)),
    supplies && `supplies ${supplies}`,
  );
  return `Likely ${formatCount(days, 'day')}. On arrival: ${aboard.join(', ')}.`;
}

/** A change of course, with what it would come to, as one entry. */
export function CourseForm({ tracker, view: { voyage }, gmVoyage }: FormProps): JSX.Element {
  const { state, setup } = voyage;
  const typed = tracker.get(courseFields);
  const write = (part: FieldTexts): void => tracker.set(courseFields, { ...typed, ...part });
  const hasRoute = !countsDays(state);

  const stops = stopsFor(gmVoyage);
  const decisions = [
    { id: 'make-for', title: 'Make for a place' },
    ...(stops['put-in'].length ? [{ id: 'put-in', title: 'Put in at a stop ahead' }] : []),
    ...(stops.skip.length ? [{ id: 'skip', title: 'Skip a stop' }] : []),
    { id: 'back', title: 'Turn back' },
  ];
  const decision = decisions.find(({ id }) => id === typed.decision)?.id ?? 'make-for';
  const offered = decision === 'skip' || decision === 'put-in' ? stops[decision] : [];
  const stop = offered.find(({ id }) => id === typed.stop) ?? offered[0];
  const places = useMemo(() => placesOf(voyage), [voyage]);
  const place = places.find((one) => idOf(one) === typed.place);

  function moveOf(): Move | TypedCourse {
    if (decision === 'back') return turnBack(typed.reason);
    if (stop) return (decision === 'skip' ? skipStop : putIn)(stop.index, typed.reason);
    return place ? makeForPlace(place, typed) : parseCourse(typed, gmVoyage, places);
  }
  const parsed = moveOf();
  const [move, refusals] = typeof parsed === 'function' ? [parsed, {}] : [undefined, parsed];
  const change = move?.(gmVoyage);
  const after = typeof change === 'object' ? applyChange(gmVoyage, change) : undefined;
  const decided = after && previewEntry(voyage, after);
  const arrival = useMemo(
    () => (after && !isProjection(voyage) ? describeArrival(after) : ''),
    [voyage, JSON.stringify(after?.entries.at(-1)?.outcome)],
  );

  const control = (key: string, otherwise = '') => ({
    focusKey: key === 'decision' ? 'course' : `course ${key}`,
    value: typed[key] ?? otherwise,
    onValue: (value: string) => write({ [key]: value }),
  });
  const text = (key: keyof TypedCourse, label: string, placeholder?: string, wide?: boolean): JSX.Element => {
    // A field that is still blank is not yet a mistake.
    const refusal = typed[key]?.trim() ? refusals[key] : undefined;
    return (
      <Field label={label} refusal={refusal} wide={wide}>
        <TextInput {...control(key)} placeholder={placeholder} invalid={refusal !== undefined} />
      </Field>
    );
  };
  const pickPoint = (point: Point): void => {
    const [far, heading] = [
      fromKm(distanceBetween(state.position, point), setup.scale),
      bearing(state.position, point),
    ];
    const degrees = Math.round(heading) % 360;
    write({
      decision: 'make-for',
      place: '',
      distance: String(far < 100 ? Math.round(far * 10) / 10 : Math.round(far)),
      heading: degrees % 45 ? String(degrees) : compassPoint(degrees),
    });
  };

  return (
    <EntryForm
      tracker={tracker}
      command={COMMANDS.changeCourse}
      move={after && move}
      preview={compactLines(decided, arrival).join('\n')}
      clear={() => tracker.set(courseFields, {})}
    >
      <div class="voyage-steering-fields">
        <Field label="Decision">
          <Select {...control('decision')} value={decision} options={decisions} />
        </Field>
        {stop && (
          <Field label="Stop">
            <Select {...control('stop')} value={stop.id} options={offered} />
          </Field>
        )}
        {decision === 'make-for' && hasRoute && (
          <Field label="Place">
            <Select
              {...control('place')}
              value={place ? idOf(place) : ''}
              options={[ELSEWHERE, ...places.map((one) => ({ id: idOf(one), title: one.name }))]}
            />
          </Field>
        )}
      </div>
      {hasRoute && (
        <CourseChart
          voyage={voyage}
          places={places}
          ahead={after && !state.isPositionUnknown ? stopsAhead(after.state) : []}
          onPlace={(picked) => write({ decision: 'make-for', place: idOf(picked) })}
          onPoint={pickPoint}
        />
      )}
      <div class="voyage-steering-fields">
        {decision === 'make-for' && !place && (
          <>
            {text('to', hasRoute ? 'Name' : 'Destination', 'An island')}
            {hasRoute ? (
              <div class="voyage-steering-pair">
                {text('distance', `Distance, in ${UNITS[setup.scale.unit].short}`)}
                {text('heading', 'Heading', 'NE, or 45')}
              </div>
            ) : (
              text('days', 'Days away')
            )}
          </>
        )}
        {decision === 'make-for' && hasRoute && (
          <Field label="Then">
            <Select {...control('then', 'rejoin')} options={THEN} />
          </Field>
        )}
        {text('reason', 'Reason', 'A rumour of treasure')}
      </div>
      <Refusal text={typeof change === 'string' ? change : undefined} />
    </EntryForm>
  );
}
