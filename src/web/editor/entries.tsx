// Fields to type in or choose from. `data-entry` marks where a key is typing, and so no shortcut.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Range } from '../../engine/game.ts';
import { clamp } from '../../engine/geometry.ts';
import { useArcade } from '../context.ts';
import { ToolButton } from './tool-button.tsx';

interface EntryProps<Value> {
  readonly label: string;
  readonly value: Value;
  set(value: Value): void;
}

export function TextEntry({
  label,
  value,
  maxLength,
  set,
}: EntryProps<string> & { maxLength: number }): JSX.Element {
  return (
    <label class="entry" data-entry>
      <span>{label}</span>
      <input
        type="text"
        value={value}
        maxLength={maxLength}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

/** A number counts once it is typed whole, or the 1 of 15 would crop a grid. */
export function NumberEntry({ label, value, min, max, set }: EntryProps<number> & Range): JSX.Element {
  const { refresh } = useArcade();
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    const number = Number.parseInt(typed ?? '', 10);
    if (Number.isFinite(number) && number !== value) set(clamp(number, min, max));
    setTyped(undefined);
    refresh();
  };
  return (
    <div class="entry number">
      <span aria-hidden="true">{label}</span>
      <ToolButton
        sign="minus"
        label={`${label}: less`}
        isIdle={value <= min}
        press={() => set(clamp(value - 1, min, max))}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        value={typed ?? String(value)}
        autocomplete="off"
        data-entry
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
      <ToolButton
        sign="plus"
        label={`${label}: more`}
        isIdle={value >= max}
        press={() => set(clamp(value + 1, min, max))}
      />
    </div>
  );
}

interface Choices {
  readonly choices: readonly { readonly id: string; readonly label: string }[];
}

export function ChoiceEntry({ label, value, choices, set }: EntryProps<string> & Choices): JSX.Element {
  return (
    <label class="entry" data-entry>
      <span>{label}</span>
      <select aria-label={label} value={value} onInput={(event) => set(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
