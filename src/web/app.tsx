import type { JSX } from 'preact';
import type { Display, Screen } from '../cabinet/screen.ts';
import { AMBER } from '../draw/palette.ts';
import { useArcade } from './context.ts';
import { EditorOnDemand } from './editor/on-demand.tsx';
import { useFocusTrail } from './focus-trail.ts';
import { accentStyle } from './parts/accent.ts';
import { DialogWindow } from './parts/dialog.tsx';
import { Lobby } from './screens/lobby.tsx';
import { GameScreenOnDemand } from './screens/on-demand.tsx';

export function App({ display }: { display: Display }): JSX.Element {
  const { screen, dialog, listing, notices } = display;
  const { reducedMotion } = useArcade().cabinet.settings;
  const screenKey = `${screen.kind} ${listing?.id}`;
  useFocusTrail(screenKey, dialog?.id);
  return (
    <div class="arcade" data-reduced-motion={reducedMotion} style={accentStyle(listing?.accent ?? AMBER)}>
      <div key={screenKey} class="screen" data-scope={!dialog} inert={dialog !== undefined}>
        <ScreenOnShow screen={screen} />
      </div>
      {dialog && <DialogWindow key={dialog.id} dialog={dialog} gameId={listing?.id} />}
      <div class="notices" role="status">
        {notices.map(({ id, text, tone }) => (
          <p key={id} class={`notice ${tone}`}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

function ScreenOnShow({ screen }: { screen: Screen }): JSX.Element {
  if (screen.kind === 'lobby') return <Lobby screen={screen} />;
  if (screen.kind === 'edit') return <EditorOnDemand screen={screen} />;
  return <GameScreenOnDemand screen={screen} />;
}
