// All of the editor's screen that the page loads at once.
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { EditScreen } from '../../cabinet/editor/screen.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { useArcade } from '../context.ts';

type Props = { screen: EditScreen };

/** Kept, so that the way back from a play-test shows no blank frame. */
let Loaded: FunctionComponent<Props> | undefined;

export function EditorOnDemand({ screen }: Props): JSX.Element | null {
  const { cabinet } = useArcade();
  const [, setHasLoaded] = useState(false);
  useEffect(() => {
    import('./screen.tsx').then(
      ({ EditorScreen }) => {
        Loaded = EditorScreen;
        setHasLoaded(true);
      },
      (error) => cabinet.notify(reasonOf(error), 'warning'),
    );
  }, [cabinet]);
  return Loaded ? <Loaded screen={screen} /> : null;
}
