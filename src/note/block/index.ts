export { type Block, findBlocks, replaceBlock } from '../markdown/fences';
export { checkContinuing, type BlockIdentity, readBlockIdentity, type VoyageLink } from './identity';
export { readDisplay, readRules, readSetup, type SetupResult, type SetupContext } from './read-setup';
export { type Completions, completionsAt } from './completions';
export { printBlock } from './print';
export { type KeyPath, renameKey, reorderList, setKey } from './set-key';
