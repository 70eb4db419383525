import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { deviceKey } from '../../../campaign/device/voyage-memory';
import { messageOf } from '../../../note/diagnostic';
import { startOf, statesOnMap, trackOf } from '../../../review/chart/track';
import { compassPoint, printDistance } from '../../../text/quantities';
import { toPixel } from '../../../voyage/model/placement';
import { lengthOf, type Point } from '../../../voyage/model/route';
import { logEntries, type Voyage } from '../../../voyage/model/voyage';
import { Button, IconButton } from '../../parts/button';
import { Field, Refusal, Select, TextInput } from '../../parts/field';
import type { GmPanelProps } from '../../props';
import { useShell } from '../../shell';
import { type MapRoute, mapRouteSchema, type MapStop, legsOf, savedMapRoute, scaleOf } from './map-route';
import { appendStop, changeStop, closeRoundTrip, isRoundTrip, type Mark, withDestination } from './stops';
import { writeRoute } from './write-route';
import { MapCanvas } from './map-canvas';

const unsavedRoute = deviceKey(
  'course',
  v.optional(v.object({ basis: v.string(), course: mapRouteSchema })),
  undefined,
);
const MAX_ZOOM = 4;
const SCALE_METHODS = [
  { id: '', title: 'Whole route' },
  { id: 'ruler', title: 'Two points' },
];

/** The stop that the next mark moves, or the one that it puts a new stop after. */
interface Picked {
  readonly index: number;
  readonly action: 'move' | 'insert';
}

function promptFor({ stops, ruler }: MapRoute, picked: Picked | undefined): string {
  if (picked?.action === 'move') return `Mark the new place of stop ${picked.index + 1}.`;
  if (picked) return `Mark the stop between ${picked.index + 1} and ${picked.index + 2}.`;
  if (ruler && ruler.length < 2) return `Mark the ${ruler.length ? 'second' : 'first'} point of a known distance.`;
  return stops.length ? 'Mark the next stop, or drag one.' : 'Mark where the voyage starts.';
}

/** The ship's track on the map, ending where she is. */
function wakeOf(voyage: Voyage): Point[] {
  const placement = voyage.setup.map?.placement;
  if (!placement || !voyage.state.steps) return [];
  const states = statesOnMap(voyage);
  const track = trackOf(voyage, states).flatMap((mark) => [...mark.via, mark]);
  return [startOf(voyage, states), ...track].map((point) => toPixel(placement, point));
}

