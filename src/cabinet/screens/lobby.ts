import type { Listing } from '../../cartridge/cartridge.ts';
import type { Button } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import { dailyStanding } from '../daily/standing.ts';
import type { Flow } from '../flow.ts';
import { progressOf } from '../format.ts';
import type { Machine } from '../machine.ts';
import { enter, quit } from '../moves.ts';
import { cleanName } from '../names.ts';
import { resumeSave } from '../resume.ts';
import type { LobbyCard, LobbyScreen } from '../screen.ts';
import { playerWindow } from '../windows/player.ts';

export function lobbyScreen(flow: Flow, from: Machine | undefined): LobbyScreen {
  const switchPlayer = (): void => flow.open(playerWindow(flow));
  const contest = flow.league?.contests.find(({ open }) => open);
  const buttons = [
    ...(flow.league?.contestButtons() ?? []),
    button('Player', switchPlayer, {
      icon: 'player',
      key: 'KeyP',
      detail: cleanName(flow.settings.current.player),
    }),
    button('Settings', () => flow.openMenu((menus) => menus.settingsWindow(flow)), {
      icon: 'settings',
      key: 'KeyS',
    }),
  ];
  if (flow.host.quit) buttons.push(button('Quit', () => quit(flow), { icon: 'quit', key: 'KeyQ' }));
  return {
    kind: 'lobby',
    tagline: contest ? `Contest on now: ${contest.title}` : 'No ads. No account. One more go.',
    cards: flow.catalogue.map((listing) => cardOf(flow, listing)),
    daily: {
      ...dailyStanding(flow),
      open: button('Play today', () => flow.openMenu((menus) => menus.dailyWindow(flow)), {
        icon: 'play',
        key: 'KeyD',
      }),
    },
    focus: from?.listing.id,
    buttons,
  };
}

function cardOf(flow: Flow, listing: Listing): LobbyCard {
  const machine = flow.machines.get(listing.id);
  return {
    listing,
    preview: machine?.preview(),
    best: machine?.best(machine.board),
    open: button('Play', () => flow.attempt(() => enter(flow, listing)), { id: listing.id, icon: 'play' }),
    resume: machine && continueButton(flow, machine),
  };
}

export function continueButton(flow: Flow, machine: Machine): Button | undefined {
  const save = machine.latestSave();
  if (!save) return undefined;
  const resume = (): void => flow.attempt(() => resumeSave(flow, machine, save));
  return button('Continue', resume, {
    id: `continue ${machine.game.id}`,
    icon: 'play',
    detail: progressOf(save, machine.library.nameOf(save.content)),
  });
}
