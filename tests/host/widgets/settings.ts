import type * as Api from 'obsidian';
import type { App } from '../model/app';
import type { Plugin } from '../model/plugin';

type ImplementedApi = Pick<
  Api.PluginSettingTab,
  'containerEl' | 'getSettingDefinitions' | 'getControlValue' | 'setControlValue' | 'update'
>;

const current = (flag: boolean | (() => boolean) | undefined) => (typeof flag === 'function' ? flag() : flag);

/** Draws declarative settings. */
export class PluginSettingTab implements ImplementedApi {
  containerEl: HTMLElement = createDiv('vertical-tab-content');
  #plugin: Plugin;

  constructor(
    public app: App,
    plugin: Plugin,
  ) {
    this.#plugin = plugin;
  }

  getSettingDefinitions(): Api.SettingDefinitionItem[] {
    return [];
  }

  getControlValue(key: string): unknown {
    return Reflect.get(this.#plugin.settings ?? {}, key);
  }

  setControlValue(key: string, value: unknown): void | Promise<void> {
    return this.#plugin.saveData(Object.assign((this.#plugin.settings ??= {}), { [key]: value }));
  }

  update(): void {
    this.containerEl.empty();
    for (const item of this.getSettingDefinitions()) this.#draw(item);
  }

  #draw(item: Api.SettingDefinitionItem): void {
    if (current(item.visible) === false) return;
    if ('type' in item) {
      const text = item.type === 'page' ? item.name : item.heading;
      if (text) this.containerEl.createDiv({ cls: 'setting-item setting-item-heading', text });
      return item.items?.forEach((inner) => this.#draw(inner));
    }
    if (item.render) throw new Error(`The host draws only declarative settings, and "${item.name}" renders itself.`);

    const row = this.containerEl.createEl('label', 'setting-item');
    const info = row.createDiv('setting-item-info');
    info.createDiv({ cls: 'setting-item-name', text: item.name });
    info.createDiv({ cls: 'setting-item-description', text: item.desc });
    if (item.control)
      this.#drawControl(item.control, row.createDiv('setting-item-control'), info.createDiv('mod-warning'));
    else row.addEventListener('click', () => item.action?.(row, 0));
  }

  #drawControl(control: Api.SettingControl, parent: HTMLElement, errorEl: HTMLElement): void {
    const numeric = control.type === 'number' || control.type === 'slider';
    const type = control.type === 'toggle' ? 'checkbox' : numeric ? 'number' : 'text';
    const field =
      control.type === 'dropdown' ? parent.createEl('select', 'dropdown') : parent.createEl('input', { type });
    if (control.type === 'dropdown') {
      for (const [value, text] of Object.entries(control.options)) field.createEl('option', { value, text });
    }
    const property = control.type === 'toggle' ? 'checked' : numeric ? 'valueAsNumber' : 'value';
    Reflect.set(field, property, this.getControlValue(control.key) ?? control.defaultValue ?? '');
    field.disabled = current(control.disabled) ?? false;
    field.addEventListener('change', async () => {
      const value: unknown = Reflect.get(field, property);
      const error = await control.validate?.(value as never);
      errorEl.setText(error ?? '');
      if (!error) await this.setControlValue(control.key, value);
    });
  }
}
