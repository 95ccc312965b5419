import { clamp } from '../../../engine/geometry.ts';
import { centreOf, WALL_THICKNESS } from '../rules/board.ts';
import { FULL_MOVE } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import { keySpeed, reachOf } from '../rules/paddle.ts';
import type { Landing } from './forecast.ts';
import { easeMove } from './hand.ts';
import { type Threat, threatsIn } from './threats.ts';

/** How the paddle will behave before and after a new plan takes hold. */
interface Handling {
  readonly move: number;
  /** Where it goes on heading for `lateTicks`. */
  readonly heading: number;
  readonly lateTicks: number;
  /** In columns, from a threat. */
  readonly berth: number;
}

/** In columns: how finely places are tried. */
const PLACE_STEP = 0.5;
/** A threat further off than this can be dodged later. */
const HORIZON_TICKS = 45;
/** A threat that lands this long after the ball can be dodged once the ball is away. */
const ESCAPE_TICKS = 24;
/** What starting and stopping add to a journey. */
const EASING_TICKS = 6;
/** In columns of detour: for coming too near the paddle's end, and as much again for each column more. */
const MISS_COST = 80;

/** Plays the journey to `stance` through, and returns the columns by which the threat comes too near, on average. */
function dangerOf(
  { paddle, config }: Observation,
  threat: Threat,
  stance: number,
  handling: Handling,
): number {
  const clearance = (paddle.width + threat.width) / 2 + handling.berth;
  let { move } = handling;
  let { x } = centreOf(paddle);
  let danger = 0;
  for (let tick = 1; tick <= threat.to; tick++) {
    move = easeMove(config, move, (tick > handling.lateTicks ? stance : handling.heading) - x);
    x += (move * keySpeed(config)) / FULL_MOVE;
    if (tick >= threat.from) danger += Math.max(0, clearance - Math.abs(x - threat.x));
  }
  return danger / Math.max(1, threat.to - threat.from);
}

function penalty(columns: number, cost: number): number {
  return columns > 0 ? cost * (1 + columns) : 0;
}

/** The place nearest to `wish` that no threat falls on, and if it can be, that still meets the ball. */
export function safeStance(view: Observation, wish: number, ball: Landing, handling: Handling): number {
  const { paddle, config } = view;
  const horizon = Math.min(HORIZON_TICKS, ball.ticks + ESCAPE_TICKS) + handling.lateTicks;
  const threats = threatsIn(view, ball).filter(({ from }) => from < horizon);
  const dangerAt = (stance: number): number =>
    threats.reduce((sum, threat) => sum + penalty(dangerOf(view, threat, stance, handling), threat.cost), 0);
  const margin = WALL_THICKNESS + paddle.width / 2;
  let best = clamp(wish, margin, config.width - margin);
  if (dangerAt(best) === 0) return best;

  // A ball that lands well after the threats can be fetched once they have passed.
  const spareTicks = ball.ticks - Math.max(...threats.map(({ to }) => to)) - EASING_TICKS;
  const reach = reachOf(paddle) - handling.berth + Math.max(0, spareTicks) * keySpeed(config);
  const costOf = (stance: number): number =>
    dangerAt(stance) + penalty(Math.abs(stance - ball.x) - reach, MISS_COST) + Math.abs(stance - wish);
  let leastCost = costOf(best);
  for (let stance = margin; stance <= config.width - margin; stance += PLACE_STEP) {
    if (Math.abs(stance - wish) >= leastCost) continue;
    const cost = costOf(stance);
    if (cost >= leastCost) continue;
    best = stance;
    leastCost = cost;
  }
  return best;
}
