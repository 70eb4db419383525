import { useEffect, useState } from 'preact/hooks';

/** The value as it was at the last paint, or at first `initial`. What nobody sees yet need not hold up a frame. */
export function useAfterPaint<Value>(value: Value, initial = value): Value {
  const [painted, setPainted] = useState(() => initial);
  useEffect(() => setPainted(() => value), [value]);
  return painted;
}
