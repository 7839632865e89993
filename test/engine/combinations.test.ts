import { testCombinations } from './properties.js';

testCombinations(6);
