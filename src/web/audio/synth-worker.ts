// Answers a list of sounds with the samples of each, in order.
import type { Sound } from '../../draw/sound/notation.ts';
import { renderSound } from '../../draw/sound/synth.ts';

addEventListener('message', ({ data }: MessageEvent<readonly Sound[]>) => {
  for (const sound of data) {
    const samples = renderSound(sound);
    postMessage(samples, { transfer: [samples.buffer] });
  }
});
