import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Editor } from '../../cabinet/editor/editor.ts';
import type { EditScreen } from '../../cabinet/editor/screen.ts';
import { keyOf } from '../devices/layout.ts';
import { MuteButton, PushButton } from '../parts/buttons.tsx';
import { Backdrop } from '../parts/canvas.tsx';
import { IconGlyph } from '../parts/icon.tsx';
import { RadioGroup } from '../parts/inputs.tsx';
import { Brushes } from './brushes.tsx';
import { Details } from './details.tsx';
import { Easel, focusGrid } from './easel.tsx';
import { Findings } from './findings.tsx';
import { guardUnloading } from './guard.ts';
import { SheetList } from './sheet-list.tsx';
import { Toolbar } from './toolbar.tsx';
import './styles/index.css';

export function EditorScreen({ screen }: { screen: EditScreen }): JSX.Element {
  const { editor, listing } = screen;
  const { maxSheets, sheetName } = editor.blueprint;
  // Where there is room for only one panel.
  const [wanted, choose] = useState('brushes');
  const options = [
    { id: 'brushes', label: 'Brushes' },
    { id: 'details', label: 'Details' },
    ...(maxSheets > 1 ? [{ id: 'sheets', label: `${sheetName}s` }] : []),
  ];
  const chosen = options.some(({ id }) => id === wanted) ? wanted : 'brushes';
  useLayoutEffect(() => {
    guardUnloading(editor);
    focusGrid();
  }, [editor]);

  return (
    <main
      class="editor"
      data-panel={chosen}
      onClick={returnFocus}
      onKeyDown={(event) => takeKey(editor, event)}
    >
      <Backdrop gameId={listing.id} />
      <Bar screen={screen} />
      <Toolbar editor={editor} />
      <Easel editor={editor} />
      <Findings editor={editor} />
      <div class="panel-tabs">
        <RadioGroup
          control={{ kind: 'choice', id: 'panel', label: 'Panel', shape: 'tabs', options, chosen, choose }}
        />
      </div>
      <Brushes editor={editor} />
      <div class="particulars">
        {maxSheets > 1 && <SheetList editor={editor} />}
        <Details editor={editor} />
      </div>
      <p class="unseen" aria-live="polite" data-announcer>
        {editor.announcement}
      </p>
    </main>
  );
}

function Bar({ screen }: { screen: EditScreen }): JSX.Element {
  const { keeping } = screen;
  return (
    <header class="bar">
      <PushButton button={screen.back} look="chip" label="Main Menu" />
      <h1>{screen.heading}</h1>
      <nav aria-label="Draft">
        {screen.deeds.map((deed) => (
          <PushButton key={deed.id} button={deed} look="chip flat">
            {deed.label}
          </PushButton>
        ))}
      </nav>
      <PushButton button={screen.menu} look="chip flat file">
        {screen.menu.label} <IconGlyph name="down" />
      </PushButton>
      <p class="keeping" data-safe={keeping?.isSafe}>
        {keeping?.isSafe && <IconGlyph name="tick" />}
        {keeping?.text}
      </p>
      <MuteButton />
      {screen.trials.map((trial) => (
        <PushButton key={trial.id} button={trial} look="action" />
      ))}
    </header>
  );
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-entry]') !== null;
}

/** After a click, Space and the arrows belong to the grid again. A click made by a key has no `detail`. */
function returnFocus({ detail, target }: MouseEvent): void {
  if (detail > 0 && !isField(target)) focusGrid();
}

/** The two keys that the cabinet could not tell from others. */
function takeKey(editor: Editor, event: KeyboardEvent): void {
  const isRedo = keyOf(event) === 'Ctrl+KeyZ' && event.shiftKey;
  if (isField(event.target) ? event.code !== 'Escape' : !isRedo) return;
  event.preventDefault();
  event.stopPropagation();
  if (isRedo) editor.redo();
  else focusGrid();
  editor.workshop.flow.host.changed();
}
