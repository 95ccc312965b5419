import type { Listing, SourceFile } from '../cartridge/cartridge.ts';
import type { Setup } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { addressOf, play, visit } from './address.ts';
import type { PointerReport, Sticks } from './control-panel.ts';
import { displayOf } from './display.ts';
import { Flow } from './flow.ts';
import type { Host, RawFile } from './host.ts';
import { routeKey, toggleMute } from './keys.ts';
import type { PadPort } from './pads/port.ts';
import type { Display, Notice } from './screen.ts';
import { pause } from './screens/play.ts';
import type { Session } from './session.ts';
import type { Settings } from './settings.ts';
import { questionWindow } from './windows/message.ts';

/** The whole arcade, as a host sees it: time, keys and the pointer go in, and a display comes out. */
export class Cabinet {
  /** Called when something happens that should ring a terminal's bell, if the player wants that. */
  onAlarm: (() => void) | undefined;
  private watched: Session | undefined;

  private constructor(private readonly flow: Flow) {}

  static async open(host: Host, catalogue: readonly Listing[]): Promise<Cabinet> {
    const flow = new Flow(host, catalogue);
    await flow.settings.load();
    const { firstScreen } = host;
    if (firstScreen) flow.attempt(() => firstScreen.then(() => flow.loadTheRest()));
    else await flow.loadTheRest();
    return new Cabinet(flow);
  }

  display(): Display {
    return displayOf(this.flow);
  }

  get address(): string {
    return addressOf(this.flow);
  }

  get settings(): Settings & { readonly reducedMotion: boolean; readonly previews: boolean } {
    const { settings, reducedMotion, arePreviewsPlaying } = this.flow;
    return { ...settings.current, reducedMotion, previews: arePreviewsPlaying };
  }

  /** Whether a run or a replay stands still, as the editor always does. */
  get isPaused(): boolean {
    const { session, screening, editing, windows } = this.flow;
    if (editing) return windows.length > 0 || !editing.advance;
    return (session ?? screening) !== undefined && (windows.length > 0 || screening?.isMoving === false);
  }

  /** Whether starting afresh at this address would lose nothing: no run, window, chosen file or unstored score. */
  get isAtRest(): boolean {
    const { place, windows, vault } = this.flow;
    const isInHall = place.screen === 'lobby' || (place.screen === 'title' && !place.machine.content);
    return isInHall && windows.length === 0 && !vault.hasFailed;
  }

  /** Whether frames are needed. In a pause nothing changes until the player acts. */
  get isMoving(): boolean {
    return !this.isPaused || this.flow.notices.shown.length > 0;
  }

  /** Whether the next key is wanted as a binding, whichever it is. */
  get isCapturingKey(): boolean {
    return this.flow.windows.at(-1)?.captureKey !== undefined;
  }

  visit(address: string): Promise<void> {
    return visit(this.flow, address);
  }

  /** Straight into a run: the one given, or else the saved one, or else a new one. */
  async play(gameId: string, setup?: Setup): Promise<void> {
    const listing = this.flow.catalogue.find(({ id }) => id === gameId);
    if (!listing) throw new Refusal(`there is no game called ${gameId}`);
    await play(this.flow, listing, setup);
  }

  /** Puts the levels of the run on show in its game's library. */
  keep(files: readonly SourceFile[]): void {
    const { machine } = this.flow;
    if (!machine) return;
    this.flow.attempt(async () => {
      const [{ keepLevels }, readers] = await Promise.all([
        import('./levels/keep.ts'),
        machine.listing.files(),
      ]);
      keepLevels(machine, files, readers.read(files, machine.content), () => readers.read(files));
    });
  }

  /** Shows a replay file, and throws if it does not verify. */
  async watch(file: Uint8Array, player?: string): Promise<void> {
    await (await import('./replays/moves.ts')).watchFile(this.flow, file, player);
  }

