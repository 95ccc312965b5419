import { REPLAY_EXTENSION } from '../replay/file.ts';
import type { Replay } from '../replay/replay.ts';
import { formatDate } from './format.ts';

export function fileNameOf({ game, mode }: Replay): string {
  return `${game}-${mode}-${formatDate(new Date().toISOString())}${REPLAY_EXTENSION}`;
}
