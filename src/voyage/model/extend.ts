/** A copy with these keys. Spreading gives an object that gains a key a shape of its own, which halves a forecast's speed. */
export const extend = <Whole extends object>(whole: Whole, keys: Partial<Whole>): Whole =>
  Object.assign({}, whole, keys);
