import { BroadPhase } from '../../../engine/broad-phase.ts';
import { FIELD } from './field.ts';
import { ROBOTS } from './robot-kinds.ts';
import type { Robot } from './state.ts';

const CELL_SIZE = 200;
const LARGEST_ROBOT = {
  width: Math.max(...Object.values(ROBOTS).map(({ width }) => width)),
  height: Math.max(...Object.values(ROBOTS).map(({ height }) => height)),
};

/** Where the robots are. Every run shares it: each step fills it once its robots have moved. */
export const robotGrid = new BroadPhase<Robot>(
  FIELD,
  CELL_SIZE,
  LARGEST_ROBOT,
  (robot) => ROBOTS[robot.kind],
);
