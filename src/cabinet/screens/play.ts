import type { Button } from '../../cartridge/dialog.ts';
import type { ActionButton, Dashboard } from '../../cartridge/hud.ts';
import type { GameState, Mode } from '../../engine/game.ts';
import type { Timer } from '../../engine/power-ups.ts';
import { secondsLeft, ticksIn } from '../../engine/time.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import { leadOf, standingOf } from '../format.ts';
import type { Machine } from '../machine.ts';
import { toLobby } from '../moves.ts';
import type { EffectChip, KeyHint, PlayScreen } from '../screen.ts';
import type { Session } from '../session.ts';
import { pauseWindow } from '../windows/pause.ts';

const ENDING_TICKS = ticksIn(3);
const DIGITS = '1234567890';
const ARROWS = ['Up', 'Left', 'Down', 'Right'];

/** What a run shows alike, played or watched. */
export function commonPartsOf(
  flow: Flow,
  machine: Machine,
  { ranking }: Mode,
  state: GameState,
): Pick<PlayScreen, 'kind' | 'listing' | 'result' | 'effects' | 'back'> {
  return {
    kind: 'play',
    listing: machine.listing,
    result: standingOf(machine.cartridge, ranking, state),
    effects: machine.game.status(state).effects.flatMap((timer) => chipOf(machine, timer)),
    back: button('Arcade', () => toLobby(flow), { icon: 'back' }),
  };
}

export function playScreen(flow: Flow, session: Session): PlayScreen {
  const { machine, run, rival } = session;
  const status = run.status();
  const hud = session.hud();
  const isDaily = session.day !== undefined;
  const playedOn = machine.library.nameOf(session.board.content) ?? machine.modeName(run.mode.id);
  return {
    ...commonPartsOf(flow, machine, run.mode, run.state),
    heading: `${session.occasion ?? (isDaily ? 'Daily' : playedOn)} ${rival ? 'Race' : 'Game'}`,
    stage: session,
    lead: rival && leadOf(rival.lead, run.mode.ranking),
    best: machine.best({ ...session.board, assisted: false }),
    isUnranked: status.assisted,
    isDaily,
    readouts: hud.readouts,
    hints: hintsOf(flow, session),
    prompt: hud.prompt && flow.windows.length === 0 ? withKeys(flow, machine, hud.prompt) : undefined,
    narration: withKeys(flow, machine, hud.narration),
    buttons: (hud.buttons ?? []).map((offered) => actionButton(session, offered)),
    dashboard: hud.dashboard && withButtons(session, hud.dashboard),
    file: button('File', () => openFileMenu(flow)),
    pause: button('Pause', () => pause(flow), { icon: 'pause' }),
  };
}

/** The run on show, where it is going on with nothing over it. */
function runningSession({ session, windows }: Flow): Session | undefined {
  return windows.length === 0 && !session?.run.isOver ? session : undefined;
}

export function pause(flow: Flow): void {
  const session = runningSession(flow);
  if (session) flow.open(flow.editing?.menu?.() ?? pauseWindow(flow, session));
}

export function openFileMenu(flow: Flow): void {
  const session = runningSession(flow);
  if (session) flow.openMenu((menus) => flow.editing?.menu?.() ?? menus.fileMenuWindow(flow, session));
}

function actionButton(session: Session, { action: id, label, ...looks }: ActionButton): Button {
  const action = session.machine.bindings.actionNamed(id);
  const tap = (): void => {
    if (action) session.panel.tap(action);
    session.noticeInput();
  };
  return button(label, tap, { ...looks, id, key: session.keyOf(id) });
}

function withButtons(session: Session, dashboard: Dashboard): PlayScreen['dashboard'] {
  const slots = dashboard.slots.map(({ action, isOn, ...tally }) => ({
    ...tally,
    button: actionButton(session, { action, label: tally.name, isOn }),
  }));
  return { ...dashboard, slots };
}

function chipOf(machine: Machine, { id, ticksLeft, ticksTotal }: Timer): EffectChip[] {
  const look = machine.cartridge.effects[id];
  if (!look) return [];
  const isEnding = ticksLeft <= Math.min(ENDING_TICKS, ticksTotal / 2);
  return [{ ...look, id, secondsLeft: secondsLeft(ticksLeft), share: ticksLeft / ticksTotal, isEnding }];
}

function hintsOf(flow: Flow, { machine, panel, run }: Session): KeyHint[] {
  const { bindings } = machine;
  const hints = new Map<string, KeyHint>();
  for (const action of bindings.actions) {
    const [key] = bindings.keysOf(action);
    if ((action.player ?? 0) >= run.mode.players) continue;
    if (!action.hint || !key || (action.stops && !flow.isLatching)) continue;
    const { keys = [], isNew = true } = hints.get(action.hint) ?? {};
    hints.set(action.hint, {
      label: action.hint,
      keys: [...keys, flow.keyLabel(key)],
      isNew: isNew && !panel.used.has(action.id),
    });
  }
  return [...hints.values()].map((hint) => ({ ...hint, keys: asCluster(hint.keys) }));
}

/** Four keys that steer, or a row of digits, read better as one word. */
function asCluster(keys: readonly string[]): readonly string[] {
  if (keys.length < ARROWS.length) return keys;
  if (keys.every((key) => ARROWS.includes(key))) return ['Arrows'];
  if (DIGITS.includes(keys.join(''))) return [`${keys[0]}-${keys.at(-1)}`];
  return keys.every((key) => key.length === 1) ? [keys.join('')] : keys;
}

/** Puts the player's key where the text has an action in braces. */
export function withKeys(flow: Flow, machine: Machine, text: string): string {
  return text.replace(/\{([\w-]+)\}/g, (_, id) => flow.actionLabel(machine, id));
}
