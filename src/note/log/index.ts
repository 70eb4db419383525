export { checksumOf } from './checksum';
export { ENTRY_KEYS, isSameEntry } from './entry-codec';
export { setupLinksIn } from './header';
export type { LogHeader, LogPart, NoteLogs, Summary } from './logs';
export { lineOfEntry, readLogs } from './read';
export { findUnknownReference } from './unknown-references';
export { renameLog, writeChange, writeHeader, writeSummary, type NoteWithLogs } from './write';
