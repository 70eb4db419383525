import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

export interface MenuItem {
  readonly title: string;
  readonly icon: string;
  /** Items with the same section stand together. */
  readonly section?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly run: () => void;
}

/** What the components need of the app around them. `from` is the path of the note that a link stands in. */
export interface Shell {
  /** True while exporting to PDF. */
  readonly printing: boolean;
  /** Draws a Lucide icon into an element. */
  drawIcon(el: HTMLElement, icon: string): void;
  /** Renders the GM's own Markdown into an element. Returns its clean-up. */
  renderMarkdown(el: HTMLElement, markdown: string, from: string): () => void;
  openLink(link: string, from: string, event?: MouseEvent): void;
  /** Opens a menu under a button. */
  showMenu(anchor: HTMLElement, items: readonly MenuItem[]): void;
  notify(message: string): void;
  /** A URL for an image in the vault. */
  resourceUrl(path: string): string;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('The component is outside a ShellContext.');
  return shell;
}
