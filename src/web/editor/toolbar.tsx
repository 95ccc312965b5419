import type { JSX } from 'preact';
import { MIRRORS, TOOLS } from '../../cabinet/editor/actions.ts';
import type { Editor } from '../../cabinet/editor/editor.ts';
import { takeTool, toggleMirror } from '../../cabinet/editor/shortcuts.ts';
import { ToolButton } from './tool-button.tsx';

export function Toolbar({ editor }: { editor: Editor }): JSX.Element {
  const { pen, history } = editor;
  const keyOf = (action: string): string | undefined => editor.workshop.bindings.firstKeyOf(action);
  return (
    <div class="tools" role="toolbar" aria-label="Tools">
      <div>
        {TOOLS.map((tool) => (
          <ToolButton
            key={tool.id}
            sign={tool.id}
            label={tool.label}
            shortcut={keyOf(tool.id)}
            isOn={pen.tool === tool.id}
            press={() => takeTool(editor, tool)}
          />
        ))}
      </div>
      <div>
        {MIRRORS.map((mirror) => (
          <ToolButton
            key={mirror.id}
            sign={mirror.axis}
            label={mirror.label}
            shortcut={keyOf(mirror.id)}
            isOn={pen.mirrors[mirror.axis]}
            press={() => toggleMirror(editor, mirror)}
          />
        ))}
      </div>
      <div>
        <ToolButton
          sign="undo"
          label="Undo"
          shortcut={keyOf('undo')}
          isIdle={!history.canUndo}
          press={() => editor.undo()}
        />
        <ToolButton
          sign="redo"
          label="Redo"
          shortcut={keyOf('redo')}
          isIdle={!history.canRedo}
          press={() => editor.redo()}
        />
      </div>
    </div>
  );
}
