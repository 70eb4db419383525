/** A number with thousands separators and a true minus sign. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole = '', fraction] = String(Number(Math.abs(value).toFixed(decimals))).split('.');
  const text = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return value < 0 && text !== '0' ? `−${text}` : text;
}

export const formatSigned = (value: number): string => (value < 0 ? formatNumber(value) : `+${formatNumber(value)}`);

export function formatCount(count: number, one: string, many = `${one}s`): string {
  const shown = formatNumber(count, 1);
  return `${shown} ${shown === '1' ? one : many}`;
}

export const formatList = (items: readonly string[], joiner = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A chance in whole percents that never rounds to "impossible" or "certain". */
export function formatPercent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-9 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** One of several wordings: the same whenever `turn` is, and different for neighbouring turns. */
export const pickVariant = <T>(turn: number, wordings: readonly [T, ...T[]]): T =>
  wordings[Math.abs(turn) % wordings.length] ?? wordings[0];
