import type { Dashboard } from '../../cartridge/hud.ts';
import type { GameState, Mode } from '../../engine/game.ts';
import type { Timer } from '../../engine/power-ups.ts';
import { secondsLeft, ticksIn } from '../../engine/time.ts';
import { button } from '../button.ts';
import { deviceOf } from '../device.ts';
import type { Flow } from '../flow.ts';
import { leadOf, standingOf } from '../format.ts';
import type { Machine } from '../machine.ts';
import { toLobby } from '../moves.ts';
import type { EffectChip, PlayScreen } from '../screen.ts';
import type { Session } from '../session.ts';
import { pauseWindow } from '../windows/pause.ts';
import { actionButton, deckOf, hintsOf } from './play-controls.ts';

const ENDING_TICKS = ticksIn(3);

/** What a run shows alike, played or watched. */
export function commonPartsOf(
  flow: Flow,
  machine: Machine,
  { ranking }: Mode,
  state: GameState,
): Pick<PlayScreen, 'kind' | 'listing' | 'device' | 'result' | 'effects' | 'back'> {
  return {
    kind: 'play',
    listing: machine.listing,
    device: deviceOf(flow),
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
  const playedOn = machine.runName(run.mode.id, session.board.content);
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
    buttons: (hud.buttons ?? []).map((offered) => actionButton(flow, session, offered)),
    deck: session.device === 'touch' ? deckOf(flow, session, hud) : undefined,
    dashboard: hud.dashboard && withButtons(flow, session, hud.dashboard),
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

function withButtons(flow: Flow, session: Session, dashboard: Dashboard): PlayScreen['dashboard'] {
  const slots = dashboard.slots.map(({ action, isOn, ...tally }) => ({
    ...tally,
    button: actionButton(flow, session, { action, label: tally.name, isOn }),
  }));
  return { ...dashboard, slots };
}

function chipOf(machine: Machine, { id, ticksLeft, ticksTotal }: Timer): EffectChip[] {
  const look = machine.cartridge.effects[id];
  if (!look) return [];
  const isEnding = ticksLeft <= Math.min(ENDING_TICKS, ticksTotal / 2);
  return [{ ...look, id, secondsLeft: secondsLeft(ticksLeft), share: ticksLeft / ticksTotal, isEnding }];
}

/** Puts the player's key where the text has an action in braces. */
export function withKeys(flow: Flow, machine: Machine, text: string): string {
  return text.replace(/\{([\w-]+)\}/g, (_, id) => flow.actionLabel(machine, id));
}
