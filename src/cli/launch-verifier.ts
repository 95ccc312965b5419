// What each of the server's verifying threads loads.
import { isRecord } from '../engine/expect.ts';
import { VERIFIER_PART } from './bundle.ts';
import { loadPart } from './load-part.ts';

const part = loadPart(`./${VERIFIER_PART}.js`);

export default isRecord(part) && part.default;
