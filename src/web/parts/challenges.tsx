import type { JSX } from 'preact';
import type { Challenge } from '../../cartridge/dialog.ts';
import { accentStyle } from './accent.ts';
import { PushButton } from './buttons.tsx';
import { IconGlyph } from './icon.tsx';

interface ChallengeProps {
  readonly challenges: readonly Challenge[];
  readonly focus: string | undefined;
}

export function ChallengeList({ challenges, focus }: ChallengeProps): JSX.Element {
  return (
    <ul class="challenges">
      {challenges.map(({ name, colour, note, result, play, extras }) => (
        <li key={name} style={accentStyle(colour)} data-done={result !== undefined}>
          <IconGlyph name="star" />
          <p class="about">
            <strong>{name}</strong> <span>{note}</span>
          </p>
          {result && <p class="outcome">{result}</p>}
          <div class="deeds">
            {[...extras, play].map((button) => (
              <PushButton
                key={button.id}
                button={button}
                look="action"
                isFirst={button.id === focus}
                label={`${button.label}: ${name}`}
              />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
