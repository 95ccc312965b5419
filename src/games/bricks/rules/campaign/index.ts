import { type Stage, sideBySide } from './stage.ts';

export interface CampaignStage extends Stage {
  /** From 1. */
  readonly world: number;
  /** What the balls' speed is multiplied by. */
  readonly speed: number;
}

const LEVELS_A_WORLD = 8;
const FIRST_SPEED = 0.95;
const SPEED_GAIN = 0.008;

const FIELD = sideBySide(`
  ..............  ..............
  ..hhhhhhhhhh..  ....+....b....
  ..ffffffffff..  ..............
`);

const WORLDS = (['queen', 'serpent', 'eclipse'] as const).map((boss): Stage[] => [
  ...Array.from({ length: LEVELS_A_WORLD }, () => ({ name: 'Field', hint: 'Break every brick.', ...FIELD })),
  { name: 'Arena', hint: 'Bring it down.', boss, layout: [], bonuses: [] },
]);

/** In order of play: three worlds, each of eight levels and a boss. */
export const CAMPAIGN: readonly CampaignStage[] = WORLDS.flatMap((stages, index) =>
  stages.map((stage) => ({ ...stage, world: index + 1 })),
).map((stage, index) => ({ ...stage, speed: FIRST_SPEED + index * SPEED_GAIN }));
