import { type Block, findBlocks, type BlockIdentity, readBlockIdentity } from '../note/block';
import { type NoteLogs, readLogs, type NoteWithLogs } from '../note/log';
import type { Vault } from './vault';

export type HeadedBlock = Block & { readonly heading: BlockIdentity };

const MOST_HEADINGS = 32;
const headings = new Map<string, BlockIdentity>();

/** Every save gives a new page with the same blocks, whose YAML need not be parsed again. */
export function headingOf(source: string): BlockIdentity {
  const heading = headings.get(source) ?? readBlockIdentity(source);
  if (headings.size >= MOST_HEADINGS) headings.clear();
  headings.set(source, heading);
  return heading;
}

/** A note at one moment. Its blocks and logs are read when first asked for, and once. */
export class Page {
  private foundBlocks?: readonly HeadedBlock[];

  constructor(
    readonly path: string,
    readonly text: string,
    private parsed?: NoteLogs,
    /** The logs of an earlier text of the note, which stand as long as the frontmatter does. */
    private earlier?: NoteLogs,
  ) {}

  get blocks(): readonly HeadedBlock[] {
    return (this.foundBlocks ??= findBlocks(this.text).map((block) => ({
      ...block,
      heading: headingOf(block.source),
    })));
  }

  get logs(): NoteLogs {
    this.parsed ??= readLogs(this.text, this.earlier);
    this.earlier = undefined;
    return this.parsed;
  }

  with(text: string, path = this.path): Page {
    return text === this.text && path === this.path
      ? this
      : new Page(path, text, undefined, this.parsed ?? this.earlier);
  }
}

/** The notes that voyages rest on, each read and parsed once for as long as it is unchanged. */
export class Library {
  private readonly pages = new Map<string, Page>();
  private readonly fresh = new Map<string, Promise<Page | undefined>>();
  private readonly expected = new Map<string, Page>();

  constructor(readonly vault: Vault) {}

  page(path: string): Promise<Page | undefined> {
    const known = this.fresh.get(path);
    if (known) return known;
    const reading = this.vault.read(path).then((text) => {
      if (text === undefined) return undefined;
      const page = this.pageOf(path, text);
      if (this.fresh.get(path) === reading) this.pages.set(path, page);
      return page;
    });
    this.fresh.set(path, reading);
    reading.catch(() => this.fresh.delete(path));
    return reading;
  }

  /** A page for text that is in hand, reusing whatever has been parsed already. */
  pageOf(path: string, text: string): Page {
    const expected = this.expected.get(path);
    if (expected?.text === text) return expected;
    return this.pages.get(path)?.with(text) ?? new Page(path, text);
  }

  /** Notes what may be about to be written, so that reading it back costs no parse. It is not shown until it is read back. */
  expect(path: string, { text, logs }: NoteWithLogs): Page {
    const known = this.expected.get(path);
    const page = known?.logs === logs && known.text === text ? known : new Page(path, text, logs);
    this.expected.set(path, page);
    return page;
  }

  changed(path: string): void {
    this.fresh.delete(path);
  }

  moved(from: string, to: string): void {
    const page = this.pages.get(from);
    if (page) this.pages.set(to, page.with(page.text, to));
    this.changed(from);
    this.changed(to);
  }

  keepOnly(paths: ReadonlySet<string>): void {
    for (const store of [this.pages, this.fresh, this.expected])
      for (const path of store.keys()) if (!paths.has(path)) store.delete(path);
  }
}
