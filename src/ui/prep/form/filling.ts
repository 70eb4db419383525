import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { deviceKey } from '../../../campaign/device/voyage-memory';
import type { TrackerController } from '../../../campaign/tracker-controller';
import type { RuleSet } from '../../../voyage/model/rule-set';
import { aimFocus } from '../../tracker/focus';
import type { Desk } from '../desk';
import { freshSketch, type Row, rulesOf, type Sketch, sketchSchema } from './sketch';
import { type Survey, survey } from './survey';

const typedSketch = deviceKey('sketch', v.optional(sketchSchema), undefined);

/** The form at work: what is typed, what the reader makes of it, and the ways to change it. */
export interface Filling {
  readonly sketch: Sketch;
  readonly rules: RuleSet;
  readonly surveyed: Survey | undefined;
  readonly refusalAt: (field: string) => string | undefined;
  readonly change: (change: (sketch: Sketch) => Partial<Sketch>) => void;
  readonly setKeys: (keys: Row) => void;
  readonly pick: (kind: 'note' | 'image', onLink: (link: string) => void) => void;
  readonly focus: (key: string) => void;
  readonly create: () => Promise<void>;
}

export function useFilling(tracker: TrackerController, desk: Desk): Filling {
  const [surveyed, setSurveyed] = useState<Survey>();
  const present = (): Sketch => tracker.get(typedSketch) ?? freshSketch(desk.defaults());
  const surveyNow = async (): Promise<Survey> => survey(present(), tracker, await desk.page(tracker.path));
  const change: Filling['change'] = (how) => tracker.set(typedSketch, { ...present(), ...how(present()) });
  const sketch = present();

  useEffect(() => {
    let isLatest = true;
    void surveyNow().then((result) => isLatest && setSurveyed(result));
    return () => void (isLatest = false);
  }, [JSON.stringify(sketch), tracker.view]);

  const [isCreating, setCreating] = useState(false);
  async function create(): Promise<void> {
    if (isCreating) return;
    setCreating(true);
    const result = await surveyNow();
    const [refusal] = result.refusals;
    setSurveyed(result);
    if (refusal) aimFocus(tracker, refusal.field);
    else if (await tracker.editBlock(() => result.source)) return tracker.set(typedSketch, undefined);
    setCreating(false);
  }

  return {
    sketch,
    rules: rulesOf(sketch),
    surveyed,
    refusalAt: (at) => surveyed?.refusals.flatMap(({ field, text }) => (field === at ? [text] : [])).join(' '),
    change,
    setKeys: (typed) => change(({ keys }) => ({ keys: { ...keys, ...typed } })),
    pick: (kind, onLink) => desk.pick(kind, tracker.path, onLink),
    focus: (key) => aimFocus(tracker, key),
    create,
  };
}
