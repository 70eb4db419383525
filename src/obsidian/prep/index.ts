import type { Editor, Plugin } from 'obsidian';
import { findBlocks, readRules, setKey } from '../../note/block';
import type { TrackerController } from '../../campaign/tracker-controller';
import { readDefaults } from '../../ui/prep/defaults';
import type { FormHost } from '../../ui/prep/form-host';
import { togglePanel } from '../../ui/tracker/commands';
import { insertBlock } from '../commands';
import type { Services } from '../services';
import { addTrackerCommand } from '../tracker-command';
import { noteAdder } from './add-note';
import { BlockSuggest } from './block-suggest';
import { filePicker } from './file-picker';
import { DefaultsTab } from './settings';

/** Adds the settings, completion and commands for prep,  and returns what the tracker's form needs. */
export function registerPrep(plugin: Plugin, services: Services): FormHost {
  const { app, shell } = services;
  const host: FormHost = {
    defaults: () => readDefaults(plugin.settings),
    page: (path) => services.page(path),
    pick: filePicker(services),
    addNote: noteAdder(services),
    readRules: (source, path) => readRules(source, { path, notes: services.vault }),
  };

  function insertVoyage(editor: Editor): void {
    // Two empty blocks cannot be told apart, so neither could be filled.
    const waiting = findBlocks(editor.getValue()).find(({ source }) => !source.trim());
    if (!waiting) return insertBlock(editor, '');
    const fence = { line: waiting.line - 2, ch: 0 };
    editor.scrollIntoView({ from: fence, to: fence }, true);
    shell.notify('This note already has an empty voyage. Fill that one in first.');
  }

  function chooseMap(tracker: TrackerController): void {
    const { view } = tracker;
    if (view.kind !== 'ready') return shell.notify('Fill in or mend the voyage first.');
    if (view.voyage.setup.days) return shell.notify('A voyage counted in days has no route to lay on a map.');
    host.pick('image', view.setupPath, (link) => {
      togglePanel(tracker, 'map', true);
      // The start and the scale belong to the old image, and go with it.
      void tracker
        .editBlock((source) => setKey(source, ['map'], link))
        .then(() => tracker.failure && shell.notify(tracker.failure));
    });
  }

  plugin.settings = readDefaults({});
  void plugin.loadData().then((stored: unknown) => (plugin.settings = readDefaults(stored)));
  plugin.addSettingTab(new DefaultsTab(app, plugin));
  plugin.registerEditorSuggest(new BlockSuggest(services));
  plugin.addCommand({ id: 'insert', name: 'Insert voyage', icon: 'sailboat', editorCallback: insertVoyage });
  addTrackerCommand(plugin, services, { id: 'choose-map', name: 'Choose a map', icon: 'map' }, chooseMap);

  return host;
}
