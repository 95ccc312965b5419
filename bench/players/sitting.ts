// A bot decides, modelled hands carry it out, and the game's own controller makes the inputs.
import { ControlPanel } from '../../src/cabinet/control-panel.ts';
import { spectatorOf } from '../../src/cabinet/replays/spectator.ts';
import type { BotName } from '../../src/engine/bot.ts';
import type { GameState, Input } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { InputLog } from '../../src/replay/input-log.ts';
import { Run } from '../../src/replay/run.ts';
import type { Entrant } from '../roster.ts';
import { Hands, type Wish } from './hands.ts';

const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

export type Device = 'keys' | 'mouse';

/** How one game is played by hand. */
export interface Style<State = GameState, Intent = Input> {
  readonly mode: string;
  /** Who decides, where the expert's plans would not survive a hand's slips. */
  readonly bot?: BotName;
  /** In a window of 1280x720. */
  readonly unitsPerPixel: number;
  keys(intent: Intent, state: State): Wish;
  mouse(intent: Intent, state: State): Wish;
}

export interface Sitting {
  readonly bytes: number;
  readonly presses: number;
}

/** Most runs end sooner than this, so the inputs of as many as it takes are written as one file. */
export function sit({ cartridge, bots }: Entrant, style: Style, device: Device, ticks: number): Sitting {
  const { game } = cartridge;
  const panel = new ControlPanel();
  const hands = new Hands(panel, cartridge.actions, style.unitsPerPixel);
  const log = new InputLog(game.inputs, 1);
  let tick = 0;
  for (let seed = 1; ; seed++) {
    const run = new Run(game, resolveSetup(game, { mode: style.mode, seed }));
    const controller = cartridge.createController(spectatorOf(run.setup));
    const bot = bots[style.bot ?? 'expert'](run.setup, 0);
    for (; tick < ticks && !run.isOver; tick++) {
      const intent = bot.play(game.observe(run.state));
      hands.follow(style[device](intent, run.state));
      // A controller gives nothing while its panel is open, whose buttons make the same inputs as a bot.
      const inputs = panel.poll(tick * MS_PER_TICK, (controls) => controller.poll(run.state, controls));
      run.step(inputs ?? [intent]);
      if (log.offer(inputs ?? [intent])) log.record(tick);
      controller.notice?.(run.state, run.events);
    }
    if (tick < ticks) continue;
    const file = encodeReplay({ ...run.toReplay(), ticks, columns: log.columns() });
    return { bytes: file.length, presses: hands.presses };
  }
}
