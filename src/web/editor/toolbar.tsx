import type { JSX } from 'preact';
import type { Editor } from '../../cabinet/editor/editor.ts';
import { MIRRORS, TOOLS, takeTool, toggleMirror } from '../../cabinet/editor/shortcuts.ts';
import { ToolButton } from './tool-button.tsx';

export function Toolbar({ editor }: { editor: Editor }): JSX.Element {
  const { pen, history } = editor;
  return (
    <div class="tools" role="toolbar" aria-label="Tools">
      <div>
        {TOOLS.map((tool) => (
          <ToolButton
            key={tool.id}
            sign={tool.id}
            label={tool.label}
            shortcut={tool.key}
            isOn={pen.tool === tool.id}
            press={() => takeTool(editor, tool)}
          />
        ))}
      </div>
      <div>
        {MIRRORS.map((mirror) => (
          <ToolButton
            key={mirror.id}
            sign={mirror.id}
            label={mirror.label}
            shortcut={mirror.key}
            isOn={pen.mirrors[mirror.id]}
            press={() => toggleMirror(editor, mirror)}
          />
        ))}
      </div>
      <div>
        <ToolButton
          sign="undo"
          label="Undo"
          shortcut="Ctrl+KeyZ"
          isIdle={!history.canUndo}
          press={() => editor.undo()}
        />
        <ToolButton
          sign="redo"
          label="Redo"
          shortcut="Ctrl+KeyY"
          isIdle={!history.canRedo}
          press={() => editor.redo()}
        />
      </div>
    </div>
  );
}
