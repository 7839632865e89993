export const BASIC_LAND_TYPES: readonly string[] = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

const LAND_TYPES =
  "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town Urza's";
const LAND_SUBTYPES: ReadonlySet<string> = new Set(LAND_TYPES.split(' '));

/** The subtypes of artifacts, enchantments, lands, spells and battles (CR 205.3). */
const OTHER_SUBTYPES: ReadonlySet<string> = new Set(
  `Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk Lander Map
  Mutagen Powerstone Spacecraft Stone Treasure Vehicle Aura Background Cartouche Case Class Curse Role Room Rune Saga Shard
  Shrine ${LAND_TYPES} Adventure Arcane Lesson Omen Trap Siege`.split(/\s+/),
);

/** Any word that is no other kind of subtype counts, since players invent creature types. */
export function isCreatureType(subtype: string): boolean {
  return !OTHER_SUBTYPES.has(subtype);
}

export function isLandType(subtype: string): boolean {
  return LAND_SUBTYPES.has(subtype);
}
