import type { JSX } from 'preact';
import type { Block, KeyRow, Legend, Table } from '../../cartridge/dialog.ts';
import { PushButton } from './buttons.tsx';
import { Drawing, FigureDrawing, PreviewCanvas } from './canvas.tsx';
import { ChallengeList } from './challenges.tsx';
import { IconGlyph } from './icon.tsx';
import { RadioGroup, SliderRow, TextField, ToggleRow } from './inputs.tsx';
import { KeyboardPicture } from './keyboard.tsx';
import { OfferCards, TallyList } from './offers.tsx';
import { ThumbnailGrid } from './thumbnails.tsx';

interface BlockProps {
  readonly block: Block;
  /** The game whose figures it shows. */
  readonly gameId: string | undefined;
  /** The id of the control that starts with the focus. */
  readonly focus: string | undefined;
}

export function BlockPart({ block, gameId, focus }: BlockProps): JSX.Element {
  switch (block.kind) {
    case 'button':
      return <PushButton button={block} look="item" isFirst={block.id === focus} />;
    case 'toggle':
      return <ToggleRow control={block} isFirst={block.id === focus} />;
    case 'slider':
      return <SliderRow control={block} isFirst={block.id === focus} />;
    case 'choice':
      return <RadioGroup control={block} isFirst={block.id === focus} />;
    case 'field':
      return <TextField control={block} isFirst={block.id === focus} />;
    case 'text':
      return <p class={`text ${block.tone ?? ''}`}>{block.text}</p>;
    case 'headline':
      return (
        <p class="headline">
          <span class="caption">{block.caption}</span> <strong>{block.value}</strong>
        </p>
      );
    case 'legend':
      return <LegendList legend={block} gameId={gameId} />;
    case 'table':
      return <TablePart table={block} />;
    case 'keys':
      return <KeyLine row={block} focus={focus} />;
    case 'keyboard':
      return <KeyboardPicture keyboard={block} />;
    case 'tallies':
      return <TallyList block={block} gameId={gameId} />;
    case 'offers':
      return <OfferCards offers={block.offers} gameId={gameId} focus={focus} />;
    case 'challenges':
      return <ChallengeList challenges={block.challenges} focus={focus} />;
    case 'thumbnails':
      return <ThumbnailGrid block={block} focus={focus} />;
    case 'picture':
      return (
        <Drawing
          class="picture"
          gameId={block.gameId}
          subject={block.picture}
          label={block.description}
          draw={(art, surface) => art.drawPicture(surface, block.picture)}
        />
      );
    case 'preview':
      return (
        <div class="picture">
          <PreviewCanvas stage={block.stage} />
        </div>
      );
  }
}

function LegendList({ legend, gameId }: { legend: Legend; gameId: string | undefined }): JSX.Element {
  return (
    <section class="legend">
      <h3 class="caption">{legend.title}</h3>
      <ul>
        {legend.entries.map(({ figure, name, text }) => (
          <li key={figure}>
            <FigureDrawing gameId={gameId} figure={figure} />
            <strong>{name}</strong> <span>{text}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function TablePart({ table: { columns, rows } }: { table: Table }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {columns.map(({ title, align, isOptional }) => (
            <th key={title} scope="col" class={`caption ${align}`} data-optional={isOptional}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, isMarked, button }) => (
          <tr key={cells[0]} aria-current={isMarked}>
            {columns.map(({ title, align, isOptional }, index) => (
              <td key={title} class={align} data-optional={isOptional}>
                {button && align === 'grows' ? (
                  <PushButton button={button} look="row" label={`${button.label}: ${cells.join(', ')}`}>
                    <IconGlyph name="play" />
                    <span>{cells[index]}</span>
                  </PushButton>
                ) : (
                  cells[index]
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function KeyLine({ row, focus }: { row: KeyRow; focus: string | undefined }): JSX.Element {
  return (
    <div class="key-row">
      <span class="label">{row.label}</span>
      {row.keys.map((key) => (
        <PushButton
          key={key.id}
          button={key}
          look="keycap"
          isFirst={key.id === focus}
          label={`${row.label}: ${key.label}`}
        />
      ))}
    </div>
  );
}
