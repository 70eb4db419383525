// Every tracker command, for the palette and the menu. It is apart from commands.ts so that a panel can import those.
import { RULE_SETS } from '../../rules';
import type { Action, RuleSet } from '../../voyage/model/rule-set';
import { EDIT_VOYAGE } from '../prep/form/edit-command';
import { actionCommand, command, COMMANDS, togglePanel, type TrackerCommand } from './commands';
import { requestFocus } from './focus';
import { isOffered, type Panel, PANELS } from './panels';
import { shownViewOf } from './shown-view';

const panelCommand = (panel: Panel): TrackerCommand =>
  command(
    `show-${panel.id}`,
    `Show ${panel.id}`,
    panel.icon,
    (view, tracker) => isOffered(panel, shownViewOf(tracker, view)),
    (tracker) => {
      togglePanel(tracker, panel.id, true);
      requestFocus(tracker, `panel ${panel.id}`);
    },
  );

const ownDiceCommand = (rules: RuleSet, action: Action): TrackerCommand => ({
  ...actionCommand(rules, { ...action, asks: true }),
  id: `${rules.id}-${action.id}-step-by-step`,
  name: `${action.title}, step by step`,
  section: 'own dice',
});

export const TRACKER_COMMANDS: readonly TrackerCommand[] = [
  ...Object.values(COMMANDS),
  ...RULE_SETS.flatMap((rules) => rules.actions.map((action) => actionCommand(rules, action))),
  ...RULE_SETS.flatMap((rules) =>
    rules.actions.filter(({ rolls }) => rolls).map((action) => ownDiceCommand(rules, action)),
  ),
  EDIT_VOYAGE,
  ...PANELS.map(panelCommand),
];
