import { insist, type Meaning } from '../scope.js';

/** A reading that holds only for a player's card. Under the Horde it would hang on paper cards that nobody reports. */
export function onlyYours<T>(meaning: Meaning<T>): Meaning<T> {
  return (scope) => {
    insist(scope.card.yours);
    return meaning(scope);
  };
}
