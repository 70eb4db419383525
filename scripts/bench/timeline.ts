import type { Browser, Page } from 'playwright-core';
import type { Span } from './probe';

/** Milliseconds from an input to the end of the frame that shows its result. */
export interface Timing {
  /** Less the time that the finished page sat idle, waiting for that frame to begin. */
  readonly work: number;
  readonly wall: number;
}

export type Timings = ReadonlyMap<string, readonly Timing[]>;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds. */
  readonly ts: number;
  readonly dur?: number;
}

const MARK = 'bench clock';
/** A page's clock is rounded, on purpose. */
const CLOCK_GRAIN_MS = 0.2;
const TASK = 'ThreadControllerImpl::RunTask';

/** One task of the main thread, on the page's clock. */
export interface Task {
  readonly from: number;
  readonly to: number;
}

/**
 * Records the main thread's tasks until the function it returns is called. A page cannot tell by itself when it is
 * idle, since Chromium holds its tasks back between an input and the frame.
 */
export async function recordTasks(browser: Browser, page: Page): Promise<() => Promise<Task[]>> {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  return async () => {
    // Made last, so that a trace that overflowed has no mark.
    const markedAt = await page.evaluate((name) => performance.mark(name).startTime, MARK);
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const mark = events.find(({ name }) => name === MARK);
    if (!mark) throw new Error('The trace is incomplete.');
    const onPageClock = (ts: number) => markedAt + (ts - mark.ts) / 1000;
    return events
      .filter(({ name, pid, tid }) => name === TASK && pid === mark.pid && tid === mark.tid)
      .map(({ ts, dur = 0 }) => ({ from: onPageClock(ts), to: onPageClock(ts + dur) }))
      .sort((a, b) => a.from - b.from);
  };
}

export function timingOf({ input, changed, frame }: Span, tasks: readonly Task[]): Timing {
  const painted = tasks.find(({ to }) => to > frame + CLOCK_GRAIN_MS)?.to;
  if (painted === undefined) throw new Error('A frame is missing from the trace.');
  const busy = tasks.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, frame) - Math.max(from, changed)), 0);
  return { wall: painted - input, work: painted - input - Math.max(0, frame - changed - busy) };
}
