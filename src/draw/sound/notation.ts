// Sounds and music as plain data.

/**
 * Steps of equal length, between spaces: `A4` or `F#3` or `Bb2` starts a note, `A3+C4+E4` a chord and `x`
 * a drum's own note; `-` holds what is sounding, `.` rests, and `|` marks a bar and takes no time.
 */
export type Line = string;

export type Wave = 'sine' | 'triangle' | 'square' | 'pulse' | 'saw' | 'noise';

/** Times are in seconds. */
export interface Envelope {
  /** By default just long enough not to click. */
  readonly attack?: number;
  /** The time it takes to fall nearly to the `sustain` level. Without one, the note does not fall. */
  readonly decay?: number;
  /** From 0, the default, to 1. */
  readonly sustain?: number;
  /** The fade after the note ends. */
  readonly release?: number;
}

/** A value that moves quickly at first, and has nearly arrived after so many seconds. */
export interface Sweep {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
}

/** One oscillator, with its filters and its envelope. */
export interface Layer extends Envelope {
  readonly wave: Wave;
  /** From 0 to 1. */
  readonly volume: number;
  /** Above the note played. A fraction detunes it. */
  readonly semitones?: number;
  /** In semitones above the note played. */
  readonly slide?: Sweep;
  /** It sets in gradually, as a singer's does, so short notes stay steady. */
  readonly vibrato?: { readonly hertz: number; readonly semitones: number };
  /** The cutoff, in hertz. */
  readonly lowPass?: number | Sweep;
  /** The cutoff, in hertz. */
  readonly highPass?: number;
}

export interface Instrument {
  readonly layers: readonly Layer[];
  /** The note that `x` plays. A drum has one, and belongs to no key. */
  readonly ownNote?: string;
  /** Each repeat comes so many seconds after the last, at `level` times its volume. */
  readonly echo?: { readonly seconds: number; readonly level: number };
}

/** A line, and what plays it. */
export interface Part {
  readonly instrument: Instrument;
  readonly notes: Line;
}

export interface Sound extends Part {
  readonly stepSeconds: number;
}

/** Parts that play together. It lasts as long as the longest, and the shorter ones repeat. */
export type Pattern = readonly Part[];

export interface Key {
  /** A note without its octave: `F#`. */
  readonly tonic: string;
  readonly scale: 'major' | 'minor' | 'harmonic minor';
}

export interface Tune {
  readonly key: Key;
  readonly beatsPerMinute: number;
  readonly stepsPerBeat: number;
  /** Played in order, and then again. */
  readonly arrangement: readonly Pattern[];
}
