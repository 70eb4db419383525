export const EDGES = ['flat', 'advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

export const edgeOf = (advantage: boolean, disadvantage: boolean): Edge =>
  advantage === disadvantage ? 'flat' : advantage ? 'advantage' : 'disadvantage';

/** The die that counts, of the one or two that `face` gives. */
export function keptFace(edge: Edge, face: (sides: number, index: number) => number): number {
  if (edge === 'flat') return face(20, 0);
  return edge === 'advantage' ? Math.max(face(20, 0), face(20, 1)) : Math.min(face(20, 0), face(20, 1));
}

/** A d20 roll's numbers, with exhaustion counted in. */
export interface D20 {
  readonly modifier: number;
  readonly why: string;
  readonly edge: Edge;
}
