import type { App, Component } from 'obsidian';
import type { DeviceStore } from '../campaign/vault';

/** The app's local storage. A key press changes several things in it, which are saved together once it is handled. */
export function deviceStoreOf(app: App, owner: Component): DeviceStore {
  const unsaved = new Map<string, unknown>();
  const saveAll = (): void => {
    for (const [key, value] of unsaved) app.saveLocalStorage(key, value);
    unsaved.clear();
  };
  owner.register(saveAll);
  return {
    load: (key): unknown => (unsaved.has(key) ? unsaved.get(key) : app.loadLocalStorage(key)),
    save(key, value) {
      if (!unsaved.size) window.setTimeout(saveAll);
      unsaved.set(key, value);
    },
  };
}
