import type { JSX } from 'preact';
import { NAME_FIELD } from '../../cabinet/names.ts';
import type { Choice, Field, Slider, Toggle } from '../../cartridge/dialog.ts';
import { IconGlyph } from './icon.tsx';

interface InputProps<Control> {
  readonly control: Control;
  /** Whether it starts with the focus. */
  readonly isFirst?: boolean;
}

function onEnter(submit: (() => void) | undefined): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Left alone, the same press would go on to click whatever takes the focus next, or play the run that it starts.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) submit?.();
  };
}

export function TextField({ control, isFirst }: InputProps<Field>): JSX.Element {
  return (
    <label class="text-field">
      <span class="caption">{control.label}</span>
      <span class="well">
        {control.id === NAME_FIELD && <IconGlyph name="player" />}
        <input
          type="text"
          value={control.value}
          placeholder={control.placeholder}
          readOnly={!control.set}
          autocomplete="off"
          spellcheck={false}
          data-control={control.id}
          data-first={isFirst}
          onInput={(event) => control.set?.(event.currentTarget.value)}
          onFocus={(event) => !control.set && event.currentTarget.select()}
          onKeyDown={onEnter(control.submit)}
        />
        {control.id === NAME_FIELD && (
          <span class="count" aria-hidden="true">
            {[...control.value].length} / {control.maxLength}
          </span>
        )}
      </span>
    </label>
  );
}

export function SliderRow({ control, isFirst }: InputProps<Slider>): JSX.Element {
  const { id, label, value, min, max, step, text } = control;
  return (
    <label class="setting slider">
      <span class="label">{label}</span>
      <input
        type="range"
        {...{ min, max, step, value }}
        style={{ '--share': (value - min) / (max - min) }}
        aria-valuetext={text}
        data-control={id}
        data-first={isFirst}
        onInput={(event) => control.set(event.currentTarget.valueAsNumber)}
      />
      <span class="value" aria-hidden="true">
        {text}
      </span>
    </label>
  );
}

export function ToggleRow({ control, isFirst }: InputProps<Toggle>): JSX.Element {
  const flip = (): void => control.set(!control.isOn);
  return (
    <button
      type="button"
      class="setting"
      role="switch"
      aria-checked={control.isOn}
      data-control={control.id}
      data-first={isFirst}
      onClick={flip}
    >
      <span class="label">{control.label}</span>
      <span class="switch" />
      <span class="value" aria-hidden="true">
        {control.isOn ? 'On' : 'Off'}
      </span>
    </button>
  );
}

export function RadioGroup({ control, isFirst }: InputProps<Choice>): JSX.Element {
  return (
    <fieldset class={`choice ${control.shape}`} aria-label={control.label}>
      {control.options.map(({ id, label, detail }) => (
        <label key={id}>
          <input
            type="radio"
            name={control.id}
            checked={id === control.chosen}
            data-control={control.id}
            data-first={isFirst}
            onClick={() => control.choose(id)}
            onKeyDown={onEnter(control.submit)}
          />
          <span class="label">{label}</span>
          {detail && <span class="detail">{detail}</span>}
        </label>
      ))}
    </fieldset>
  );
}
