export { type Block, findBlocks, replaceBlock } from './fences';
export { checkContinuing, type Heading, readHeading, type Reference } from './heading';
export { readSetup, type SetupReading, type Surroundings } from './read-setup';
export { type Completions, completionsAt } from './completions';
export { printBlock } from './print';
export { type KeyPath, setKey } from './set-key';
