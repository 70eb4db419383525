import type { ReadyView } from '../../campaign/view';
import type { TrackerController } from '../../campaign/tracker-controller';
import { RULE_SETS } from '../../rules';
import { newDraft, replayDraft } from '../../voyage/engine/draft';
import { carryOn, endAsWrecked, keepAsRenamed, likelyRenaming, recoverEveryone } from '../../voyage/engine/corrections';
import type { Action, RuleSet } from '../../voyage/model/rule-set';
import { canReplay, canSail, refusalOf, resolve, rollAfresh, sailOn } from '../../voyage/engine/steps';
import { type Move, undo } from '../../voyage/model/voyage';
import { aimFocus } from './focus';
import { openForm, openPanels, playersView } from './device-keys';
import { isOffered, PANEL_HEADS, type PanelHead } from './panel-heads';
import { back, begin, cancel, rollTheRest } from './step/drafting';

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

type Test = (ready: ReadyView, tracker: TrackerController) => unknown;
type Run = (tracker: TrackerController, ready: ReadyView) => unknown;

function command(id: string, name: string, icon: string, when: Test, run: Run, section?: string): TrackerCommand {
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

const always: Test = () => true;
const writable: Test = ({ readOnly }) => !readOnly;
const midStep: Test = ({ readOnly }, { draft }) => !readOnly && draft;
const betweenSteps =
  (test: Test): Test =>
  (ready, tracker) =>
    !ready.readOnly && !tracker.draft && test(ready, tracker);
const sailing = betweenSteps(({ voyage }) => canSail(voyage.state));
const replayable = betweenSteps(({ voyage }) => canReplay(voyage));
const undoable = betweenSteps(({ canUndo }) => canUndo);
const redoable = betweenSteps(({ canRedo }) => canRedo);
const halted = betweenSteps(({ voyage }) => voyage.state.status === 'halted');
const someoneRenamed = betweenSteps(({ voyage }) => likelyRenaming(voyage));
const someoneAdrift: Test = ({ readOnly, voyage }) =>
  !readOnly && voyage.state.crew.some(({ fate }) => fate === 'adrift');

const playing = (id: string, name: string, icon: string, when: Test, move: Move, section?: string): TrackerCommand =>
  command(id, name, icon, when, (tracker) => tracker.act(move), section);

const opensForm =
  (form: string): Run =>
  (tracker) => {
    tracker.set(openForm, form);
    aimFocus(tracker, form);
  };

export function togglePanel(
  tracker: TrackerController,
  id: string,
  open = !tracker.get(openPanels).includes(id),
): void {
  const others = tracker.get(openPanels).filter((other) => other !== id);
  tracker.set(openPanels, open ? [id, ...others] : others);
}

const panelCommand = (head: PanelHead): TrackerCommand =>
  command(
    `show-${head.id}`,
    `Show ${head.id}`,
    head.icon,
    (ready, tracker) => isOffered(head, ready, tracker.get(playersView)),
    (tracker) => {
      togglePanel(tracker, head.id, true);
      aimFocus(tracker, `panel ${head.id}`);
    },
  );

/** Two rule sets may each have an action with the same id, so the command's id names both. */
export const actionCommand = (rules: RuleSet, { id, title, icon, asks }: Action): TrackerCommand =>
  command(
    `${rules.id}-${id}`,
    title,
    icon,
    betweenSteps(({ voyage }) => voyage.rules === rules && !refusalOf(voyage, { action: id })),
    (tracker, { voyage }) =>
      asks ? begin(tracker, voyage, newDraft(voyage, id)) : tracker.act(resolve({ orders: { action: id } })),
  );

const withOwnDice = (rules: RuleSet, action: Action): TrackerCommand => ({
  ...actionCommand(rules, { ...action, asks: true }),
  id: `${rules.id}-${action.id}-step-by-step`,
  name: `${action.title}, step by step`,
  section: 'own dice',
});

export const COMMANDS = {
  resolve: playing('resolve-day', 'Resolve day', 'dices', sailing, resolve()),
  stepByStep: command('step-by-step', 'Step by step', 'footprints', sailing, (tracker, { voyage }) =>
    begin(tracker, voyage, newDraft(voyage)),
  ),
  sailOn: playing('sail-on', 'Sail on', 'fast-forward', sailing, sailOn),
  undo: playing('undo', 'Undo', 'undo-2', undoable, undo),
  redo: command('redo', 'Redo', 'redo-2', redoable, (tracker) => tracker.act(tracker.redo)),
  back: command(
    'step-back',
    'Go back a question',
    'arrow-left',
    (ready, tracker) => midStep(ready, tracker) && tracker.draft?.settled.length,
    (tracker, { voyage }) => back(tracker, voyage),
  ),
  rollTheRest: command('roll-the-rest', 'Roll the rest', 'dices', midStep, (tracker, { voyage }) =>
    rollTheRest(tracker, voyage),
  ),
  cancel: command('cancel-step', 'Cancel step by step', 'x', midStep, cancel),
  replay: command(
    'replay',
    'Replay with the same dice',
    'history',
    replayable,
    (tracker, { voyage }) => {
      const draft = replayDraft(voyage);
      if (draft) begin(tracker, voyage, draft);
    },
    'again',
  ),
  rollAfresh: playing('roll-afresh', 'Roll afresh', 'refresh-cw', replayable, rollAfresh, 'again'),
  word: command('gm-word', "GM's word", 'gavel', writable, opensForm('word'), 'gm'),
  note: command('add-note', 'Add a note', 'sticky-note', writable, opensForm('note'), 'gm'),
  duties: command(
    'change-duties',
    'Change duties',
    'users',
    writable,
    (tracker) => {
      togglePanel(tracker, 'crew', true);
      aimFocus(tracker, 'duty');
    },
    'gm',
  ),
  recover: playing('recover', 'Recover everyone adrift', 'life-buoy', someoneAdrift, recoverEveryone, 'gm'),
  renamed: playing('same-person', 'Same person, renamed', 'pencil', someoneRenamed, keepAsRenamed),
  carryOn: playing('carry-on', 'Carry on', 'play', halted, carryOn, 'gm'),
  end: playing('end-as-wrecked', 'End as wrecked', 'skull', halted, endAsWrecked, 'gm'),
  playersView: {
    ...command(
      'players-view',
      "Players' view",
      'eye',
      always,
      (tracker) => {
        // A half-written note must not stay on a screen that is turned to the players.
        if (!tracker.get(playersView)) tracker.set(openForm, '');
        tracker.set(playersView, !tracker.get(playersView));
      },
      'view',
    ),
    checked: (tracker: TrackerController) => tracker.get(playersView),
  },
} as const;

export const TRACKER_COMMANDS: readonly TrackerCommand[] = [
  ...Object.values(COMMANDS),
  ...RULE_SETS.flatMap((rules) => rules.actions.map((action) => actionCommand(rules, action))),
  ...RULE_SETS.flatMap((rules) =>
    rules.actions.filter(({ rolls }) => rolls).map((action) => withOwnDice(rules, action)),
  ),
  ...Object.values(PANEL_HEADS).map(panelCommand),
];
