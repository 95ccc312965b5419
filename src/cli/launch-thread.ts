// Where each of the threads that play bots' runs begins.
import { THREAD_PART } from './bundle.ts';
import { loadPart } from './load-part.ts';

loadPart(`./${THREAD_PART}.js`);
