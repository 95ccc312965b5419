import type { Sound } from '../../draw/sound/notation.ts';
import { renderSound, SAMPLE_RATE } from '../../draw/sound/synth.ts';
import { Power } from './power.ts';

export type Channel = 'music' | 'effects';

/** A limiter, which keeps a chain blast over the music from clipping. */
const LIMITER = { threshold: -6, knee: 4, ratio: 16, attack: 0.002, release: 0.15 };

/** The browser's sound output. Make it inside a gesture: browsers keep any other silent. */
export class Speaker {
  private readonly context = new AudioContext();
  readonly power = new Power(this.context);
  private readonly channels: Readonly<Record<Channel, GainNode>>;
  private readonly buffers = new WeakMap<Sound, AudioBuffer>();

  constructor() {
    const limiter = new DynamicsCompressorNode(this.context, LIMITER);
    limiter.connect(this.context.destination);
    this.channels = { music: new GainNode(this.context), effects: new GainNode(this.context) };
    for (const channel of Object.values(this.channels)) channel.connect(limiter);
  }

  /** In seconds. It stands still while the speaker sleeps. */
  get now(): number {
    return this.context.currentTime;
  }

  get isAwake(): boolean {
    return this.context.state === 'running';
  }

  /** `level` is from 0 to 1. Squaring it makes equal steps sound about equal. */
  setVolume(channel: Channel, level: number): void {
    this.channels[channel].gain.value = level * level;
  }

  /** Renders sounds on another thread, ahead of their use: a long note would take a whole frame here. */
  prepare(sounds: readonly Sound[]): void {
    const waiting = [...new Set(sounds)].filter((sound) => !this.buffers.has(sound));
    if (waiting.length === 0) return;
    const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Float32Array>) => {
      const sound = waiting.shift();
      if (sound) this.keep(sound, data);
      if (waiting.length === 0) worker.terminate();
    });
    // What it has not rendered is rendered when it is played.
    worker.addEventListener('error', () => worker.terminate());
    worker.postMessage(waiting);
  }

  play(channel: Channel, sound: Sound, at = this.now): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.bufferOf(sound) });
    source.connect(this.channels[channel]);
    source.start(at);
  }

  private bufferOf(sound: Sound): AudioBuffer {
    const known = this.buffers.get(sound);
    if (known) return known;
    return this.keep(sound, renderSound(sound));
  }

  private keep(sound: Sound, samples: Float32Array): AudioBuffer {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    this.buffers.set(sound, buffer);
    return buffer;
  }
}
