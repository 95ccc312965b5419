// Every screen has an address: "", "daily", "bricks", "bricks/scores", "bricks/play", "bricks/play/pause/settings",
// "contest=ID", "bricks/watch=ID" for the replay of a score, and "run=…" for a run that is in the address itself.
// "bricks/edit" is the editor, and "bricks/level=…" a level that is in the address itself.

import type { Listing } from '../cartridge/cartridge.ts';
import type { Setup } from '../engine/game.ts';
import { reasonOf } from '../engine/refusal.ts';
import { RUN_ADDRESS } from '../replay/link.ts';
import { Run } from '../replay/run.ts';
import { isEditorAddress, visitEditor } from './editor/entrance.ts';
import type { Flow, Window } from './flow.ts';
import { LIBRARY_ADDRESS, openLibrary } from './levels/entrances.ts';
import type { Machine } from './machine.ts';
import type { Menus } from './menu-loader.ts';
import { enter, toLobby } from './moves.ts';
import { SCORE_ADDRESS } from './replays/addresses.ts';
import { resumeSave } from './resume.ts';
import { CONTEST_ADDRESS } from './server-address.ts';
import { DAILY_ADDRESS, GAME_OVER_ADDRESS } from './windows/addresses.ts';
import { messageWindow } from './windows/message.ts';
import { pauseWindow } from './windows/pause.ts';

const PLAY = 'play';

export function addressOf({ machine, session, screening, editing, windows }: Flow): string {
  const isOver = windows[0]?.address === GAME_OVER_ADDRESS;
  const parts = [
    screening?.address ?? machine?.listing.id,
    editing?.address ?? (session && !isOver ? PLAY : undefined),
    ...windows.map(({ address }) => address),
  ];
  return parts.filter((part) => part !== undefined).join('/');
}

/** Goes as far along the address as makes sense; an unknown one leads to the lobby. */
export async function visit(flow: Flow, address: string): Promise<void> {
  const parts = address.split('/');
  const listing = flow.catalogue.find(({ id }) => id === parts[0]);
  const session = flow.machine?.listing === listing && !flow.editing ? flow.session : undefined;
  const watched = flow.screening?.address;
  if (watched !== undefined && `${address}/`.startsWith(`${watched}/`)) {
    flow.show([]);
    await openWindows(flow, parts.slice(watched.split('/').length));
  } else if (address.startsWith(RUN_ADDRESS)) {
    await openLink(flow, address);
  } else if (address.startsWith(CONTEST_ADDRESS)) {
    await openContest(flow, parts[0]?.slice(CONTEST_ADDRESS.length) ?? '');
  } else if (!listing) {
    toLobby(flow);
    await openWindows(flow, parts);
  } else if (isEditorAddress(flow, listing, parts[1])) {
    await visitEditor(flow, listing, parts.slice(1));
  } else if (parts[1] === GAME_OVER_ADDRESS && session?.run.isOver) {
    flow.show(flow.windows.slice(0, 1));
    await openWindows(flow, parts.slice(2));
  } else if (parts[1] === PLAY) {
    if (session && !session.run.isOver) flow.show([]);
    else await play(flow, listing);
    if (parts.length > 2) flow.show([]);
    await openWindows(flow, parts.slice(2));
  } else {
    const machine = await enter(flow, listing);
    if (parts[1]?.startsWith(SCORE_ADDRESS))
      await openScore(flow, machine, parts[1].slice(SCORE_ADDRESS.length));
    else if (parts[1] === LIBRARY_ADDRESS && machine.cartridge.ownLevels) await openLibrary(flow, machine);
    else await openWindows(flow, parts.slice(1));
  }
}

async function openLink(flow: Flow, address: string): Promise<void> {
  try {
    await (await import('./replays/moves.ts')).receiveLink(flow, address);
  } catch (error) {
    toLobby(flow);
    flow.open(
      messageWindow(
        flow,
        'That link cannot be opened',
        `The trouble: ${reasonOf(error)}.\nAsk for the link again, or for the run as a file.`,
      ),
    );
  }
}

async function openContest(flow: Flow, id: string): Promise<void> {
  toLobby(flow);
  await flow.loadTheRest();
  await flow.joining;
  const lack = 'No leaderboard answers at this address.';
  flow.open(flow.league?.contestWindow(id) ?? messageWindow(flow, 'That contest cannot be opened', lack));
}

async function openScore(flow: Flow, machine: Machine, id: string): Promise<void> {
  await machine.scores.refresh();
  const entry = machine.scores.all().find((candidate) => candidate.id === id);
  if (entry) await (await import('./replays/moves.ts')).watchScore(flow, machine, entry);
  else
    flow.notify(
      'That score is not on this computer. Share makes a link that holds the run itself.',
      'warning',
    );
}

/** Straight into a run. With no setup, that is the saved run if there is one. */
export async function play(flow: Flow, listing: Listing, setup?: Setup): Promise<void> {
  const machine = await flow.machineOf(listing);
  if (!setup) {
    for (const notice of await machine.discover(flow.host.folder)) flow.notify(notice);
    await machine.saves.refresh();
    const save = machine.latestSave();
    if (save && (await resumeSave(flow, machine, save))) return;
  }
  flow.begin(machine, new Run(machine.game, setup ?? machine.nextSetup()));
}

async function openWindows(flow: Flow, addresses: readonly string[]): Promise<void> {
  for (const address of addresses.filter((part) => part !== '')) {
    const window = windowAt(flow, flow.menus.loaded ?? (await flow.menus.load()), address);
    if (window) flow.open(window);
  }
}

function windowAt(flow: Flow, menus: Menus, address: string): Window | undefined {
  const { machine, session } = flow;
  const running = flow.windows.length === 0 && !session?.run.isOver ? session : undefined;
  switch (address) {
    case 'settings':
      return menus.settingsWindow(flow);
    case DAILY_ADDRESS:
      return machine ? undefined : menus.dailyWindow(flow);
    case 'help':
      return machine && menus.helpWindow(flow, machine);
    case 'controls':
      return machine && menus.controlsWindow(flow, machine);
    case 'scores':
      return machine && menus.highScoresWindow(flow, machine);
    case 'modes':
      return machine && !session ? menus.modesWindow(flow, machine) : undefined;
    case 'pause':
      return running && pauseWindow(flow, running);
    case 'file':
      return running && menus.fileMenuWindow(flow, running);
    default:
      return undefined;
  }
}
