import { testPlayedCases } from '../support/played-folder.js';

// Everything attacks, so what is tapped shows in the next attack.
testPlayedCases(new URL('played/', import.meta.url), 'the Horde plays $name as printed', /^(keywords|tapped) /);
