import { DEEP_ORBIT } from './deep-orbit.ts';
import { FOUNDRY } from './foundry.ts';
import { HONEY_MEADOWS } from './honey-meadows.ts';
import type { Stage } from './stage.ts';

export interface CampaignStage extends Stage {
  /** From 1. */
  readonly world: number;
  /** What the balls' speed is multiplied by. */
  readonly speed: number;
}

interface World {
  readonly name: string;
  /** Eight levels and a boss. */
  readonly stages: readonly Stage[];
  /** Of the ball in its first level. */
  readonly speed: number;
}

const SPEED_GAIN_A_STAGE = 0.011;

export const WORLDS: readonly World[] = [
  { name: 'Honey Meadows', stages: HONEY_MEADOWS, speed: 0.92 },
  { name: 'The Foundry', stages: FOUNDRY, speed: 1.02 },
  { name: 'Deep Orbit', stages: DEEP_ORBIT, speed: 1.17 },
];

/** In order of play. */
export const CAMPAIGN: readonly CampaignStage[] = WORLDS.flatMap(({ stages, speed }, world) =>
  stages.map((stage, index) => ({ ...stage, world: world + 1, speed: speed + index * SPEED_GAIN_A_STAGE })),
);
