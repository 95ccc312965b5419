// What each event looks like.
import type { BricksEvent } from '../../rules/events.ts';
import type { BricksState } from '../../rules/state.ts';
import type { Effects } from '../effects.ts';
import { reactForBosses } from './bosses.ts';
import { reactForBricks, showPoints } from './bricks.ts';
import { reactForPlayer } from './player.ts';

const REACTIONS = [reactForBricks, reactForPlayer, reactForBosses];

export function react(effects: Effects, state: BricksState, events: readonly BricksEvent[]): void {
  for (const event of events) for (const reaction of REACTIONS) reaction(effects, state, event);
  showPoints(effects, events);
}
