import type { Listing } from '../cartridge/cartridge.ts';
import type { Action } from '../cartridge/controls.ts';
import type { Dialog } from '../cartridge/dialog.ts';
import { Refusal, reasonOf } from '../engine/refusal.ts';
import { dailySetup, dayOfAttempt } from '../replay/daily.ts';
import { Run } from '../replay/run.ts';
import { type Bindings, labelKey } from './bindings.ts';
import { FrameTimer } from './clock.ts';
import type { Editor } from './editor/editor.ts';
import type { Host, RawFile, Server } from './host.ts';
import type { League } from './league/league.ts';
import type { Machine } from './machine.ts';
import { MenuLoader, type Menus } from './menu-loader.ts';
import { Notices } from './notices.ts';
import type { PadInHand, PadInput } from './pads/buttons.ts';
import type { Screening } from './replays/screening.ts';
import type { Notice, PlayScreen, Screen } from './screen.ts';
import type { Session } from './session.ts';
import { SettingsStore } from './settings.ts';
import { Vault } from './vault.ts';

export type Place =
  | { readonly screen: 'lobby'; readonly from?: Machine }
  | { readonly screen: 'title'; readonly machine: Machine }
  | { readonly screen: 'play'; readonly machine: Machine; readonly session: Session }
  | {
      readonly screen: 'watch';
      readonly machine: Machine;
      readonly screening: Screening;
      // The code for replays is loaded on demand, so it brings these along.
      readonly shortcuts: Shortcuts;
      describe(): PlayScreen;
      commandOf(key: string): Command | undefined;
    }
  | EditPlace;

/** The editor, or a trial of its level. Its code is loaded on demand, so it brings all that it needs. */
export interface EditPlace {
  readonly screen: 'edit';
  readonly machine: Machine;
  readonly editor: Editor;
  /** What follows the game's id. */
  readonly address: string;
  /** In a play-test. */
  readonly session?: Session;
  /** Outside a trial. */
  readonly shortcuts?: Shortcuts;
  describe(): Screen;
  commandOf(key: string): Command | undefined;
  takeFiles(fetch: () => Promise<readonly RawFile[]>): Promise<void>;
  /** In a trial. Nothing else here moves by itself. */
  advance?(seconds: number): void;
  /** What stands in for the Pause window and the File menu, in a trial. */
  menu?(): Window;
}

/** What a key does. */
export interface Command {
  /** Whether a held key does it again and again. */
  readonly repeats: boolean;
  act(): void;
}

/** The actions of a screen that is no game. */
export interface Shortcuts {
  readonly bindings: Bindings;
  /** `held`: the other actions whose pad buttons are down. */
  perform(action: Action, held: readonly Action[]): void;
}

/** An open dialog. It keeps its own state, and describes itself anew for each frame. */
export interface Window {
  /** Its part of the address. A passing question has none. */
  readonly address?: string;
  /** While set, it takes the next key, whichever that is. */
  readonly captureKey?: ((key: string) => void) | undefined;
  /** It sees each press of a gamepad first, and says whether it took it. */
  takePad?(input: PadInput): boolean;
  /** Where files that are dropped on it are not levels or saves. */
  readonly takeFiles?: ((fetch: () => Promise<readonly RawFile[]>) => Promise<void>) | undefined;
  describe(): Dialog;
}

/** Where the player is, and the moves from there. Screens and windows act on the cabinet through this. */
export class Flow {
  place: Place = { screen: 'lobby' };
  /** From the bottom up. Play stands still while there is one. */
  windows: readonly Window[] = [];
  /** The gamepad that the player is using. A key, a click or a touch puts it down. */
  padInHand: PadInHand | undefined;
  readonly timer = new FrameTimer();
  readonly notices = new Notices();
  readonly vault: Vault;
  readonly settings: SettingsStore;
  /** The games that have loaded. */
  readonly machines = new Map<string, Machine>();
  /** Settles once it is known whether there is a leaderboard. */
  joining: Promise<void> = Promise.resolve();
  readonly menus = new MenuLoader(this);
  private rest: Promise<void> | undefined;
  private server: Server | undefined;
  private candidate: League | undefined;

  constructor(
    readonly host: Host,
    readonly catalogue: readonly Listing[],
  ) {
    this.vault = new Vault(host.storage, (problem) => this.notify(problem, 'warning'));
    this.settings = new SettingsStore(this.vault);
  }

  /** The shared leaderboard, where there is one. */
  get league(): League | undefined {
    return this.candidate?.isPresent ? this.candidate : undefined;
  }

  get machine(): Machine | undefined {
    return this.place.screen === 'lobby' ? undefined : this.place.machine;
  }

  get session(): Session | undefined {
    return 'session' in this.place ? this.place.session : undefined;
  }

