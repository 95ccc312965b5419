// Where a key goes: to a window, to the cabinet, or to the game.
import type { Action } from '../cartridge/controls.ts';
import type { Block, Button } from '../cartridge/dialog.ts';
import { FILE_MENU, MUTE, NEW_GAME, PAUSE } from './bindings.ts';
import { displayOf } from './display.ts';
import type { Flow } from './flow.ts';
import { newGame, tryAgain } from './moves.ts';
import type { Display } from './screen.ts';
import { openFileMenu, pause } from './screens/play.ts';

/** Returns false for a key that is left to the host: moving the focus, or pressing what has it. */
export function routeKey(flow: Flow, key: string, isRepeat: boolean): boolean {
  const capture = flow.windows.at(-1)?.captureKey;
  if (capture) {
    if (!isRepeat) capture(key);
    return true;
  }
  const display = displayOf(flow);
  const own = 'commandOf' in flow.place && !display.dialog ? flow.place.commandOf(key) : undefined;
  if (own) {
    if (!isRepeat || own.repeats) own.act();
    return true;
  }
  const action = flow.machine?.bindings.actionOfKey(key);
  const session = display.dialog ? undefined : flow.session;
  if (session && action && !commandOf(flow, action)) {
    if (flow.host.reportsKeyReleases()) session.panel.press(action, key, isRepeat);
    else session.panel.strike(action, flow.timer.nowMs);
    session.noticeInput();
    return true;
  }
  const command = session && action ? commandOf(flow, action) : shortcutOf(flow, display, key);
  if (!isRepeat) command?.();
  return command !== undefined;
}

/** What one of the cabinet's own actions does during play. */
export function commandOf(flow: Flow, action: Action): (() => void) | undefined {
  const { session } = flow;
  if (!session) return undefined;
  const commands = new Map([
    [PAUSE, () => pause(flow)],
    [FILE_MENU, () => openFileMenu(flow)],
    [NEW_GAME, () => (flow.editing ? tryAgain(flow, session) : newGame(flow, session.machine))],
    [MUTE, () => toggleMute(flow)],
  ]);
  const command = commands.get(action);
  if (!command) return undefined;
  return () => {
    // Someone may be typing their name already, ahead of the window that asks for it.
    if (session.run.isOver) return;
    session.panel.used.add(action.id);
    command();
  };
}

function shortcutOf(flow: Flow, display: Display, key: string): (() => void) | undefined {
  const { dialog, screen } = display;
  if (key === 'Escape') {
    if (dialog) return () => dialog.close();
    if (screen.kind === 'lobby') return undefined;
    return screen.kind === 'play' ? screen.pause.press : screen.back.press;
  }
  const keyed = buttonsOf(display).find((button) => button.key === key && !button.isDisabled);
  if (keyed) return keyed.press;
  const muteKey = flow.machine ? flow.machine.bindings.shortcutOf(MUTE) : MUTE.keys[0];
  return key === muteKey ? () => toggleMute(flow) : undefined;
}

function buttonsIn(block: Block): readonly Button[] {
  if (block.kind === 'offers') return block.offers.map(({ button }) => button);
  if (block.kind === 'challenges') return block.challenges.map(({ play }) => play);
  return block.kind === 'button' ? [block] : [];
}

function buttonsOf({ dialog, screen }: Display): readonly Button[] {
  if (dialog) return [...dialog.blocks.flatMap(buttonsIn), ...dialog.buttons];
  if (screen.kind === 'lobby') return [screen.daily.open, ...screen.buttons];
  return screen.kind === 'title' ? screen.menu : screen.buttons;
}

export function toggleMute(flow: Flow): void {
  const { settings, host } = flow;
  if (host.audio === 'bell') {
    settings.set({ bell: !settings.current.bell });
    flow.notify(settings.current.bell ? 'Bell on' : 'Bell off');
  } else {
    settings.set({ muted: !settings.current.muted });
    host.changed();
  }
}
