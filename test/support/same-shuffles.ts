import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { beforeEach } from 'vitest';

/* A game that names no seed draws one. In tests those are counted out, so that a failure comes back in every run. */

const FIRST = Number(process.env.HORDE_FIRST_SEED ?? 1000);
let next = FIRST;

crypto.randomInt = () => next++;
syncBuiltinESMExports();

beforeEach(() => {
  next = FIRST;
});
