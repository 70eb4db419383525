import type { Entry, Status } from '../../voyage/model/entry';
import type { Diagnostic } from '../diagnostic';
import type { YamlItem, CollectionLayout, Span } from '../yaml/tree';
import type { PairLayout } from '../yaml/splice';

/** Format 2 only adds keys, so one reader serves both. */
export const FORMAT = 2;
export const LOG_KEY = 'voyage-log';

export interface LogHeader {
  readonly name: string;
  readonly id: string;
  readonly rules: string;
  readonly seed: string;
  /** The bare text of a link to the note with the set-up, in a part that lies elsewhere. */
  readonly setupLink?: string;
  /** The checksum of the part before, as it was when this one went on from it. */
  readonly follows?: string;
  /** The notes that the set-up links to, as bare links by the text that was typed. Obsidian keeps them up to date. */
  readonly links?: ReadonlyMap<string, string>;
}

/** The entries of one voyage that lie in one note. */
export interface LogPart extends LogHeader {
  /** Until the next save, if it is not the present one. */
  readonly olderFormat?: number;
  readonly entries: readonly Entry[];
}

export interface Summary {
  readonly name: string;
  readonly status: Status;
  readonly day: number;
  /** From 0 to 100. */
  readonly progress: number;
}

export const SUMMARY_KEYS: Readonly<Record<keyof Summary, string>> = {
  name: 'voyage-name',
  status: 'voyage-status',
  day: 'voyage-day',
  progress: 'voyage-progress',
};

export interface EntrySpan extends Span {
  /** The entry's last value, if that is a block of text, which takes in whatever follows it. */
  readonly trailingBlockText?: Span & { readonly text: string };
}

export interface PartLayout {
  readonly key: Span;
  readonly header: CollectionLayout;
  /** The header's pairs, less the entries. */
  readonly headerPairs: readonly YamlItem[];
  readonly entries?: PairLayout<EntrySpan>;
  /** Its entries have no anchor or alias, so their text means the same wherever it stands. */
  readonly isSelfContained: boolean;
}

/** Where the plugin's properties lie in the frontmatter. */
export interface Layout {
  readonly root: CollectionLayout;
  readonly summaries: readonly YamlItem[];
  readonly log?: PairLayout;
  readonly hasAnchors: boolean;
  readonly parts: ReadonlyMap<string, PartLayout>;
}

export interface NoteLogs {
  /** Only those that can be read: a voyage with a fault has no part here. */
  readonly parts: readonly LogPart[];
  readonly faults: readonly Diagnostic[];
  readonly summary?: Pick<Summary, 'name' | 'day'>;
  /** The frontmatter that all this was read from. */
  readonly yaml: string;
  /** Absent when the whole note is unusable. */
  readonly layout?: Layout;
}
