import type { ReadyView } from '../../campaign/view';
import type { TrackerController } from '../../campaign/tracker-controller';
import { newDraft, replayDraft } from '../../voyage/engine/draft';
import { followRoute, keepCourse, whyNoCourse } from '../../voyage/engine/change-course';
import { whyNoPortCall } from '../../voyage/engine/port-call';
import { carryOn, endAsWrecked, keepAsRenamed, likelyRenaming, recoverEveryone } from '../../voyage/engine/corrections';
import type { Action, RuleSet } from '../../voyage/model/rule-set';
import { canReplay, refusalOf, resolve, rollAfresh, sailOn } from '../../voyage/engine/steps';
import { type Move, undo } from '../../voyage/model/voyage';
import { requestFocus } from './focus';
import { courseFields, openForm, openPanels, playersView } from './device-keys';
import { goBack, beginDraft, closeDraft, playMove, rollTheRest, waitsForChoice } from './step/draft-actions';

/** Something the GM can do. The palette, the tracker's menu and its buttons all go through these. */
export interface TrackerCommand {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  /** Its part of the tracker's menu. Without one, it has a button of its own. */
  readonly section?: string;
  readonly checked?: (tracker: TrackerController) => boolean;
  available(tracker: TrackerController): boolean;
  run(tracker: TrackerController): void;
}

type Condition = (view: ReadyView, tracker: TrackerController) => unknown;
type Run = (tracker: TrackerController, view: ReadyView) => unknown;

export function command(
  id: string,
  name: string,
  icon: string,
  when: Condition,
  run: Run,
  section?: string,
): TrackerCommand {
  const available = (tracker: TrackerController): boolean =>
    tracker.view.kind === 'ready' && Boolean(when(tracker.view, tracker));
  return {
    id,
    name,
    icon,
    section,
    available,
    run(tracker) {
      if (tracker.view.kind === 'ready' && available(tracker)) run(tracker, tracker.view);
    },
  };
}

const isAlways: Condition = () => true;
const isWritable: Condition = ({ readOnly }) => !readOnly;
const isMidStep: Condition = ({ readOnly }, { draft }) => !readOnly && draft;
const canRollTheRest: Condition = (view, tracker) => isMidStep(view, tracker) && !waitsForChoice(tracker, view.voyage);
const betweenSteps =
  (test: Condition): Condition =>
  (view, tracker) =>
    !view.readOnly && !tracker.draft && test(view, tracker);
const canSailNow = betweenSteps(({ voyage }) => !refusalOf(voyage));
const canReplayNow = betweenSteps(({ voyage }) => canReplay(voyage));
const canUndoNow = betweenSteps(({ canUndo }) => canUndo);
const canRedoNow = betweenSteps(({ canRedo }) => canRedo);
const isHalted = betweenSteps(({ voyage }) => voyage.state.status === 'halted');
const canSteer = betweenSteps(({ voyage }) => !whyNoCourse(voyage.state));
const canCallAtPort = betweenSteps(({ voyage }) => !whyNoPortCall(voyage.state));
const isCourseInDoubt = betweenSteps(({ voyage }) => voyage.state.course?.isInDoubt);
const isSomeoneRenamed = betweenSteps(({ voyage }) => likelyRenaming(voyage));
const isSomeoneAdrift: Condition = ({ readOnly, voyage }) =>
  !readOnly && voyage.state.crew.some(({ fate }) => fate === 'adrift');

const moveCommand = (
  id: string,
  name: string,
  icon: string,
  when: Condition,
  move: Move,
  section?: string,
): TrackerCommand => command(id, name, icon, when, (tracker) => playMove(tracker, move), section);

const showForm =
  (form: string): Run =>
  (tracker) => {
    tracker.set(openForm, form);
    requestFocus(tracker, form);
  };

export function togglePanel(
  tracker: TrackerController,
  id: string,
  open = !tracker.get(openPanels).includes(id),
): void {
  const others = tracker.get(openPanels).filter((other) => other !== id);
  tracker.set(openPanels, open ? [id, ...others] : others);
}

