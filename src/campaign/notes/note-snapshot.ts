import { type Block, type BlockIdentity, findBlocks, readBlockIdentity } from '../../note/block';
import { type LogPart, type NoteLogs, readLogs } from '../../note/log';

export type IdentifiedBlock = Block & { readonly identity: BlockIdentity };

/** The entries of a voyage that lie in one note. */
export interface LogPartInNote {
  readonly note: NoteSnapshot;
  readonly part: LogPart;
}

const MOST_IDENTITIES = 32;
const identities = new Map<string, BlockIdentity>();

/** Every save gives a new snapshot with the same blocks, whose YAML need not be parsed again. */
export function identityOf(source: string): BlockIdentity {
  const identity = identities.get(source) ?? readBlockIdentity(source);
  if (identities.size >= MOST_IDENTITIES) identities.clear();
  identities.set(source, identity);
  return identity;
}

/** A note at one moment. Its blocks and logs are parsed when first asked for, and once. */
export class NoteSnapshot {
  private parsedBlocks?: readonly IdentifiedBlock[];
  private parsedLogs?: NoteLogs;

  constructor(
    readonly path: string,
    readonly text: string,
    /** Logs read from this text or an earlier one. What still holds of them is not parsed again. */
    private knownLogs?: NoteLogs,
  ) {}

  get blocks(): readonly IdentifiedBlock[] {
    return (this.parsedBlocks ??= findBlocks(this.text).map((block) => ({
      ...block,
      identity: identityOf(block.source),
    })));
  }

  get logs(): NoteLogs {
    return (this.knownLogs = this.parsedLogs ??= readLogs(this.text, this.knownLogs));
  }

  get parts(): LogPartInNote[] {
    return this.logs.parts.map((part) => ({ note: this, part }));
  }

  with(text: string, path = this.path): NoteSnapshot {
    return text === this.text && path === this.path ? this : new NoteSnapshot(path, text, this.knownLogs);
  }
}
