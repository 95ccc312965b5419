// Saved runs of Outpost, each stopped where a test can take over. They are searched for, so tuning moves them.
import { resolveSetup } from '../../src/engine/setup.ts';
import { bots } from '../../src/games/outpost/bot/index.ts';
import { canAfford } from '../../src/games/outpost/rules/crafting.ts';
import { outpost } from '../../src/games/outpost/rules/game.ts';
import { nearestInReach } from '../../src/games/outpost/rules/interaction.ts';
import type { World } from '../../src/games/outpost/rules/state.ts';
import { entitiesWith } from '../../src/games/outpost/rules/world.ts';
import { BotRun } from '../../src/replay/bot-run.ts';
import { encodeReplay } from '../../src/replay/file.ts';

function saveWhere(isTheMoment: (world: World) => boolean) {
  for (let seed = 1; seed <= 20; seed++) {
    const run = new BotRun(outpost, resolveSetup(outpost, { seed }), bots, 'expert');
    while (!run.isOver && run.state.planet === 'mire') {
      run.playStep();
      if (isTheMoment(run.state)) return encodeReplay({ ...run.toReplay(), bot: false });
    }
  }
  throw new Error('The expert never comes to that moment');
}

/** Nothing will come to spoil a slow test. */
const isQuiet = (world: World) => world.phase === 'cleared' && !world.isLaboratoryOpen;

export const beforeTheFirstKill = () =>
  saveWhere(
    (world) =>
      world.score === 0 && entitiesWith(world, 'enemy').some(({ health }) => health.current < health.max),
  );

export const besideAMovement = () =>
  saveWhere((world) => isQuiet(world) && nearestInReach(world)?.powerUp?.kind === 'movement');

/** With the stock for a Double Damage, and none on the belt or on order. */
export const atTheLaboratory = () =>
  saveWhere(
    (world) =>
      isQuiet(world) &&
      nearestInReach(world)?.interactable.action === 'laboratory' &&
      canAfford(world.stock, 'double-damage') &&
      world.belt['double-damage'] + world.orders.length === 0,
  );
