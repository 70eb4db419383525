export { type Block, findBlocks, replaceBlock } from './fences';
export { checkContinuing, type Heading, readHeading, type Reference } from './heading';
export { readSetup, type SetupReading, type Surroundings } from './read-setup';