export function MapPanel({ tracker, view }: GmPanelProps): JSX.Element {
  const { voyage } = view;
  const { setup } = voyage;
  const wake = useMemo(() => wakeOf(voyage), [voyage]);
  const canvas = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Point>();
  const [picked, setPicked] = useState<Picked>();
  const [zoom, setZoom] = useState(1);
  const [refusal, setRefusal] = useState<string>();

  // An unsaved route lapses when the block's own route or map changes under it.
  const saved = savedMapRoute(setup);
  const basis = JSON.stringify([saved, setup.map?.image, setup.map?.size, setup.map?.placement]);
  const unsaved = tracker.get(unsavedRoute);
  const isUnsaved = unsaved?.basis === basis;
  const mapRoute = isUnsaved ? unsaved.course : saved;
  const { stops, ruler } = mapRoute;
  const scale = scaleOf(mapRoute, setup);
  const legs = typeof scale === 'number' ? legsOf(mapRoute, scale) : [];
  const isMeasuring = ruler && ruler.length < 2;

  const change = (part: Partial<MapRoute> | undefined): void => {
    setRefusal(undefined);
    setPicked(undefined);
    tracker.set(unsavedRoute, part && { basis, course: { ...mapRoute, ...part } });
  };
  const editStop = (index: number, part: Partial<MapStop>): void => change({ stops: changeStop(stops, index, part) });
  const mark = (point: Mark): void => {
    if (picked?.action === 'move') editStop(picked.index, point);
    else if (picked) change({ stops: stops.toSpliced(picked.index + 1, 0, { name: '', ...point }) });
    else change(isMeasuring ? { ruler: [...ruler, point] } : { stops: appendStop(stops, point, setup) });
    setCursor({ x: point.x, y: point.y });
  };
  const undo = (): void => change(isMeasuring && ruler.length ? { ruler: [] } : { stops: stops.slice(0, -1) });
  const pickButton = ({ x, y }: Point, { index, action }: Picked, icon: string, label: string): JSX.Element => {
    const pressed = picked?.index === index && picked.action === action;
    const pick = (): void => {
      setPicked(pressed ? undefined : { index, action });
      setCursor({ x, y });
      canvas.current?.focus();
    };
    return <IconButton {...{ icon, label, pressed }} onClick={pick} />;
  };

  async function save(kmPerPixel: number): Promise<void> {
    const edit = (source: string): string => writeRoute(source, setup, mapRoute, kmPerPixel);
    const preview = await tracker.tryEdit(edit).catch((error: unknown) => [{ message: messageOf(error) }]);
    if (!('crew' in preview)) return setRefusal(preview.map(({ message }) => message).join(' '));
    // The ship is kept in place from where the log has her, so it must know of this map first.
    const isMapUnlogged = voyage.state.steps && voyage.state.plan.map?.image !== voyage.states.at(-1)?.plan.map?.image;
    if (isMapUnlogged && !(await tracker.act((now) => logEntries(now, [])))) return;
    if (await tracker.editBlock(edit)) change(undefined);
  }

  const length = lengthOf(legs);
  const savedNames = withDestination(stops, setup);
  return (
    <div class="voyage-map">
      <div class="voyage-map-bar">
        <span role="status">{promptFor(mapRoute, picked)}</span>
        {picked?.action === 'move' && picked.index > 0 && (
          <IconButton
            icon="trash-2"
            label={`Remove stop ${picked.index + 1}`}
            onClick={() => change({ stops: stops.toSpliced(picked.index, 1) })}
          />
        )}
        <IconButton icon="undo-2" label="Undo the last mark" disabled={!stops.length && !isMeasuring} onClick={undo} />
        <IconButton
          icon={zoom < MAX_ZOOM ? 'zoom-in' : 'zoom-out'}
          label="Zoom"
          onClick={() => setZoom(zoom < MAX_ZOOM ? zoom * 2 : 1)}
        />
      </div>
      <MapCanvas
        url={useShell().resourceUrl(setup.map?.image ?? '')}
        size={setup.map?.size}
        places={setup.map?.leaflet?.markers ?? []}
        isAiming={picked !== undefined || isMeasuring === true}
        {...{ mapRoute, wake, zoom, canvas, cursor }}
        onCursor={setCursor}
        onMark={mark}
        onDrag={editStop}
        onPick={(index) => setPicked({ index, action: 'move' })}
        onUndo={undo}
      />
      {stops.map((stop, index) => {
        const leg = legs[index - 1];
        return (
          <div class="voyage-map-row">
            <span class="voyage-chip">{index + 1}</span>
            <TextInput
              label={`Name of stop ${index + 1}`}
              value={stop.name}
              placeholder={savedNames[index]?.name || (index ? 'Waypoint' : 'Start')}
              onValue={(name) => editStop(index, { name })}
            />
            <span class="voyage-map-leg-text">
              {leg && `${printDistance(leg.km, setup.scale)} ${compassPoint(leg.heading)}`}
            </span>
            {pickButton(stop, { index, action: 'move' }, 'move', `Move stop ${index + 1}`)}
            {index < stops.length - 1 &&
              pickButton(stop, { index, action: 'insert' }, 'list-plus', `Insert a stop after stop ${index + 1}`)}
          </div>
        );
      })}
      {!setup.map?.leaflet && (
        <div class="voyage-fields">
          <Field label="Scale by">
            <Select
              value={ruler ? 'ruler' : ''}
              options={SCALE_METHODS}
              onValue={(id) => change({ ruler: id ? [] : undefined, distance: id ? '' : saved.distance })}
            />
          </Field>
          <Field label={ruler ? 'Distance between' : 'Route length'}>
            <TextInput
              value={mapRoute.distance}
              placeholder={length ? printDistance(length, setup.scale) : ''}
              onValue={(distance) => change({ distance })}
            />
          </Field>
        </div>
      )}
      <Refusal text={refusal} />
      <div class="voyage-form-card-foot">
        <Button icon="check" disabled={!isUnsaved || !length} onClick={() => typeof scale === 'number' && save(scale)}>
          Save route
        </Button>
        {stops.length > 1 && !isRoundTrip(stops) && (
          <Button icon="repeat" onClick={() => change({ stops: closeRoundTrip(stops, setup) })}>
            Return to the start
          </Button>
        )}
        {isUnsaved && (
          <Button kind="quiet" onClick={() => change(undefined)}>
            Discard changes
          </Button>
        )}
        <div class="voyage-preview" role="status">
          {typeof scale === 'string' ? scale : `${printDistance(length, setup.scale)} in all.`}
        </div>
      </div>
    </div>
  );
}
