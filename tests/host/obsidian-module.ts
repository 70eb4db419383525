import * as cmState from '@codemirror/state';
import * as cmView from '@codemirror/view';
import type * as Api from 'obsidian';
import { MarkdownRenderer } from './markdown/render';
import * as model from './model';
import { ItemView } from './views/leaf';
import { EditorSuggest } from './widgets/editor-suggest';
import { getIcon, setIcon, setTooltip } from './widgets/icons';
import { Menu } from './widgets/menu';
import { Modal } from './widgets/modal';
import { Notice } from './widgets/notice';
import { PluginSettingTab } from './widgets/settings';
import { FuzzySuggestModal, prepareFuzzySearch, SuggestModal } from './widgets/suggest-modal';

const onPhone = () => document.body.hasClass('is-mobile');

const functions = {
  getIcon,
  setIcon,
  setTooltip,
  prepareFuzzySearch,
} satisfies Partial<typeof Api>;

const obsidian = {
  ...model,
  ...functions,
  EditorSuggest,
  FuzzySuggestModal,
  ItemView,
  MarkdownRenderer,
  Menu,
  Modal,
  Notice,
  PluginSettingTab,
  SuggestModal,
  Keymap: { isModEvent: (event?: MouseEvent | KeyboardEvent) => (event?.ctrlKey || event?.metaKey ? 'tab' : false) },
  get Platform(): Partial<typeof Api.Platform> {
    return { isMobile: onPhone(), isPhone: onPhone(), isDesktop: !onPhone(), isDesktopApp: !onPhone() };
  },
} satisfies Partial<Record<keyof typeof Api, unknown>>;

const modules: Record<string, object> = {
  obsidian: new Proxy(obsidian, {
    get(target, name) {
      if (name in target || name === '__esModule') return Reflect.get(target, name);
      throw new Error(`The host has no "${String(name)}" yet. Add it in tests/host/obsidian-module.ts.`);
    },
  }),
  '@codemirror/state': cmState,
  '@codemirror/view': cmView,
};

/** Runs a built main.js as the app does, and returns its plugin class. */
export function evaluatePlugin(code: string): typeof model.Plugin {
  const require = (name: string) => {
    if (!(name in modules)) throw new Error(`A plugin that runs on phones cannot require "${name}".`);
    return modules[name];
  };
  const module = { exports: {} as { default: typeof model.Plugin } };
  new Function('require', 'module', 'exports', `${code}\n//# sourceURL=plugin:main.js`)(
    require,
    module,
    module.exports,
  );
  return module.exports.default;
}
