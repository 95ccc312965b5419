// How hard Outpost is, and what crafting is worth, told by how far its bots get.
import type { Bot, GameBots } from '../src/engine/bot.ts';
import { modeOf, resolveSetup } from '../src/engine/setup.ts';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/time.ts';
import { bots, expertWithoutCrafting } from '../src/games/outpost/bot/index.ts';
import { type OutpostTypes, outpost } from '../src/games/outpost/rules/game.ts';
import { IDLE } from '../src/games/outpost/rules/input.ts';
import { PLANET_IDS, planetNumber } from '../src/games/outpost/rules/planets.ts';
import { CRAFTED_KINDS, type CraftedKind, POWER_UPS } from '../src/games/outpost/rules/power-up-kinds.ts';
import type { ModeId, World } from '../src/games/outpost/rules/state.ts';
import { type Figure, mean, median, tally } from './figure.ts';

const SEEDS = 100;
/** For the modes that have no target. */
const FEW_SEEDS = 20;
const SECONDS_PER_MINUTE = 60;
const LONGEST_RUN_TICKS = ticksIn(40 * SECONDS_PER_MINUTE);
const WIN_MINUTES = { least: 12, most: 17 };
const LEAST_CRAFTS_A_PLANET = 3;
/** A recipe has a real place if it makes up this much of all that is used from the belt. */
const LEAST_RECIPE_PERCENT = 5;

function standStill(): Bot<OutpostTypes> {
  const firing = { ...IDLE, fire: 1 };
  return { play: () => firing };
}

function playAll(mode: ModeId, createBot: GameBots<OutpostTypes>['expert'], seeds = SEEDS): World[] {
  return Array.from({ length: seeds }, (_, index) => {
    const setup = resolveSetup(outpost, { mode, seed: index + 1 });
    const world = outpost.start(setup);
    const seats = Array.from({ length: modeOf(outpost, mode).players }, (_, seat) => createBot(setup, seat));
    for (let tick = 0; tick < LONGEST_RUN_TICKS && world.outcome === 'unfinished'; tick++) {
      const view = outpost.observe(world);
      const inputs = seats.map((bot) => bot.play(view));
      outpost.step(world, inputs, () => undefined);
    }
    return world;
  });
}

function wins(endings: readonly World[]): World[] {
  return endings.filter(({ outcome }) => outcome === 'won');
}

function clearing(planet: number, endings: readonly World[]): number {
  return endings.filter((world) => world.outcome === 'won' || planetNumber(world.planet) > planet).length;
}

function winLength(won: readonly World[]): Figure {
  const minutes = median(won.map(({ ticks }) => ticks)) / TICKS_PER_SECOND / SECONDS_PER_MINUTE;
  const { least, most } = WIN_MINUTES;
  return {
    name: "The expert bot's median win",
    value: `${minutes.toFixed(1)} min`,
    target: `${least} to ${most}`,
    met: minutes >= least && minutes <= most,
  };
}

function crafting(won: readonly World[]): Figure[] {
  const usesOf = (kind: CraftedKind): number => mean(won.map(({ counts }) => counts.used[kind]));
  const uses = CRAFTED_KINDS.reduce((sum, kind) => sum + usesOf(kind), 0);
  const shares = CRAFTED_KINDS.map((kind): Figure => {
    const percent = (100 * usesOf(kind)) / uses;
    return {
      name: `  of which ${POWER_UPS[kind].name}`,
      value: `${percent.toFixed(0)}%`,
      target: `at least ${LEAST_RECIPE_PERCENT}%`,
      met: percent >= LEAST_RECIPE_PERCENT,
    };
  });
  const perPlanet = uses / PLANET_IDS.length;
  const total = {
    name: 'Crafted power-ups that it uses on a planet',
    value: perPlanet.toFixed(1),
    target: `at least ${LEAST_CRAFTS_A_PLANET}`,
    met: perPlanet >= LEAST_CRAFTS_A_PLANET,
  };
  return [total, ...shares];
}

function otherModes(name: 'expert' | 'human'): Figure[] {
  const waves = playAll('survival', bots[name], FEW_SEEDS).map(({ wave }) => wave);
  const won = wins(playAll('coop', bots[name], FEW_SEEDS));
  return [
    { name: `The ${name} bot's median Survival`, value: `wave ${median(waves)}, of ${FEW_SEEDS} seeds` },
    { name: `Two ${name} bots win co-op`, value: `${won.length} of ${FEW_SEEDS} seeds` },
  ];
}

export async function measure(): Promise<Figure[]> {
  const expert = playAll('expedition', bots.expert);
  const plain = playAll('expedition', expertWithoutCrafting);
  const human = playAll('expedition', bots.human);
  const survivors = playAll('expedition', standStill).filter(({ outcome }) => outcome !== 'lost');
  const won = wins(expert);
  const stalled = [...expert, ...plain, ...human].filter(({ outcome }) => outcome === 'unfinished');
  return [
    tally('The expert bot wins Expedition', won.length, SEEDS, { least: 70 }),
    tally('  and when it may not craft', wins(plain).length, SEEDS, { most: Math.floor(won.length / 2) }),
    winLength(won),
    ...crafting(won),
    tally('The human bot clears planet 1', clearing(1, human), SEEDS, { least: 90 }),
    tally('The human bot clears planet 2', clearing(2, human), SEEDS, { least: 60 }),
    tally('The human bot wins', wins(human).length, SEEDS, { least: 5, most: 50 }),
    tally('The random bot wins', wins(playAll('expedition', bots.random)).length, SEEDS, { most: 0 }),
    tally('Standing still and firing survives planet 1', survivors.length, SEEDS, { most: 0 }),
    { name: 'Runs that stall', value: `${stalled.length}`, target: '0', met: stalled.length === 0 },
    ...otherModes('expert'),
    ...otherModes('human'),
  ];
}
