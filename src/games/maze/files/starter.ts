// What `pentacade init maze` writes: two small floors that use most letters, and a key to all of them.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { LOOK_IDS } from '../rules/plans/plan.ts';
import { MAX_MAZE_CELLS } from '../rules/plans/validate.ts';

export const STARTER: SourceFile = {
  name: 'maze.txt',
  text: `// Your own school. Change it, and then, in this folder:
//   pentacade check maze.txt     says whether it can be finished
//   pentacade play maze          plays it (or drop the file on the page)
//
//   #  wall         .  corridor (a space will do)     S  the start
//   =  furniture    ,  a room's floor                 E  an exit
//   b  backpack     c  calculator     a  apple        ?  a spot that may get an item
//   *  puzzle piece                   1 to 9  a door that so many pieces open
//   P  Dr. Pace patrols               R  Coach Rush dashes in a straight line
//   C  Prof. Hawk chases on sight     L  Mr. Hush hears you run
//   G  Ms. Ward guards a corridor     D  The Dean always knows where you are
//
// A floor is up to ${MAX_MAZE_CELLS} rows of one length, and a blank line starts the next floor.
// Its name, its look (${LOOK_IDS.join(', ')}) and "dark: yes" may stand above it.

name: First Day
look: halls
###########################
#,,,,,,b#.......#.....#..E#
#,=,=,=,#.#####.#.###.#.###
#,,,,,,,..#a....#.#...#...#
###.###########.#.#.#####.#
#.....#.........#...G.....#
#.S...#.#####.###.#####.###
#.....#.#...#.#...#...#...#
###.###.#.#.#.#.###.#.###.#
#.........P.........#c....#
###########################

name: After Hours
look: library
dark: no
###########################
#S....#,,,,,,,,,,?#.....#E#
#.###.#,====,====,#.###.#.#
#.#?..#,,,,,L,,,,,#.#?#.#.#
#.#####,====,====,#.#.#.#.#
#......,,,,,,,,,,,1...C...#
###.#########.#####.#####.#
#?..#*............#......?#
###########################
`,
};
