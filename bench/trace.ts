// Reads each frame's cost from Chromium's trace, in processor time, which other work does not lengthen.
import type { Page } from '@playwright/test';
import * as v from 'valibot';

/** Times are in microseconds: `ts` and `dur` by the wall, and `tts` and `tdur` by the thread's own clock. */
const EVENT = v.object({
  name: v.string(),
  pid: v.number(),
  tid: v.number(),
  ts: v.number(),
  dur: v.optional(v.number(), 0),
  tts: v.optional(v.number(), 0),
  tdur: v.optional(v.number(), 0),
});
const TRACE = v.object({ traceEvents: v.array(EVENT) });

type TraceEvent = v.InferOutput<typeof EVENT>;

const CATEGORIES = ['devtools.timeline', 'v8.execute'];
/** Every way in which script comes to run, and the collecting of what it drops. */
const SCRIPT = new Set(['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks', 'MinorGC', 'MajorGC']);
const FRAME_MARK = 'TimeStamp';
const MICROSECONDS_A_MS = 1000;

export interface FrameCost {
  readonly scriptMs: number;
  /** All that the page's main thread did: script, layout and painting. */
  readonly threadMs: number;
}

/** The page must mark each frame's start, as pages/metronome.ts does. */
export async function traceFrames(page: Page, play: () => Promise<void>): Promise<FrameCost[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser');
  await browser.startTracing(page, { categories: CATEGORIES });
  await play();
  const { traceEvents } = v.parse(TRACE, JSON.parse(String(await browser.stopTracing())));
  return costsOf(traceEvents.toSorted((one, other) => one.ts - other.ts || other.dur - one.dur));
}

function costsOf(events: readonly TraceEvent[]): FrameCost[] {
  const marks = events.filter(({ name }) => name === FRAME_MARK);
  const [first] = marks;
  if (!first) throw new Error('The trace has no frames');
  const scripts = outermost(
    events.filter(({ name, pid, tid }) => pid === first.pid && tid === first.tid && SCRIPT.has(name)),
  );
  return marks.slice(1).map((end, index) => {
    const start = marks[index] ?? first;
    const own = scripts.filter(({ ts, dur }) => ts + dur >= start.ts && ts + dur < end.ts);
    return {
      scriptMs: own.reduce((sum, { tdur }) => sum + tdur, 0) / MICROSECONDS_A_MS,
      threadMs: (end.tts - start.tts) / MICROSECONDS_A_MS,
    };
  });
}

/** Those that lie within no other, so that nothing is counted twice. */
function outermost(events: readonly TraceEvent[]): TraceEvent[] {
  const found: TraceEvent[] = [];
  for (const event of events) {
    const last = found.at(-1);
    if (!last || event.ts >= last.ts + last.dur) found.push(event);
  }
  return found;
}
