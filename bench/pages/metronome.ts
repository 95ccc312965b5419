// Runs in the browser, before the page. It gives the page only the frames that are asked for, each one
// tick long and with the same luck, so that a slow machine draws the very frames that a fast one does.
import { createRandom, randomBetween } from '../../src/engine/random.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';

declare global {
  interface Window {
    /** Resolves with the true time at which each began, in milliseconds. */
    playFrames(count: number): Promise<number[]>;
  }
}

/** A hair over a tick, so that rounding never leaves a frame without one. */
const FRAME_MS = 1000 / TICKS_PER_SECOND + 1e-6;

const requestTrueFrame = window.requestAnimationFrame.bind(window);
const waiting = new Map<number, FrameRequestCallback>();
const random = createRandom(1);
let requests = 0;
let frames = 0;

Math.random = () => randomBetween(random, 0, 1);

window.requestAnimationFrame = (callback) => {
  requests += 1;
  waiting.set(requests, callback);
  return requests;
};

window.cancelAnimationFrame = (request) => void waiting.delete(request);

function playFrame(): void {
  // The trace is cut into frames at these marks.
  console.timeStamp('frame');
  frames += 1;
  const due = [...waiting.values()];
  waiting.clear();
  for (const callback of due) callback(frames * FRAME_MS);
}

window.playFrames = (count) =>
  new Promise((resolve) => {
    const starts: number[] = [];
    const playNext = (at: number): void => {
      if (starts.push(at) < count) requestTrueFrame(playNext);
      else resolve(starts);
      playFrame();
    };
    requestTrueFrame(playNext);
  });
