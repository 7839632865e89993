import { testProperties } from './properties.js';

testProperties(Number(process.env.HORDE_PROPERTY_RUNS ?? 15));
