import type { Modification } from '../model/alteration.js';
import type { Permanent } from '../model/permanent.js';
import { upgradeKeyword } from './cards.js';
import type { OldPermanent } from './old-game.js';

/**
 * Format 1 dated only a loss of abilities. The order here gives what it gave: a shape's types replace those that were
 * gained, and the keywords of a shape or a pump outlast the loss.
 */
function modificationsOf({ also, blanked, shape, pump, since: arrived }: OldPermanent): Modification[] {
  const since = blanked ?? arrived ?? 0;
  const found: Modification[] = [];
  if (also) found.push({ addSubtypes: also, since, until: 'forever' });
  if (blanked !== undefined) found.push({ blank: true, since, until: 'forever' });
  if (shape) {
    const { power, toughness, keywords, ...types } = shape;
    const grant = keywords && { grant: keywords.map(upgradeKeyword) };
    found.push({ base: { power, toughness }, ...types, ...grant, since, until: 'forever' });
  }
  if (pump) found.push({ ...pump, grant: pump.grant.map(upgradeKeyword), since, until: 'turn' });
  return found;
}

export function upgradePermanent({ origin, also, blanked, shape, pump, ...card }: OldPermanent): Permanent {
  const effects = modificationsOf({ ...card, also, blanked, shape, pump });
  return {
    ...card,
    ...(origin === 'made' && { made: true }),
    ...(origin === 'taken' && { owner: 'team' }),
    ...(effects.length > 0 && { effects }),
  };
}
