export { ENTRY_KEYS } from './entry-codec';
export type { Fault, LogHeader, LogPart, NoteLogs, Repair, Summary } from './logs';
export { lineOfEntry, readLogs } from './read';
export { findStray, type Stray } from './strays';
export { relabelLog, renameLog, setSetupLink, writeChange, writeSummary, type Written } from './write';
