// The ways into the windows of levels, whose code is loaded on demand.
import type { Course } from '../../cartridge/course.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';

export const LIBRARY_ADDRESS = 'levels';

export async function openLibrary(flow: Flow, machine: Machine): Promise<void> {
  const { libraryWindow } = await import('./library-window.ts');
  flow.open(await libraryWindow(flow, machine));
}

/** The course of the chosen mode, or of the files in use. */
export async function openCourse(flow: Flow, machine: Machine, course: Course): Promise<void> {
  const [{ courseWindow }] = await Promise.all([import('./course-window.ts'), machine.progress.refresh()]);
  const setup = machine.nextSetup();
  flow.open(courseWindow(flow, machine, { title: machine.choiceName, setup, course, deeds: [] }));
}
