import type { AlienRow, EnemyKind } from './enemy-kinds.ts';

export const BOSS_KINDS = ['hive-queen', 'frost-golem', 'magma-wyrm', 'void-eye'] as const;
export type BossKind = (typeof BOSS_KINDS)[number];

export type BossAttack =
  | 'brood'
  | 'acid-fan'
  | 'stomp'
  | 'charge'
  | 'icicles'
  | 'slam'
  | 'burrow'
  | 'breath'
  | 'eruption'
  | 'blink'
  | 'beams'
  | 'spiral';

interface BossRow extends AlienRow {
  /** The side of its picture, in pixels. */
  readonly drawnSize: number;
  /** It makes these in turn, and starts again. */
  readonly attacks: readonly [BossAttack, ...BossAttack[]];
  /** What one brood brings. */
  readonly minions: readonly EnemyKind[];
  /** How long it moves about between attacks, until it is enraged. */
  readonly cooldownSeconds: number;
}

export const BOSSES: Readonly<Record<BossKind, BossRow>> = {
  'hive-queen': {
    name: 'Hive Queen',
    size: 28,
    drawnSize: 48,
    health: 2600,
    speed: 42,
    damage: 28,
    score: 2000,
    isFlier: false,
    attacks: ['acid-fan', 'brood', 'stomp', 'acid-fan', 'stomp'],
    minions: ['gnasher', 'gnasher', 'mite', 'mite'],
    cooldownSeconds: 1.1,
  },
  'frost-golem': {
    name: 'Frost Golem',
    size: 28,
    drawnSize: 48,
    health: 3900,
    speed: 48,
    damage: 40,
    score: 3000,
    isFlier: false,
    attacks: ['charge', 'slam', 'brood', 'icicles', 'charge', 'slam', 'icicles'],
    minions: ['gnasher', 'gnasher', 'spitter', 'spitter'],
    cooldownSeconds: 0.6,
  },
  'magma-wyrm': {
    name: 'Magma Wyrm',
    size: 28,
    drawnSize: 48,
    health: 4400,
    speed: 44,
    damage: 46,
    score: 4000,
    isFlier: false,
    attacks: ['breath', 'burrow', 'brood', 'eruption', 'burrow', 'breath', 'eruption'],
    minions: ['gnasher', 'gnasher', 'spitter', 'rammer', 'lurker'],
    cooldownSeconds: 0.5,
  },
  'void-eye': {
    name: 'Void Eye',
    size: 28,
    drawnSize: 48,
    health: 5600,
    speed: 52,
    damage: 50,
    score: 6000,
    isFlier: true,
    attacks: ['beams', 'blink', 'brood', 'spiral', 'blink', 'beams', 'spiral', 'blink'],
    minions: ['gnasher', 'gnasher', 'spitter', 'spitter', 'rammer', 'lurker'],
    cooldownSeconds: 0.4,
  },
};
