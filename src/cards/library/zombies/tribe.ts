import type { Filter } from '../../../model/selector.js';
import { anyOf, ITSELF, subtype } from '../../dsl/selectors.js';

export const ZOMBIE: Filter = subtype('Zombie');
export const THIS_OR_ZOMBIE: Filter = anyOf(ITSELF, ZOMBIE);
