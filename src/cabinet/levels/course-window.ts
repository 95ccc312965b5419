import type { Course, CourseLevel } from '../../cartridge/course.ts';
import type { Button, Dialog, Thumbnail } from '../../cartridge/dialog.ts';
import { remembered } from '../../draw/remembered.ts';
import type { Setup } from '../../engine/game.ts';
import { counted } from '../../formats/words.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { newGame } from '../moves.ts';
import { Pages } from './pages.ts';

const PRACTICE = 'A run that starts further on is unranked practice.';

export interface CourseOnShow {
  readonly title: string;
  readonly setup: Setup;
  readonly course: Course;
  /** What else can be done with it. */
  readonly deeds: readonly Button[];
}

/** A course's levels as thumbnails, with how far the player has come. Each one starts a run there. */
export function courseWindow(flow: Flow, machine: Machine, shown: CourseOnShow): Window {
  const { title, setup, course, deeds } = shown;
  const { levels } = course;
  const reached = machine.progress.reachedIn(setup);
  const first = levels.findIndex(({ skipped }) => !skipped) + 1;
  const current = reached > first ? levels[reached - 1] : undefined;
  const pages = new Pages(current ? reached - 1 : 0);
  const pictureOf = remembered((level: CourseLevel) => level.picture());

  const startAt = (place: number) => (): void => {
    // Levels with nothing to play may come first, and passing over those is no practice.
    const options = { ...setup.options, [course.option]: place === first ? 1 : place };
    machine.follow({ ...setup, options });
    newGame(flow, machine);
  };

  function thumbnailOf([index, level]: [number, CourseLevel]): Thumbnail {
    const place = index + 1;
    const isHidden = course.isGated && place > reached;
    const isDisabled = isHidden || level.skipped !== undefined;
    return {
      picture: isHidden ? undefined : pictureOf(level),
      tag: level.label,
      note: level.skipped ?? (isHidden ? '' : level.author),
      isDone: place < reached && !isDisabled,
      button: button(isHidden ? 'Not reached' : level.name || 'Untitled', startAt(place), {
        id: `level ${place}`,
        isDisabled,
        isPrimary: level === current,
      }),
    };
  }

  function standing(): string {
    if (reached > levels.length) return 'You have played it through.';
    if (current) return `You have reached ${current.name || `level ${current.label}`}.`;
    return course.isGated ? 'Levels open as you reach them.' : `${counted(levels.length, 'level')}.`;
  }

  function describe(): Dialog {
    const play = button(current ? 'New Game' : 'Play', startAt(first), { isPrimary: true, icon: 'play' });
    const thumbnails = pages.of(levels).map(thumbnailOf);
    return {
      id: 'course',
      title,
      size: 'large',
      blocks: [
        { kind: 'text', text: `${standing()} ${PRACTICE}`, tone: 'muted' },
        { kind: 'thumbnails', gameId: machine.game.id, thumbnails },
      ],
      buttons: [play, ...pages.buttonsFor(levels), ...deeds, button('Back', flow.close)],
      focus: current ? `level ${reached}` : play.id,
      close: flow.close,
    };
  }
  return { describe };
}
