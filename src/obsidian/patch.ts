/** How much unchanged text on each side says where a change belongs. */
const CONTEXT = 32;

/** Marks the start and the end of a text, so that they count as context too. */
const markEnds = (text: string): string => `\x02${text}\x03`;

/** Makes the change from `before` to `after` in another text. One that has it, or has no single place for it, stays. */
export function makePatch(before: string, after: string): (text: string) => string {
  const [was, is] = [markEnds(before), markEnds(after)];
  const shorter = Math.min(was.length, is.length);
  let [head, tail] = [0, 0];
  while (head < shorter && was[head] === is[head]) head++;
  while (head + tail < shorter && was.at(-1 - tail) === is.at(-1 - tail)) tail++;
  const [removed, added] = [was.slice(head, was.length - tail), is.slice(head, is.length - tail)];
  const left = was.slice(0, head).slice(-CONTEXT);
  const right = was.slice(was.length - tail).slice(0, CONTEXT);
  return (text) => {
    const whole = markEnds(text);
    const between = (a: string, b: string): string | undefined => {
      const sides = whole.split(a + removed + b);
      return sides.length === 2 ? sides.join(a + added + b).slice(1, -1) : undefined;
    };
    if (whole.includes(left + added + right)) return text;
    // Words that are plainly missing need only one side, since something else may have been added in the same place.
    const isMissing = !removed && !whole.includes(added);
    return between(left, right) ?? (isMissing ? (between('', right) ?? between(left, '')) : undefined) ?? text;
  };
}
