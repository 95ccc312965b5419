// The ways between the lobby, a title screen and a run.
import type { Listing } from '../cartridge/cartridge.ts';
import { reasonOf } from '../engine/refusal.ts';
import { Run } from '../replay/run.ts';
import type { Flow } from './flow.ts';
import type { Machine } from './machine.ts';
import type { Session } from './session.ts';
import { messageWindow, questionWindow } from './windows/message.ts';

/** Reads what may have changed since the game was last on show, in another window too. */
async function warmUp(machine: Machine): Promise<void> {
  await Promise.all([
    machine.loadBots(),
    machine.saves.refresh(),
    machine.scores.refresh(),
    machine.library.refresh(),
  ]);
}

export function toLobby(flow: Flow): void {
  flow.moveTo({ screen: 'lobby', from: flow.machine });
  flow.attempt(async () => flow.league?.refresh());
  for (const listing of flow.catalogue) {
    flow.attempt(async () => {
      await flow.host.firstScreen;
      await warmUp(await flow.machineOf(listing));
    });
  }
}

export function toTitle(flow: Flow, machine: Machine): void {
  machine.leavePractice();
  flow.moveTo({ screen: 'title', machine });
  flow.attempt(() => warmUp(machine));
}

/** Comes to a game's title screen from outside the game. */
export async function enter(flow: Flow, listing: Listing): Promise<Machine> {
  const machine = await flow.machineOf(listing);
  await machine.saves.refresh();
  try {
    for (const notice of await machine.discover(flow.host.folder)) flow.notify(notice);
    toTitle(flow, machine);
  } catch (error) {
    toTitle(flow, machine);
    flow.open(messageWindow(flow, "This folder's files cannot be used", reasonOf(error)));
  }
  return machine;
}

export function quit(flow: Flow): void {
  flow.session?.save();
  if (flow.host.quit) flow.host.quit();
  else toLobby(flow);
}

/** Gives up the run on show, if there is one, for a new one. */
export function restart(flow: Flow, machine: Machine): void {
  flow.session?.abandon();
  flow.begin(machine, new Run(machine.game, machine.nextSetup()));
}

/** Gives up the run on show for another go at the same challenge, or else for a new game. */
export function tryAgain(flow: Flow, { machine, rematch }: Session): void {
  if (!rematch) {
    restart(flow, machine);
    return;
  }
  flow.session?.abandon();
  rematch();
}

/** Asks first where that would give up a run, be it on show or saved. */
export function newGame(flow: Flow, machine: Machine, answer: 'New Game' | 'Restart' = 'New Game'): void {
  const { session } = flow;
  const save = session ? undefined : machine.latestSave();
  const progress = session?.isUnderWay ? session.run.status().progress : save?.progress;
  const { mode, content } = session?.board ?? save ?? machine.board;
  const start = (): void => {
    if (save) machine.saves.discard(save.slot);
    if (session && answer === 'Restart') tryAgain(flow, session);
    else restart(flow, machine);
  };
  const warning = `Your unfinished ${machine.runName(mode, content)} run (${progress}) will be given up.`;
  if (progress === undefined) start();
  else flow.open(questionWindow(flow, 'Start a new game?', warning, answer, start));
}
