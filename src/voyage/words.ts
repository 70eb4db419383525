/** Text as it is compared: case, spacing, punctuation and accents aside. */
export const looseKey = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A number with thousands separators and a true minus sign. */
export function figure(value: number, decimals = 0): string {
  const [whole = '', fraction] = String(Number(Math.abs(value).toFixed(decimals))).split('.');
  const text = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return value < 0 && text !== '0' ? `−${text}` : text;
}

export const signed = (value: number): string => (value < 0 ? figure(value) : `+${figure(value)}`);

export function counted(count: number, one: string, many = `${one}s`): string {
  const shown = figure(count, 1);
  return `${shown} ${shown === '1' ? one : many}`;
}

export const listed = (items: readonly string[], joiner = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A chance in whole percents that never rounds to "impossible" or "certain". */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-9 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** One of several wordings: the same whenever `turn` is, and different for neighbouring turns. */
export const variant = <T>(turn: number, wordings: readonly [T, ...T[]]): T =>
  wordings[Math.abs(turn) % wordings.length] ?? wordings[0];

/** The keys of a table that is written out in full, with their type. */
export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[];
