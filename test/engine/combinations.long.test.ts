import { testCombinations } from './properties.js';

testCombinations(Number(process.env.HORDE_PROPERTY_RUNS ?? 200), Number(process.env.HORDE_PROPERTY_SEED ?? 17));
