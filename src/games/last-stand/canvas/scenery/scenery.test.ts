import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { cropCamera, fitCamera } from '../../../../draw/canvas/camera.ts';
import { type Call, keepRecording, stubCanvas } from '../../../../draw/canvas/recorder.fixture.ts';
import { ORIGIN } from '../../../../draw/canvas/sprite.ts';
import { FIELD } from '../../rules/field.ts';
import { STAGES } from '../../rules/stages.ts';
import { Scenery } from './index.ts';
import { Panorama } from './panorama.ts';

const WINDOW = { width: 1280, height: 626 };
const CAMERA = fitCamera({ ...ORIGIN, ...FIELD }, WINDOW);

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

function watch() {
  const scenery = new Scenery();
  const record = keepRecording(WINDOW.width, WINDOW.height);
  return (stage: number, seconds: number, { camera = CAMERA, isCalm = false } = {}) =>
    record((surface) => scenery.draw(surface, camera, stage, seconds, isCalm));
}

const copiesIn = (calls: Call[]) => calls.filter(([name]) => name === 'drawImage');
const skyOf = (calls: Call[]) => copiesIn(calls)[0]?.[1];
/** Only a fade is drawn between a save and a restore. */
const isFading = (calls: Call[]) => calls.some(([name]) => name === 'save');

describe('the scenery', () => {
  it.each(STAGES.map((stage, index) => ({ ...stage, index })))(
    'of $name moves with the clock alone, on whole pixels, and less in a calm',
    ({ index }) => {
      const frame = watch();
      const first = frame(index, 7.5);
      expect(frame(index, 8)).not.toEqual(first);
      expect(frame(index, 7.5)).toEqual(first);
      expect(
        copiesIn(first)
          .flatMap((call) => call.slice(2))
          .every(Number.isInteger),
      ).toBe(true);
      expect(copiesIn(frame(index, 30, { isCalm: true })).length).toBeLessThan(copiesIn(first).length);
    },
  );

  it('fades from one stage to the next, and holds the fade in a pause', () => {
    const frame = watch();
    frame(3, 10);
    frame(4, 10.1);
    const halfway = frame(4, 10.7);
    expect(isFading(halfway)).toBe(true);
    expect(frame(4, 10.7)).toEqual(halfway);
    expect(isFading(frame(4, 12))).toBe(false);
  });

  it('cuts to another stage while the clock stands still', () => {
    const frame = watch();
    frame(3, 10);
    expect(isFading(frame(4, 10))).toBe(false);
  });

  it('keeps its pixels through a shake, but not through a change of size', () => {
    const frame = watch();
    const sky = skyOf(frame(4, 1));
    expect(skyOf(frame(4, 1, { camera: { ...CAMERA, x: CAMERA.x + 12, y: CAMERA.y - 12 } }))).toBe(sky);
    expect(skyOf(frame(4, 1, { camera: cropCamera(FIELD, WINDOW, ORIGIN) }))).not.toBe(sky);
  });

  it('keeps its pixels while a cropped preview pans', () => {
    const frame = watch();
    const skyAt = (x: number) => skyOf(frame(4, 1, { camera: { x, y: 0, scale: 2 } }));
    expect(skyAt(-1500)).toBe(skyAt(0));
  });
});

describe('a panorama', () => {
  it.each([0, 1.234, 99_999])('lays a strip end to end across a wide surface at %d s', (seconds) => {
    const layer = { length: 1001, speed: 70, strip: { top: 0, bottom: 100, coats: [] } };
    const panorama = new Panorama({ paintSky: vi.fn(), layers: [layer] });
    const calls = keepRecording(
      3000,
      400,
    )((surface) => panorama.draw(surface, { x: 1100, y: 0, scale: 0.5 }, { seconds, isCalm: false }));
    const [, ...lefts] = copiesIn(calls).map(([, , left]) => Number(left));
    const [first = Number.NaN] = lefts;
    const stripPixels = 501;
    expect(first).toBeLessThanOrEqual(0);
    expect(lefts).toEqual(lefts.map((_, index) => first + index * stripPixels));
    expect(first + lefts.length * stripPixels).toBeGreaterThanOrEqual(3000);
  });
});
