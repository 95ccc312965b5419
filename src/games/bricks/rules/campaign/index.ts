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
  /** Of the ball in its first level, and what each later stage adds. */
  readonly speed: number;
  readonly gain: number;
}

export const WORLDS: readonly World[] = [
  { name: 'Honey Meadows', stages: HONEY_MEADOWS, speed: 0.92, gain: 0.011 },
  { name: 'The Foundry', stages: FOUNDRY, speed: 1.01, gain: 0.004 },
  { name: 'Deep Orbit', stages: DEEP_ORBIT, speed: 1.2, gain: 0.005 },
];

/** In order of play. */
export const CAMPAIGN: readonly CampaignStage[] = WORLDS.flatMap(({ stages, speed, gain }, world) =>
  stages.map((stage, index) => ({ ...stage, world: world + 1, speed: speed + index * gain })),
);
