/** `bolt` is the blaster's, and `spit` the spitter's. The others are the four bosses', in order. */
export type ShotKind = 'bolt' | 'spit' | 'acid' | 'ice' | 'fire' | 'void';

interface ShotRow {
  /** In pixels a tick. */
  readonly speed: number;
  /** In pixels, as is the range. */
  readonly size: number;
  readonly range: number;
  /** The speed at which its victim is thrown back. */
  readonly knockback: number;
}

export const SHOTS: Readonly<Record<ShotKind, ShotRow>> = {
  bolt: { speed: 5, size: 6, range: 140, knockback: 0.8 },
  spit: { speed: 2, size: 6, range: 170, knockback: 1.5 },
  acid: { speed: 1.6, size: 6, range: 220, knockback: 1.5 },
  ice: { speed: 2.4, size: 6, range: 220, knockback: 2 },
  fire: { speed: 2.3, size: 8, range: 180, knockback: 1.5 },
  void: { speed: 1.8, size: 6, range: 240, knockback: 1.5 },
};

/** `arrival` and `summon` mark where an alien will appear. `meteor` and `vent` are the planet's. */
export type WarningKind =
  | 'arrival'
  | 'summon'
  | 'bite'
  | 'charge'
  | 'burst'
  | 'stomp'
  | 'acid'
  | 'icicle'
  | 'slam'
  | 'fire'
  | 'beam'
  | 'blink'
  | 'meteor'
  | 'vent';

/** What did the harm. `touch` is an alien's own body, and `rift` the drain of The Hollow's hazard. */
export type Cause = ShotKind | WarningKind | 'strike' | 'touch' | 'rift';
