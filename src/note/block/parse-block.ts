// Parses a voyage block, with its keys to settle how wide a tab is.
import { RULE_SETS } from '../../rules';
import type { LineLocation, YamlNode } from '../yaml/tree';
import { blockKey } from './block-keys';
import { BLOCK_START, type BlockYaml, parseBlockYaml } from './block-yaml';
import { SILENT_CHECKER } from './key-schema';

/** Where keys or values do not fit, under the rules that suit them best: the block's own may be inherited. */
export function findMisfits(tree: YamlNode): LineLocation[] {
  let fewest: LineLocation[] | undefined;
  for (const rules of RULE_SETS) {
    const misfits: LineLocation[] = [];
    blockKey(rules).read(tree, { ...SILENT_CHECKER, report: (at) => void misfits.push(at) });
    if (!fewest || misfits.length < fewest.length) fewest = misfits;
    if (!fewest.length) break;
  }
  return fewest ?? [];
}

export const parseBlock = (source: string): BlockYaml =>
  parseBlockYaml(source, BLOCK_START, (tree) => findMisfits(tree).length);
