// Runs of Outpost, each stopped where a test can take over.
import { resolveSetup } from '../../src/engine/setup.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { bots } from '../../src/games/outpost/bot/index.ts';
import { canAfford } from '../../src/games/outpost/rules/crafting.ts';
import { outpost } from '../../src/games/outpost/rules/game.ts';
import { IDLE, type OutpostInput } from '../../src/games/outpost/rules/input.ts';
import { nearestInReach } from '../../src/games/outpost/rules/interaction.ts';
import type { World } from '../../src/games/outpost/rules/state.ts';
import { Run } from '../../src/replay/run.ts';

const SEEDS = [1, 2, 3, 4, 5];
const SEARCH_TICKS = ticksIn(240);
const GLANCE_TICKS = 10;
/** How long a moment must last, for a slow machine to press its key in time. */
const LEISURE_SECONDS = 3;
/** What the game does with no key down. */
const HANDS_OFF: OutpostInput = { ...IDLE, fire: 1 };

function leftAlone(world: World, seconds: number) {
  const later = structuredClone(world);
  for (let tick = 0; tick < ticksIn(seconds); tick++) outpost.step(later, [HANDS_OFF], () => undefined);
  return later;
}

/** Whether it is so now, and at each second of a while without a key. */
function lasts(world: World, isSo: (world: World) => boolean, seconds = LEISURE_SECONDS): boolean {
  return isSo(world) && (seconds === 0 || lasts(leftAlone(world, 1), isSo, seconds - 1));
}

/** The expert plays until the moment comes, so no tuning of the rules can move it out of reach. */
function playUntil(isTheMoment: (world: World) => boolean) {
  for (const seed of SEEDS) {
    const setup = resolveSetup(outpost, { seed });
    const [run, expert] = [new Run(outpost, setup), bots.expert(setup, 0)];
    for (let tick = 0; tick < SEARCH_TICKS && !run.isOver; tick++) {
      run.step([expert.play(outpost.observe(run.state))]);
      const { state } = run;
      if (tick % GLANCE_TICKS === 0 && !state.isLaboratoryOpen && isTheMoment(state)) return run;
    }
  }
  throw new Error('The expert never came to the moment');
}

export function beforeTheFirstKill() {
  return playUntil((world) => world.score === 0 && world.wave > 0 && leftAlone(world, 1).score > 0);
}

export function besideAMovement() {
  const isOnMovement = (world: World) => nearestInReach(world)?.powerUp?.kind === 'movement';
  return playUntil((world) => lasts(world, isOnMovement));
}

/** With the stock for a Double Damage, and none on the belt or on order. */
export function atTheLaboratory() {
  const canCraft = (world: World) =>
    nearestInReach(world)?.interactable.action === 'laboratory' &&
    canAfford(world.stock, 'double-damage') &&
    world.orders.length + world.belt['double-damage'] === 0;
  const isSafe = (world: World) =>
    leftAlone(world, 2 * LEISURE_SECONDS).counts.livesLost === world.counts.livesLost;
  return playUntil((world) => lasts(world, canCraft) && isSafe(world));
}
