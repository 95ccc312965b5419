export const ENEMY_KINDS = ['gnasher', 'spitter', 'rammer', 'lurker', 'caller', 'mite'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

/** What enemies and bosses both have. */
export interface AlienRow {
  readonly name: string;
  /** The side of its body, in pixels: a little less than is drawn. */
  readonly size: number;
  readonly health: number;
  /** In pixels a second. */
  readonly speed: number;
  /** Of one plain hit. */
  readonly damage: number;
  readonly score: number;
  /** Fliers cross pools, and no hazard touches them. */
  readonly isFlier: boolean;
}

export interface Timing {
  /** It begins an attack from no further than this, in pixels between centres. */
  readonly range: number;
  /** How long it warns of an attack. */
  readonly windUpSeconds: number;
  /** How long it stands still after one. */
  readonly recoverySeconds: number;
}

interface EnemyRow extends AlienRow, Timing {
  /** How long it moves about between attacks. */
  readonly cooldownSeconds: number;
  /** Whether it may leave a power-up. What can be summoned without end does not. */
  readonly hasDrops: boolean;
  /** Whether it turns away shots that meet its front. */
  readonly isPlated: boolean;
}

const PLAIN = { size: 12, isFlier: false, hasDrops: true, isPlated: false };

export const ENEMIES: Readonly<Record<EnemyKind, EnemyRow>> = {
  gnasher: {
    ...PLAIN,
    name: 'Gnasher',
    health: 40,
    speed: 74,
    damage: 18,
    score: 50,
    range: 26,
    windUpSeconds: 0.45,
    recoverySeconds: 0.45,
    cooldownSeconds: 0.3,
  },
  spitter: {
    ...PLAIN,
    name: 'Spitter',
    health: 40,
    speed: 42,
    damage: 16,
    score: 80,
    range: 100,
    windUpSeconds: 0.6,
    recoverySeconds: 0.4,
    cooldownSeconds: 1.2,
  },
  rammer: {
    ...PLAIN,
    name: 'Rammer',
    size: 14,
    health: 80,
    speed: 46,
    damage: 30,
    score: 150,
    range: 95,
    windUpSeconds: 0.65,
    recoverySeconds: 0.9,
    cooldownSeconds: 1.2,
    isPlated: true,
  },
  lurker: {
    ...PLAIN,
    name: 'Lurker',
    health: 50,
    speed: 92,
    damage: 27,
    score: 120,
    range: 30,
    windUpSeconds: 0.6,
    recoverySeconds: 1.8,
    cooldownSeconds: 1.2,
  },
  caller: {
    ...PLAIN,
    name: 'Caller',
    health: 80,
    speed: 36,
    // It spits only while it is turned.
    damage: 10,
    score: 200,
    range: 110,
    windUpSeconds: 1,
    recoverySeconds: 0.5,
    cooldownSeconds: 2.2,
    isFlier: true,
  },
  mite: {
    ...PLAIN,
    name: 'Mite',
    size: 8,
    health: 1,
    speed: 94,
    damage: 8,
    score: 0,
    range: 16,
    windUpSeconds: 0.42,
    recoverySeconds: 0.4,
    cooldownSeconds: 0.4,
    hasDrops: false,
  },
};
