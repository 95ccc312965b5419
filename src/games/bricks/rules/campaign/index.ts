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

const FIRST_SPEED = 0.92;
const SPEED_GAIN_A_STAGE = 0.011;

/** In order of play: three worlds, each of eight levels and a boss. */
export const CAMPAIGN: readonly CampaignStage[] = [HONEY_MEADOWS, FOUNDRY, DEEP_ORBIT]
  .flatMap((stages, index) => stages.map((stage) => ({ ...stage, world: index + 1 })))
  .map((stage, index) => ({ ...stage, speed: FIRST_SPEED + index * SPEED_GAIN_A_STAGE }));
