import type { Mode } from './model/markdown-view';

/** What the server tells the page to start with. */
export interface LaunchConfig {
  files: Record<string, string | { base64: string }>;
  open: string | null;
  mode: Mode;
  /** Follows the system's when not given. */
  theme?: 'light' | 'dark';
  /** Adds the file list, and the note's Markdown beside it. */
  demo?: boolean;
}
