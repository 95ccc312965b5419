// What is said on the field: why nothing happened, and on the first planet, each lesson as it comes up.
import type { Attendant } from '../../cartridge/cartridge.ts';
import { ticksIn } from '../../engine/time.ts';
import { LESSONS } from './lessons.ts';
import type { OutpostEvent } from './rules/events.ts';
import { PLANET_IDS } from './rules/planets.ts';
import type { World } from './rules/state.ts';
import type { Speech } from './scene.ts';
import { refusalOf } from './words.ts';

const SPEECH_TICKS: Readonly<Record<Speech['kind'], number>> = { lesson: ticksIn(5), refusal: ticksIn(2.5) };

export class Narrator {
  speech: Speech | undefined;
  private ticksLeft = 0;
  private readonly untaught = new Set(LESSONS);

  constructor(private readonly attendant: Pick<Attendant, 'device' | 'keyLabelOf'>) {}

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
    const { attendant } = this;
    for (const lesson of this.untaught) {
      const text = lesson(world, (action) => attendant.keyLabelOf(action), attendant.device);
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
