import type { JSX } from 'preact';
import type { PlayScreen, TitleScreen } from '../../cabinet/screen.ts';
import { Play } from './play.tsx';
import { Title } from './title.tsx';

export interface GameScreenProps {
  readonly screen: TitleScreen | PlayScreen;
}

export function GameScreen({ screen }: GameScreenProps): JSX.Element {
  return screen.kind === 'title' ? <Title screen={screen} /> : <Play screen={screen} />;
}
