import { PAUSES } from '../fixtures/pauses.js';
import { testRestarts } from './restarting.js';

testRestarts(PAUSES);
