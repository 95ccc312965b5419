// Where a gamepad's buttons go: to a window, to the cabinet, or to the game. It loads when a pad first appears.
import type { Action } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import { type Bindings, PAUSE } from '../bindings.ts';
import type { Sticks } from '../control-panel.ts';
import { displayOf } from '../display.ts';
import type { Flow } from '../flow.ts';
import { commandOf, routeKey } from '../keys.ts';
import type { Session } from '../session.ts';
import type { PadInput } from './buttons.ts';
import { labelButton, type PadMake } from './labels.ts';
import { lettersWindow, type Spelling } from './letters.ts';
import { isShared, Seats } from './seats.ts';

export interface Pad {
  /** Unique among those that are plugged in. */
  readonly id: number;
  readonly make: PadMake;
}

const AT_REST: Sticks = { left: { x: 0, y: 0 }, right: { x: 0, y: 0 } };

function sourceOf({ id }: Pad, input: PadInput): string {
  return `pad ${id} ${input}`;
}

function actionOf(bindings: Bindings, input: PadInput, player: number): Action | undefined {
  return bindings.actions.find(
    (action) =>
      (action.player ?? player) === player &&
      (input === bindings.padOf(action) || input === `stick-${action.pad}`),
  );
}

function either(stick: Point | undefined, other: Point): Point {
  return stick && (stick.x !== 0 || stick.y !== 0) ? stick : other;
}

export class PadPort {
  private readonly seats = new Seats();
  /** The shortcuts that are held down, by their source. */
  private readonly held = new Map<string, Action>();

  constructor(private readonly flow: Flow) {}

  get areSticksSwapped(): boolean {
    return this.flow.settings.current.swapSticks;
  }

  plug(pad: Pad): void {
    this.seats.add(pad.id);
    this.pickUp(pad);
    this.flow.notify(this.greetingOf(pad));
  }

  /** The host releases its buttons first. */
  unplug(pad: Pad): void {
    this.seats.remove(pad.id);
    this.putDown();
    this.flow.notify('Gamepad disconnected.', 'warning');
  }

  /** From now on, prompts name its buttons. */
  pickUp({ make }: Pad): void {
    this.flow.padInHand = { labelOf: (button) => labelButton(button, make) };
    this.flow.host.changed();
  }

  putDown(): void {
    this.flow.padInHand = undefined;
  }

  /** Returns false for a press that is left to the host: moving the focus, or pressing what has it. */
  press(pad: Pad, input: PadInput, isRepeat: boolean): boolean {
    const { flow } = this;
    if (!isRepeat && flow.windows.at(-1)?.takePad?.(input)) return true;
    const { dialog } = displayOf(flow);
    if (flow.session && !dialog) return this.play(flow.session, pad, input, isRepeat);
    if (!dialog && this.takeShortcut(pad, input, isRepeat)) return true;
    if (isRepeat) return false;

    // Start pauses over a game's own window too, where pressing the focus instead could spend something.
    const pause = input === 'start' && flow.windows.length === 0 ? commandOf(flow, PAUSE) : undefined;
    pause?.();
    const goesBack = input === 'east' || (input === 'start' && dialog?.id === 'pause');
    return pause !== undefined || (goesBack && routeKey(flow, 'Escape', false));
  }

  release(pad: Pad, input: PadInput): void {
    this.held.delete(sourceOf(pad, input));
    this.flow.session?.panel.release(sourceOf(pad, input));
  }

  /** Pads of one player act as one. */
  tilt(tilts: ReadonlyMap<Pad, Sticks>): void {
    const { session } = this.flow;
    const byPlayer: Sticks[] = [];
    for (const [pad, { left, right }] of tilts) {
      const player = this.seats.playerOf(pad.id, session);
      const other = byPlayer[player];
      byPlayer[player] = { left: either(other?.left, left), right: either(other?.right, right) };
    }
    if (session) session.panel.sticks = Array.from(byPlayer, (sticks = AT_REST) => sticks);
  }

  /** Opens a keyboard on the screen. */
  spell(spelling: Spelling): void {
    this.flow.open(lettersWindow(this.flow, spelling));
  }

  private greetingOf({ id, make }: Pad): string {
    const { session } = this.flow;
    if (isShared(session)) return `Gamepad ${this.seats.playerOf(id, session) + 1} connected.`;
    if (session) return 'Gamepad connected.';
    return `Gamepad connected: ${labelButton('south', make)} chooses, and ${labelButton('east', make)} goes back.`;
  }

  private play(session: Session, pad: Pad, input: PadInput, isRepeat: boolean): true {
    const action = actionOf(session.machine.bindings, input, this.seats.playerOf(pad.id, session));
    if (!action) return true;
    const command = commandOf(this.flow, action);
    if (command) {
      if (!isRepeat) command();
    } else {
      session.panel.press(action, sourceOf(pad, input), isRepeat);
      session.noticeInput();
    }
    return true;
  }

  private takeShortcut(pad: Pad, input: PadInput, isRepeat: boolean): boolean {
    const { place } = this.flow;
    const shortcuts = 'shortcuts' in place ? place.shortcuts : undefined;
    const action = shortcuts && actionOf(shortcuts.bindings, input, 0);
    if (!action) return false;
    if (!isRepeat || action.repeats) shortcuts.perform(action, [...this.held.values()]);
    this.held.set(sourceOf(pad, input), action);
    return true;
  }
}
