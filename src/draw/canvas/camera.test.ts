import { describe, expect, it } from 'vitest';
import { cropCamera, fitCamera, pointUnder } from './camera.ts';

const FIELD = { x: 0, y: 0, width: 300, height: 200 };

describe('a camera', () => {
  it('fits the whole field in the middle of a wider surface', () => {
    const camera = fitCamera(FIELD, { width: 1000, height: 400 });
    expect(camera).toEqual({ scale: 2, x: 200, y: 0 });
    expect(pointUnder(camera, { x: 800, y: 400 })).toEqual({ x: 300, y: 200 });
  });

  it('crops about its focus, and never looks past an edge', () => {
    const leftEdgeFor = (x: number) => cropCamera(FIELD, { width: 100, height: 100 }, { x, y: 0 }).x;
    expect([-50, 150, 900].map(leftEdgeFor)).toEqual([0, -25, -50]);
  });
});
