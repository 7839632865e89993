import { testPlayedCases } from '../support/played-folder.js';

testPlayedCases(new URL('played/', import.meta.url), '$name plays as printed');
