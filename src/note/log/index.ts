export { ENTRY_KEYS } from './entry-codec';
export type { LogHeader, LogPart, NoteLogs, Summary } from './logs';
export { lineOfEntry, readLogs } from './read';
export { findUnknownReference, type UnknownReference } from './unknown-references';
export { setHeaderValue, renameLog, setSetupLink, writeChange, writeSummary, type NoteWithLogs } from './write';