  get editing(): EditPlace | undefined {
    return this.place.screen === 'edit' ? this.place : undefined;
  }

  get screening(): Screening | undefined {
    return this.place.screen === 'watch' ? this.place.screening : undefined;
  }

  /** For a run that has come from elsewhere. */
  machineFor(gameId: string): Promise<Machine> {
    const listing = this.catalogue.find(({ id }) => id === gameId);
    if (!listing) throw new Refusal(`it is a run of ${gameId}, a game that this arcade does not have`);
    return this.machineOf(listing);
  }

  async machineOf(listing: Listing): Promise<Machine> {
    const [{ Machine }, cartridge] = await Promise.all([
      import('./machine.ts'),
      listing.cartridge(),
      this.host.loadGame?.(listing.id),
    ]);
    const machine =
      this.machines.get(listing.id) ?? new Machine(listing, cartridge, this.vault, this.settings);
    this.machines.set(listing.id, machine);
    return machine;
  }

  /** Fetches what the first screen can do without: the leaderboard and the menus. */
  loadTheRest(): Promise<void> {
    if (this.rest) return this.rest;
    const address = this.settings.current.server;
    this.join(this.host.server ?? (address ? { address, isPresumed: false } : undefined));
    this.rest = this.menus.load().then(() => undefined);
    return this.rest;
  }

  openMenu(choose: (menus: Menus) => Window): void {
    this.menus.use((menus) => this.open(choose(menus)));
  }

  /** Turns to another leaderboard, or to none. Nothing waits for it. */
  join(server: Server | undefined): void {
    this.candidate?.outbox.close();
    this.candidate = undefined;
    this.server = server;
    if (!server) return;
    this.joining = import('./league/league.ts').then(async ({ League }) => {
      if (this.server !== server) return;
      this.candidate = new League(this, server.address);
      await this.candidate.join(server.isPresumed);
    });
    this.attempt(() => this.joining);
  }

  /** Leaving a run saves it. */
  moveTo(place: Place): void {
    this.session?.save();
    this.place = place;
    this.show([]);
  }

  /** A daily run is known by its setup, however it was come by, and leaves the player's choice of mode alone. */
  begin(machine: Machine, run: Run, slot?: string): Session {
    const session = machine.sessionOf(run, slot, this);
    const day = dayOfAttempt(run.game, run.setup, Date.now());
    session.day = day;
    if (day === undefined) machine.follow(run.setup);
    else session.rematch = () => this.begin(machine, new Run(run.game, dailySetup(run.game, day)));
    this.moveTo({ screen: 'play', machine, session });
    this.attempt(() => machine.scores.refresh());
    // Only a turn leaves time to ask a bot for advice.
    if (machine.game.clock === 'turns') this.attempt(() => machine.loadBots());
    return session;
  }

  open(window: Window): void {
    this.show([...this.windows, window]);
  }

  readonly close = (): void => {
    this.show(this.windows.slice(0, -1));
  };

  show(windows: readonly Window[]): void {
    this.windows = windows;
    this.session?.panel.releaseAll();
    this.session?.save();
    this.timer.rest();
    this.host.changed();
  }

  notify(text: string, tone: Notice['tone'] = 'plain'): void {
    this.notices.post(text, tone);
    this.host.changed();
  }

  /** Starts work that nobody waits for. The display follows it, and a failure is shown. */
  attempt(work: () => Promise<unknown>): void {
    work().then(
      () => this.host.changed(),
      (error) => this.notify(reasonOf(error), 'warning'),
    );
  }

  keyLabel(key: string): string {
    return labelKey(key, (code) => this.host.keyLabel?.(code));
  }

  /** What is printed on an action's button, while a gamepad is in hand and the action has one. */
  padLabel(bindings: Bindings, id: string): string | undefined {
    const action = bindings.actionNamed(id);
    const button = action && bindings.padOf(action);
    return button && this.padInHand?.labelOf(button);
  }

  /** What is printed on an action's button or first key; or its name, where it has none. */
  actionLabel({ bindings }: Pick<Machine, 'bindings'>, action: string): string {
    const button = this.padLabel(bindings, action);
    if (button) return button;
    const key = bindings.firstKeyOf(action);
    return key ? this.keyLabel(key) : (bindings.actionNamed(action)?.label ?? action);
  }

  get reducedMotion(): boolean {
    return this.settings.current.reducedMotion ?? this.host.prefersReducedMotion;
  }

  get arePreviewsPlaying(): boolean {
    return this.settings.current.previews ?? !this.reducedMotion;
  }

  /** Whether a press stays on until it is stopped. */
  get isLatching(): boolean {
    return !this.host.reportsKeyReleases() && this.settings.current.latching;
  }
}
