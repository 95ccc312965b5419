import type { Flow } from './flow.ts';
import type { Display, Screen } from './screen.ts';
import { lobbyScreen } from './screens/lobby.ts';
import { playScreen } from './screens/play.ts';
import { titleScreen } from './screens/title.ts';

export function displayOf(flow: Flow): Display {
  const screen = screenOf(flow);
  const dialog = flow.windows.at(-1)?.describe() ?? flow.session?.hud().dialog;
  const listing = flow.machine?.listing;
  const name = dialog && dialog.size !== 'menu' ? dialog.title : nameOf(screen);
  return {
    title: `${listing?.name ?? 'Pentacade'} :: ${name}`,
    screen,
    dialog,
    listing,
    notices: flow.notices.shown,
  };
}

function screenOf(flow: Flow): Screen {
  const { place } = flow;
  if (place.screen === 'lobby') return lobbyScreen(flow, place.from);
  if (place.screen === 'watch' || place.screen === 'edit') return place.describe();
  return place.screen === 'title' ? titleScreen(flow, place.machine) : playScreen(flow, place.session);
}

function nameOf(screen: Screen): string {
  if (screen.kind === 'play' || screen.kind === 'edit') return screen.heading;
  return screen.kind === 'title' ? 'Main Menu' : 'Lobby';
}
