// What is said on the field: why nothing happened, and on the first planet, each lesson as it comes up.
import { ticksIn } from '../../engine/time.ts';
import { DIRECTIONS, seatAction } from '../../steering/steering.ts';
import { COMPANION_SEAT, ZAP } from './actions.ts';
import { canAfford } from './rules/crafting.ts';
import type { OutpostEvent } from './rules/events.ts';
import { PLANET_IDS } from './rules/planets.ts';
import { CRAFTED_KINDS, MATERIALS, type Materials, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';
import type { Speech } from './scene.ts';
import { refusalOf } from './words.ts';

type KeyLabel = (action: string) => string;

/** Its words, once its moment has come. */
type Lesson = (world: World, key: KeyLabel) => string | false | undefined;

const SPEECH_TICKS: Readonly<Record<Speech['kind'], number>> = { lesson: ticksIn(5), refusal: ticksIn(2.5) };

function total(materials: Materials): number {
  return MATERIALS.reduce((sum, material) => sum + materials[material], 0);
}

const LESSONS: readonly Lesson[] = [
  ({ phase }, key) =>
    phase === 'landing' && `Your blaster aims itself. ${key('strike')} strikes, ${key('dodge')} dodges.`,
  ({ mode }, key) =>
    mode === 'coop' &&
    `Player 2: fly me with ${DIRECTIONS.map((way) => key(seatAction(way, COMPANION_SEAT))).join('')}, and zap with ${key(ZAP)}.`,
  ({ counts }, key) =>
    total(counts.dropped) > 0 &&
    total(counts.fetched) === 0 &&
    `A drop! Use it now with ${key('interact')}, or leave it for me to fetch.`,
  ({ counts }) => total(counts.fetched) === 1 && 'What I fetch goes into our stock, to craft with.',
  ({ counts, stock }, key) =>
    counts.laboratoryVisits === 0 &&
    CRAFTED_KINDS.some((kind) => canAfford(stock, kind)) &&
    `We can craft now! Press ${key('interact')} at the laboratory.`,
  ({ orders }) => orders.length > 0 && 'I will make that, and bring it to your belt.',
  ({ belt }, key) => {
    const kind = CRAFTED_KINDS.find((crafted) => belt[crafted] > 0);
    return kind && `${POWER_UPS[kind].name} is on your belt. Press ${key(kind)} when you need it.`;
  },
  ({ phase }, key) =>
    phase === 'cleared' && `Craft what you can, then board the ship with ${key('interact')}.`,
];

export class Narrator {
  speech: Speech | undefined;
  private ticksLeft = 0;
  private readonly untaught = new Set(LESSONS);

  constructor(private readonly key: KeyLabel) {}

  /** After every step. */
  notice(world: World, events: readonly OutpostEvent[]): void {
    if (--this.ticksLeft === 0) this.speech = undefined;
    // The laboratory's panel says its own refusals.
    if (world.isLaboratoryOpen) return;
    const refused = events.find((event) => event.type === 'refused');
    if (refused) this.say({ kind: 'refusal', text: refusalOf(refused, world.mode) });
    else if (!this.speech && world.planet === PLANET_IDS[0]) this.teach(world);
  }

  private teach(world: World): void {
    for (const lesson of this.untaught) {
      const text = lesson(world, this.key);
      if (!text) continue;
      this.untaught.delete(lesson);
      this.say({ kind: 'lesson', text });
      return;
    }
  }

  private say(speech: Speech): void {
    this.speech = speech;
    this.ticksLeft = SPEECH_TICKS[speech.kind];
  }
}
