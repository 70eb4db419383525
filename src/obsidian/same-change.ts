/** How much unchanged text on each side says where a change belongs. */
const CONTEXT = 32;
/** Stands for the start and the end of a text, so that they count as context too. */
const EDGE = '\0';

/** Makes the change from `before` to `after` in another text. One that has it, or has no single place for it, stays. */
export function sameChange(before: string, after: string): (text: string) => string {
  const [was, is] = [EDGE + before + EDGE, EDGE + after + EDGE];
  const shorter = Math.min(was.length, is.length);
  let [head, tail] = [0, 0];
  while (head < shorter && was[head] === is[head]) head++;
  while (head + tail < shorter && was.at(-1 - tail) === is.at(-1 - tail)) tail++;
  const stretch = (text: string): string => text.slice(Math.max(0, head - CONTEXT), text.length - tail + CONTEXT);
  const [old, changed] = [stretch(was), stretch(is)];
  return (text) => {
    const whole = EDGE + text + EDGE;
    const sides = whole.split(old);
    return sides.length === 2 && !whole.includes(changed) ? sides.join(changed).slice(1, -1) : text;
  };
}
