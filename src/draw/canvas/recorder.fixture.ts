// A stand-in for the browser's canvas that writes down what is drawn, so that art can be tested in Node.
import { vi } from 'vitest';
import type { Surface } from './sprite.ts';

export type Call = readonly [name: string, ...values: unknown[]];

function plain(value: unknown): unknown {
  if (value instanceof RecordedCanvas) return value.id;
  return typeof value === 'object' ? 'object' : value;
}

/** A real canvas silently draws nothing for NaN, and throws for a negative radius. */
function check(name: string, values: readonly unknown[]): void {
  const isBroken = values.some((value) =>
    typeof value === 'number' ? !Number.isFinite(value) : typeof value === 'string' && value.includes('NaN'),
  );
  const radii = { ellipse: values.slice(2, 4), roundRect: values.slice(4) }[name] ?? [];
  if (isBroken || radii.some((radius) => Number(radius) < 0))
    throw new RangeError(`${name}(${values.map(plain)})`);
}

/** Takes any call and any setting. A call returns the recorder, which then also serves as a gradient. */
function recorder<Recorded extends object>(calls: Call[]): Recorded {
  const settings: Record<string, unknown> = { globalAlpha: 1, getTransform: () => ({ a: 1, b: 0 }) };
  const record = (name: string, values: unknown[]): void => {
    check(name, values);
    calls.push([name, ...values.map(plain)]);
  };
  const target: Recorded = Object.create(null);
  const self: Recorded = new Proxy(target, {
    get: (_, name) =>
      settings[String(name)] ??
      ((...values: unknown[]) => {
        record(String(name), values);
        return self;
      }),
    set(_, name, value) {
      record(String(name), [value]);
      return true;
    },
  });
  return self;
}

class RecordedCanvas {
  static made = 0;
  readonly id = `canvas ${RecordedCanvas.made++}`;

  getContext(): CanvasRenderingContext2D {
    return recorder([]);
  }
}

/** Undo it with `vi.unstubAllGlobals`. */
export function stubCanvas(): void {
  function Recorded(...values: unknown[]): object {
    check('new', values);
    return recorder([]);
  }
  vi.stubGlobal('Path2D', Recorded);
  vi.stubGlobal('DOMMatrix', Recorded);
  vi.stubGlobal('document', { createElement: () => new RecordedCanvas() });
}

type Drawing = (surface: Surface) => void;

/** One surface, for frame after frame. Each call returns what was done to it this time. */
export function keepRecording(width: number, height: number): (draw: Drawing) => Call[] {
  const calls: Call[] = [];
  const surface: Surface = { width, height, context: recorder(calls) };
  return (draw) => {
    draw(surface);
    return calls.splice(0);
  };
}

/** All that `draw` does to a surface of this size. A sprite appears as the name of its canvas. */
export function record(width: number, height: number, draw: Drawing): Call[] {
  return keepRecording(width, height)(draw);
}
