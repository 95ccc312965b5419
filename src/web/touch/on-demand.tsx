// Only someone who plays by touch loads its controls.
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { reasonOf } from '../../engine/refusal.ts';
import { useArcade } from '../context.ts';
import type { DeckProps } from './deck.tsx';

let Loaded: FunctionComponent<DeckProps> | undefined;

export async function loadDeck(): Promise<void> {
  Loaded ??= (await import('./deck.tsx')).Deck;
}

export function DeckOnDemand(props: DeckProps): JSX.Element | null {
  const { cabinet, refresh } = useArcade();
  useLayoutEffect(() => {
    loadDeck().then(refresh, (error) => cabinet.notify(reasonOf(error), 'warning'));
  }, [cabinet, refresh]);
  return Loaded ? <Loaded {...props} /> : null;
}
