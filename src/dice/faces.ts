import murmurHash from 'imurmurhash';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Which rolling of which step: with the label and the count of its faces, all that a face depends on. */
export interface RollSeed {
  readonly seed: string;
  readonly step: number;
  readonly take: number;
}

export function seededFace({ seed, step, take }: RollSeed, label: string, index: number, sides: number): number {
  const hash = murmurHash(`${seed}\n${step}\n${take}\n${label}\n${index}`).result();
  return uniformInt(xoroshiro128plus(hash), 1, sides);
}

/** Faces from one stream, for the forecast, where labels do not matter and speed does. */
export function streamOfFaces(seed: number): (sides: number) => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (sides) => ((uniformFloat32(generator) * sides) | 0) + 1;
}

/** Eight random letters and digits. The first is a letter, so that YAML never reads a number. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte, i) => (i ? byte % 36 : 15 + (byte % 21)).toString(36)).join('');
}