  /** Plays files that were dropped on the arcade. */
  async openFiles(fetch: () => Promise<readonly RawFile[]>): Promise<void> {
    const take = this.flow.windows.at(-1)?.takeFiles ?? this.flow.editing?.takeFiles;
    if (take) return take(fetch);
    this.pause();
    const { loadFiles } = this.flow.menus.loaded ?? (await this.flow.menus.load());
    return loadFiles(this.flow, fetch);
  }

  /** Runs the ticks that have fallen due. */
  advance(nowMs: number): void {
    const { flow } = this;
    const seconds = flow.timer.measure(nowMs);
    flow.notices.age(seconds);
    if (flow.editing) {
      if (flow.windows.length === 0) flow.editing.advance?.(seconds);
      return;
    }
    if (flow.session) {
      if (flow.windows.length === 0) this.advanceRun(flow.session, seconds);
      return;
    }
    if (flow.screening) {
      if (flow.windows.length === 0) flow.screening.advance(seconds);
      return;
    }
    flow.league?.age(seconds);
    if (!flow.arePreviewsPlaying) return;
    const onShow = flow.machine ? [flow.machine] : flow.machines.values();
    for (const machine of onShow) machine.preview()?.advance(seconds);
  }

  /** Returns false for a key that is left to the host: moving the focus, or pressing what has it. */
  keyDown(key: string, isRepeat: boolean): boolean {
    return routeKey(this.flow, key, isRepeat);
  }

  keyUp(key: string): void {
    // Ctrl may go down or come up while the key is held.
    const code = key.replace('Ctrl+', '');
    for (const source of [code, `Ctrl+${code}`]) this.flow.session?.panel.release(source);
  }

  /** What gamepads are plugged into. A host asks for it once, when it first sees a pad. */
  async openPadPort(): Promise<PadPort> {
    const { PadPort } = await import('./pads/port.ts');
    return new PadPort(this.flow);
  }

  /** By player. */
  tilt(sticks: readonly Sticks[]): void {
    if (this.flow.session) this.flow.session.panel.sticks = sticks;
  }

  /** In the units of the field. */
  point(report: PointerReport): void {
    const { session, windows } = this.flow;
    if (!session || windows.length > 0 || session.hud().dialog) return;
    session.panel.point(report);
    session.noticeInput();
  }

  /** For whenever the player cannot be playing: the focus is lost, the window is too small. */
  pause(): void {
    // A turn waits for the player anyway, and a window over it would only be in the way.
    if (this.flow.session?.run.game.clock === 'turns') this.flow.show(this.flow.windows);
    else pause(this.flow);
  }

  toggleMute(): void {
    toggleMute(this.flow);
  }

  togglePreviews(): void {
    this.flow.settings.set({ previews: !this.flow.arePreviewsPlaying });
  }

  keyLabel(key: string): string {
    return this.flow.keyLabel(key);
  }

  notify(text: string, tone: Notice['tone'] = 'plain'): void {
    this.flow.notify(text, tone);
  }

  /** Puts a question of the host's own to the player, unless it is on show already. */
  ask(title: string, text: string, answer: string, agree: () => void): void {
    if (this.display().dialog?.title === title) return;
    this.flow.open(questionWindow(this.flow, title, text, answer, agree));
  }

  /** Saves the run on show, and settles once everything has been written. */
  flush(): Promise<void> {
    this.flow.session?.save();
    return this.flow.vault.flush();
  }

  /** Lets go of the network, so that a process can end. Runs that were not yet sent wait for next time. */
  close(): void {
    this.flow.join(undefined);
  }

  private advanceRun(session: Session, seconds: number): void {
    if (session !== this.watched) this.listenTo(session);
    session.advance(seconds);
    const { entry, machine } = session;
    if (!entry) return;
    this.flow.league?.offer(machine, entry);
    if (session.hasPlayedOut) this.flow.menus.conclude(session, entry);
  }

  private listenTo(session: Session): void {
    this.watched = session;
    const { alarms } = session.machine.cartridge;
    session.watch({
      step: (_, events) => {
        if (session.run.game.clock === 'turns') this.flow.notices.dismiss();
        if (this.flow.settings.current.bell && events.some(({ type }) => alarms.includes(type)))
          this.onAlarm?.();
      },
    });
  }
}
