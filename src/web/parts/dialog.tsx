import type { JSX } from 'preact';
import type { Block, Button, Dialog } from '../../cartridge/dialog.ts';
import { BlockPart } from './blocks.tsx';
import { PushButton } from './buttons.tsx';
import { RadioGroup } from './inputs.tsx';

const READING_MATTER: readonly Block['kind'][] = [
  'text',
  'headline',
  'legend',
  'table',
  'picture',
  'preview',
];

export function DialogWindow({
  dialog,
  gameId,
}: {
  dialog: Dialog;
  gameId: string | undefined;
}): JSX.Element {
  const { title, size, header, aside, blocks, buttons } = dialog;
  const hasRowButtons = blocks.some(
    (block) => block.kind === 'table' && block.rows.some((row) => row.button),
  );
  const isReadingMatter = !hasRowButtons && blocks.every(({ kind }) => READING_MATTER.includes(kind));
  const focus = dialog.focus ?? (isReadingMatter ? buttons[0]?.id : undefined);
  const part = (block: Block, index: number): JSX.Element => (
    <BlockPart key={'id' in block ? block.id : index} block={block} gameId={gameId} focus={focus} />
  );
  const footerButton = (button: Button): JSX.Element => (
    <PushButton key={button.id} button={button} look="action" isFirst={button.id === focus} />
  );
  // A menu closes at a click beside it; a dialog must be answered.
  const dismiss = (event: Event): void => {
    if (size === 'menu' && event.target === event.currentTarget) dialog.close();
  };
  // With no control inside, a long text could not be scrolled by keys unless it can take the focus.
  const scrolling = isReadingMatter && size === 'large' ? { tabIndex: 0, 'data-text': true } : {};

  return (
    <div class={`veil ${size}`} onPointerUp={dismiss}>
      <div class={`dialog ${size}`} role="dialog" aria-modal="true" aria-label={title} data-scope="true">
        {size !== 'menu' && (
          <header>
            <h2>{title}</h2>
            {header && <RadioGroup control={header} isFirst={header.id === focus} />}
          </header>
        )}
        <div class="body" {...scrolling}>
          {aside && <div class="aside">{aside.map(part)}</div>}
          <div class="blocks">{blocks.map(part)}</div>
        </div>
        {buttons.length > 0 && <footer>{buttons.map(footerButton)}</footer>}
      </div>
    </div>
  );
}
