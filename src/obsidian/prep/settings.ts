import { PluginSettingTab, type SettingDefinitionItem, type SettingGroupItem } from 'obsidian';
import { OPTIONS } from '../../ui/prep/defaults';

const dropdown = (key: keyof typeof OPTIONS, name: string, desc: string): SettingGroupItem => ({
  name,
  desc,
  control: { type: 'dropdown', key, options: Object.fromEntries(OPTIONS[key].map(({ id, title }) => [id, title])) },
});

/** The app draws these, and keeps their values in `plugin.settings`. */
export class DefaultsTab extends PluginSettingTab {
  override getSettingDefinitions(): SettingDefinitionItem[] {
    return [
      {
        type: 'group',
        heading: 'Defaults for new voyages',
        items: [
          dropdown('rules', 'Rules', 'Like the rest, it is written into each new block. No existing voyage changes.'),
          dropdown('units', 'Units', 'The unit of a distance typed in the form as a bare number.'),
          dropdown('type', 'Ship type', 'A preset for hull and speed.'),
          dropdown('exhaustion', 'Exhaustion', "Which edition's exhaustion applies."),
          {
            name: 'Fill a short crew',
            desc: 'Add unnamed hands, up to the crew that the rules assume.',
            control: { type: 'toggle', key: 'fillsCrew' },
          },
        ],
      },
    ];
  }
}
