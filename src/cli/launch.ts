#!/usr/bin/env node
// The `pentacade` command.
import { FIRST_PART } from './bundle.ts';
import { loadPart } from './load-part.ts';

loadPart(`./${FIRST_PART}.js`);
