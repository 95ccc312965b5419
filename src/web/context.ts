import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Cabinet } from '../cabinet/cabinet.ts';
import type { ArtStore } from './art.ts';

/** What any part of the page may need. */
export interface Arcade {
  readonly cabinet: Cabinet;
  readonly art: ArtStore;
  /** Called once a frame, after the rules have stepped. */
  readonly painters: Set<() => void>;
  /** Asks for a frame. */
  refresh(): void;
}

export const ArcadeContext = createContext<Arcade | undefined>(undefined);

export function useArcade(): Arcade {
  const arcade = useContext(ArcadeContext);
  if (!arcade) throw new Error('This part of the page is outside the arcade');
  return arcade;
}
