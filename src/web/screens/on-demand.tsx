// A game's screens load with the first game, so the cabinet never comes to one before it is here.
import type { FunctionComponent, JSX } from 'preact';
import type { GameScreenProps } from './game.tsx';

let Loaded: FunctionComponent<GameScreenProps> | undefined;

export async function loadGameScreens(): Promise<void> {
  Loaded ??= (await import('./game.tsx')).GameScreen;
}

export function GameScreenOnDemand({ screen }: GameScreenProps): JSX.Element | null {
  return Loaded ? <Loaded screen={screen} /> : null;
}
