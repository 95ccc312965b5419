import type { Button } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import { canEdit } from '../editor/entrance.ts';
import type { Flow } from '../flow.ts';
import { standingOf } from '../format.ts';
import { openLibrary } from '../levels/entrances.ts';
import type { Machine } from '../machine.ts';
import { newGame, quit, toLobby } from '../moves.ts';
import type { TitleScreen } from '../screen.ts';
import { nameField } from '../windows/player.ts';
import { continueButton } from './lobby.ts';

type GameMenu = 'highScoresWindow' | 'helpWindow' | 'controlsWindow' | 'settingsWindow';

export function titleScreen(flow: Flow, machine: Machine): TitleScreen {
  const { settings } = flow;
  const { ranking } = machine.mode;
  const preview = machine.preview();
  const standing = preview && standingOf(machine.cartridge, ranking, preview.state);
  const menu = menuOf(flow, machine);
  const setName = (player: string): void => settings.set({ player });
  return {
    kind: 'title',
    listing: machine.listing,
    tagline: machine.cartridge.tagline,
    name: nameField(settings.current.player, setName, () => menu[0]?.press()),
    menu,
    preview,
    previewResult: standing ? `${standing.label}: ${standing.text}` : '',
    back: button('Arcade', () => toLobby(flow), { icon: 'back' }),
  };
}

function menuOf(flow: Flow, machine: Machine): Button[] {
  const opens = (name: GameMenu) => (): void => flow.openMenu((menus) => menus[name](flow, machine));
  const resume = continueButton(flow, machine);
  const { menu } = machine.cartridge;
  const best = machine.best(machine.board);
  const levels = button(
    canEdit(flow, machine) ? 'Levels and Editor' : 'Your Levels',
    () => flow.attempt(() => openLibrary(flow, machine)),
    { icon: 'levels' },
  );
  return [
    ...(resume ? [{ ...resume, isPrimary: true }] : []),
    button(menu?.start ?? 'New Game', () => newGame(flow, machine), {
      icon: resume ? 'restart' : 'play',
      isPrimary: !resume,
    }),
    button('Game Mode', () => flow.menus.use((menus) => menus.openModes(flow, machine)), {
      icon: 'modes',
      detail: machine.choiceName,
    }),
    button(menu?.scores ?? 'High Scores', opens('highScoresWindow'), {
      icon: 'trophy',
      detail: best && `Best ${best}`,
    }),
    ...(machine.cartridge.ownLevels ? [levels] : []),
    button('How to Play', opens('helpWindow'), { icon: 'help' }),
    button(menu?.controls ?? 'Controls', opens('controlsWindow'), { icon: 'keys' }),
    button('Settings', opens('settingsWindow'), { icon: 'settings' }),
    button('Quit', () => quit(flow), { icon: 'quit' }),
  ];
}
