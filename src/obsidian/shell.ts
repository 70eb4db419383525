import { type App, Component, Keymap, MarkdownRenderer, Menu, Notice, setIcon } from 'obsidian';
import type { Shell } from '../ui/shell';

export const shellOf = (app: App): Shell => ({
  printing: false,
  drawIcon: (el, icon) => setIcon(el, icon),
  renderMarkdown(el, markdown, from) {
    const owner = new Component();
    owner.load();
    void MarkdownRenderer.render(app, markdown, el, from, owner);
    return () => {
      owner.unload();
      el.empty();
    };
  },
  openLink: (link, from, event) => void app.workspace.openLinkText(link, from, Keymap.isModEvent(event)),
  showMenu(anchor, items) {
    const menu = new Menu();
    items.forEach(({ title, icon, section, checked, disabled = false, run }, i) => {
      if (i && section !== items[i - 1]?.section) menu.addSeparator();
      menu.addItem((item) =>
        item
          .setTitle(title)
          .setIcon(icon)
          .setChecked(checked ?? null)
          .setDisabled(disabled)
          .onClick(run),
      );
    });
    const { left, bottom } = anchor.getBoundingClientRect();
    menu.showAtPosition({ x: left, y: bottom }, anchor.doc);
    // A tracker stops presses on their way up, so the menu would never hear of one there.
    const tracker = anchor.closest('.voyage-root');
    const hide = (): void => void menu.hide();
    tracker?.addEventListener('pointerdown', hide);
    menu.onHide(() => tracker?.removeEventListener('pointerdown', hide));
  },
  notify: (message) => void new Notice(message),
  resourceUrl(path) {
    const file = app.vault.getFileByPath(path);
    return file ? app.vault.getResourcePath(file) : '';
  },
});
