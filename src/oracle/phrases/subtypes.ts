/** A closed list, since a capital letter proves nothing at the start of a sentence. */
const SUBTYPES = `Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin
Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder
Berserker Bird Bison Boar Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Chimera Citizen Cleric
Clown Cockatrice Construct Coward Coyote Crab Crocodile Cyberman Cyclops Dalek Dauthi Demigod Demon Deserter Detective
Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drone Druid Dryad Dwarf Efreet Egg Elder Eldrazi Elemental
Elephant Elf Elk Employee Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus Gargoyle Germ Giant Gith Glimmer
Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin Hag Halfling Hamster Harpy Hellion Hero Hippo
Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inkling Inquisitor Insect Jackal
Jellyfish Juggernaut Kavu Kirin Kithkin Knight Kobold Kor Kraken Lamia Lammasu Leech Leviathan Lhurgoyf Licid Lizard
Manticore Masticore Mercenary Merfolk Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk
Mount Mouse Mutant Myr Mystic Nautilus Necron Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus
Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix
Phyrexian Pilot Pincher Pirate Plant Porcupine Possum Praetor Primarch Prism Processor Rabbit Raccoon Ranger Rat Rebel
Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion
Scout Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Siren Skeleton Slith Sliver Sloth Slug
Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter Sponge Squid Squirrel
Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter Thrull Tiefling Toy Treefolk Trilobite
Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Villain Volver Wall Walrus Warlock Warrior Weasel Weird
Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera
Plains Island Swamp Mountain Forest Desert Gate Cave Aura Saga Shrine Curse Equipment Vehicle Food Clue Treasure Blood
Arcane Lesson Spacecraft Locus Room Trap Omen Contraption Attraction Map Powerstone Role`.split(/\s+/);

const IRREGULAR: Readonly<Record<string, string>> = {
  Mouse: 'Mice',
  Ox: 'Oxen',
  Cyclops: 'Cyclopes',
  Cyberman: 'Cybermen',
};

function pluralsOf(name: string): string[] {
  const changed = name
    .replace(/f$/, 'ves')
    .replace(/(?<![aeiou])y$/, 'ies')
    .replace(/us$/, 'i');
  return [IRREGULAR[name] ?? changed, `${name}s`, `${name}es`];
}

const SINGULAR: ReadonlyMap<string, string> = new Map([
  ...SUBTYPES.flatMap((name) => pluralsOf(name).map((plural) => [plural, name] as const)),
  ...SUBTYPES.map((name) => [name, name] as const),
]);

/** `Elves` → `Elf`. */
export function subtypeNamed(word: string): string | undefined {
  return SINGULAR.get(word);
}
