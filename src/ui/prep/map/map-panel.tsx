import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { deviceKey } from '../../../campaign/device/voyage-memory';
import { compassPoint, printDistance } from '../../../text/quantities';
import { lengthOf, type Point } from '../../../voyage/model/route';
import { Button, IconButton } from '../../parts/button';
import { Field, Refusal, Select, TextInput } from '../../parts/field';
import type { TrackerProps } from '../../props';
import { useShell } from '../../shell';
import { type MapRoute, mapRouteSchema, legsOf, savedMapRoute, scaleOf, withStop } from './map-route';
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

function promptFor({ stops, ruler }: MapRoute, moving: number | undefined): string {
  if (moving !== undefined) return `Mark the new place of stop ${moving + 1}.`;
  if (ruler && ruler.length < 2) return `Mark the ${ruler.length ? 'second' : 'first'} point of a known distance.`;
  return stops.length ? 'Mark the next stop, or drag one.' : 'Mark where the voyage starts.';
}

export function MapPanel({ tracker, view }: TrackerProps): JSX.Element {
  const { setup } = view.voyage;
  const canvas = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Point>();
  const [moving, setMoving] = useState<number>();
  const [zoom, setZoom] = useState(1);
  const [refusal, setRefusal] = useState<string>();

  // An unsaved route lapses when the block's own route or map changes under it.
  const saved = savedMapRoute(setup);
  const basis = JSON.stringify([saved, setup.map]);
  const unsaved = tracker.get(unsavedRoute);
  const isUnsaved = unsaved?.basis === basis;
  const mapRoute = isUnsaved ? unsaved.course : saved;
  const { stops, ruler } = mapRoute;
  const scale = scaleOf(mapRoute, setup);
  const legs = typeof scale === 'number' ? legsOf(mapRoute, scale) : [];
  const isMeasuring = ruler && ruler.length < 2;

  const change = (part: Partial<MapRoute> | undefined): void => {
    setRefusal(undefined);
    setMoving(undefined);
    tracker.set(unsavedRoute, part && { basis, course: { ...mapRoute, ...part } });
  };
  const changeStop = (index: number, part: Point | { name: string }): void =>
    change({ stops: stops.map((stop, at) => (at === index ? { ...stop, ...part } : stop)) });
  const mark = (point: Point): void => {
    if (moving !== undefined) changeStop(moving, point);
    else change(isMeasuring ? { ruler: [...ruler, point] } : withStop(mapRoute, point, setup));
    setCursor(point);
  };
  const undo = (): void => change(isMeasuring && ruler.length ? { ruler: [] } : { stops: stops.slice(0, -1) });

  async function save(kmPerPixel: number): Promise<void> {
    const edit = (source: string): string => writeRoute(source, setup, mapRoute, kmPerPixel);
    const preview = await tracker.tryEdit(edit);
    if (!('crew' in preview)) setRefusal(preview.map(({ message }) => message).join(' '));
    else if (await tracker.editBlock(edit)) change(undefined);
  }

  const length = lengthOf(legs);
  return (
    <div class="voyage-map">
      <div class="voyage-map-bar">
        <span role="status">{promptFor(mapRoute, moving)}</span>
        <IconButton icon="undo-2" label="Undo the last mark" disabled={!stops.length && !isMeasuring} onClick={undo} />
        <IconButton
          icon={zoom < MAX_ZOOM ? 'zoom-in' : 'zoom-out'}
          label="Zoom"
          onClick={() => setZoom(zoom < MAX_ZOOM ? zoom * 2 : 1)}
        />
      </div>
      <MapCanvas
        url={useShell().resourceUrl(setup.map?.image ?? '')}
        {...{ mapRoute, zoom, canvas, cursor }}
        onCursor={setCursor}
        onMark={mark}
        onDrag={changeStop}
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
              placeholder={index ? (index === stops.length - 1 && setup.to?.text) || 'Waypoint' : 'Start'}
              onValue={(name) => changeStop(index, { name })}
            />
            <span class="voyage-map-leg-text">
              {leg && `${printDistance(leg.km, setup.scale)} ${compassPoint(leg.heading)}`}
            </span>
            <IconButton
              icon="move"
              label={`Move stop ${index + 1}`}
              pressed={moving === index}
              onClick={() => {
                setMoving(moving === index ? undefined : index);
                setCursor({ x: stop.x, y: stop.y });
                canvas.current?.focus();
              }}
            />
          </div>
        );
      })}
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
      <Refusal text={refusal} />
      <div class="voyage-form-card-foot">
        <Button icon="check" disabled={!isUnsaved || !length} onClick={() => typeof scale === 'number' && save(scale)}>
          Save route
        </Button>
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
