import type { Cabinet } from '../../../cabinet/cabinet.ts';
import type { Sticks } from '../../../cabinet/control-panel.ts';
import type { PadInput } from '../../../cabinet/pads/buttons.ts';
import type { Pad, PadPort } from '../../../cabinet/pads/port.ts';
import { connectedPads } from '../gamepads.ts';
import { Menus } from './menus.ts';
import { Reader } from './reader.ts';
import './pads.css';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;
const NEVER = Number.POSITIVE_INFINITY;
/** Browsers draw the focus ring after keys, but know nothing of a pad. */
const IN_HAND_CLASS = 'gamepad';

interface Hold {
  nextMs: number;
  /** What was pressed in play must not go on to move the focus of a window that opens. */
  readonly isInMenus: boolean;
}

interface Socket {
  readonly pad: Pad;
  readonly name: string;
  readonly reader: Reader;
  readonly held: Map<PadInput, Hold>;
}

/** Gamepads send no events of their buttons, so they are read in each frame, for as long as there is one. */
export class Hub {
  /** By the browser's index, which has gaps and is used again. */
  private readonly sockets = new Map<number, Socket>();
  private readonly menus: Menus;
  private polledMs: number | undefined;
  private isFrameDue = false;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly port: PadPort,
  ) {
    this.menus = new Menus(cabinet, port);
    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(type, ({ isTrusted }) => isTrusted && this.putDown(), true);
    }
  }

  /** It has frames of its own, so that a paused page is not painted for its sake. */
  watch(): void {
    if (this.isFrameDue) return;
    this.isFrameDue = true;
    requestAnimationFrame((nowMs) => {
      this.isFrameDue = false;
      this.poll(nowMs);
    });
  }

  poll(nowMs: number): void {
    if (nowMs === this.polledMs) return;
    const elapsedMs = nowMs - (this.polledMs ?? nowMs);
    this.polledMs = nowMs;
    const snapshots = connectedPads();
    if (snapshots.length === 0 && this.sockets.size === 0) return;
    this.watch();
    for (const [index, socket] of this.sockets) {
      if (!snapshots.some((pad) => pad.index === index && pad.id === socket.name)) this.unplug(socket);
    }
    const tilts = new Map<Pad, Sticks>();
    for (const snapshot of snapshots) {
      const socket = this.sockets.get(snapshot.index) ?? this.plug(snapshot);
      const { down, sticks } = socket.reader.read(snapshot, this.port.areSticksSwapped);
      this.follow(socket, down, nowMs);
      if (sticks.right.y !== 0) this.menus.scroll(sticks.right.y, elapsedMs);
      tilts.set(socket.pad, sticks);
    }
    this.port.tilt(tilts);
  }

  /** A browser shows a pad only once it is pressed, and that press is meant for nothing else. */
  private plug(snapshot: Gamepad): Socket {
    const reader = new Reader(snapshot);
    const pad = { id: snapshot.index, make: reader.make };
    const socket: Socket = { pad, name: snapshot.id, reader, held: new Map() };
    const { down } = reader.read(snapshot, this.port.areSticksSwapped);
    for (const input of down) socket.held.set(input, { nextMs: NEVER, isInMenus: false });
    this.sockets.set(snapshot.index, socket);
    document.body.classList.add(IN_HAND_CLASS);
    this.port.plug(pad);
    if (navigator.userActivation?.hasBeenActive === false && !this.cabinet.settings.muted)
      this.cabinet.notify('If there is no sound, click or press a key once: some browsers wait for that.');
    return socket;
  }

  private unplug({ pad, held }: Socket): void {
    for (const input of held.keys()) this.port.release(pad, input);
    this.sockets.delete(pad.id);
    this.port.unplug(pad);
    this.cabinet.pause();
  }

  private putDown(): void {
    document.body.classList.remove(IN_HAND_CLASS);
    this.port.putDown();
  }

  private follow({ pad, held }: Socket, down: ReadonlySet<PadInput>, nowMs: number): void {
    for (const input of held.keys()) {
      if (down.has(input)) continue;
      held.delete(input);
      this.port.release(pad, input);
    }
    for (const input of down) {
      const hold = held.get(input);
      if (!hold) {
        document.body.classList.add(IN_HAND_CLASS);
        this.port.pickUp(pad);
        held.set(input, { nextMs: nowMs + FIRST_REPEAT_MS, isInMenus: this.press(pad, input) });
      } else if (nowMs >= hold.nextMs) {
        hold.nextMs = nowMs + REPEAT_MS;
        if (hold.isInMenus) this.menus.repeat(input);
        else this.port.press(pad, input, true);
      }
    }
  }

  /** Returns whether it went to the menus. */
  private press(pad: Pad, input: PadInput): boolean {
    if (!this.menus.comesFirst(input) && this.port.press(pad, input, false)) return false;
    this.menus.press(input);
    return true;
  }
}