/** Two rule sets may each have an action with the same id, so the command's id names both. */
export const actionCommand = (rules: Pick<RuleSet, 'id'>, { id, title, icon, asks }: Action): TrackerCommand =>
  command(
    `${rules.id}-${id}`,
    title,
    icon,
    betweenSteps(({ voyage }) => voyage.rules.id === rules.id && !refusalOf(voyage, { action: id })),
    (tracker, { voyage }) =>
      asks
        ? beginDraft(tracker, voyage, newDraft(voyage, id))
        : playMove(tracker, resolve({ orders: { action: id }, stopsAtChoice: true })),
  );

export const COMMANDS = {
  resolve: moveCommand('resolve-day', 'Resolve day', 'dices', canSailNow, resolve({ stopsAtChoice: true })),
  stepByStep: command('step-by-step', 'Step by step', 'footprints', canSailNow, (tracker, { voyage }) =>
    beginDraft(tracker, voyage, newDraft(voyage)),
  ),
  sailOn: moveCommand('sail-on', 'Sail on', 'fast-forward', canSailNow, sailOn),
  undo: moveCommand('undo', 'Undo', 'undo-2', canUndoNow, undo),
  redo: command('redo', 'Redo', 'redo-2', canRedoNow, (tracker) => tracker.act(tracker.redo)),
  back: command(
    'step-back',
    'Go back a question',
    'arrow-left',
    (view, tracker) => isMidStep(view, tracker) && tracker.draft?.settled.length,
    (tracker, { voyage }) => goBack(tracker, voyage),
  ),
  rollTheRest: command('roll-the-rest', 'Roll the rest', 'dices', canRollTheRest, (tracker, { voyage }) =>
    rollTheRest(tracker, voyage),
  ),
  cancel: command('cancel-step', 'Cancel step by step', 'x', isMidStep, closeDraft),
  replay: command(
    'replay',
    'Replay with the same dice',
    'history',
    canReplayNow,
    (tracker, { voyage }) => {
      const draft = replayDraft(voyage);
      if (draft) beginDraft(tracker, voyage, draft);
    },
    'again',
  ),
  rollAfresh: moveCommand('roll-afresh', 'Roll afresh', 'refresh-cw', canReplayNow, rollAfresh, 'again'),
  changeCourse: command('change-course', 'Change course', 'signpost', canSteer, showForm('course'), 'steering'),
  turnBack: command(
    'turn-back',
    'Turn back',
    'undo',
    (view, tracker) => canSteer(view, tracker) && view.voyage.state.status !== 'planned',
    (tracker, view) => {
      tracker.set(courseFields, { decision: 'back' });
      showForm('course')(tracker, view);
    },
    'steering',
  ),
  portCall: command('port-call', 'Port call', 'warehouse', canCallAtPort, showForm('port'), 'steering'),
  keepCourse: moveCommand('keep-course', 'Keep the changed course', 'signpost', isCourseInDoubt, keepCourse),
  followRoute: moveCommand('follow-route', "Follow the block's route", 'route', isCourseInDoubt, followRoute),
  word: command('gm-word', "GM's word", 'gavel', isWritable, showForm('word'), 'gm'),
  note: command('add-note', 'Add a note', 'sticky-note', isWritable, showForm('note'), 'gm'),
  duties: command(
    'change-duties',
    'Change duties',
    'users',
    isWritable,
    (tracker) => {
      togglePanel(tracker, 'crew', true);
      requestFocus(tracker, 'duty');
    },
    'gm',
  ),
  recover: moveCommand('recover', 'Recover everyone adrift', 'life-buoy', isSomeoneAdrift, recoverEveryone, 'gm'),
  renamed: moveCommand('same-person', 'Same person, renamed', 'pencil', isSomeoneRenamed, keepAsRenamed),
  carryOn: moveCommand('carry-on', 'Carry on', 'play', isHalted, carryOn, 'gm'),
  end: moveCommand('end-as-wrecked', 'End as wrecked', 'skull', isHalted, endAsWrecked, 'gm'),
  playersView: {
    ...command(
      'players-view',
      "Players' view",
      'eye',
      isAlways,
      (tracker) => tracker.set(playersView, !tracker.get(playersView)),
      'view',
    ),
    checked: (tracker: TrackerController) => tracker.get(playersView),
  },
} as const;
