const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/(folk|fish|born|Aurochs|Bison|Caribou|Dauthi|Djinn|Eldrazi|Elk|Equipment|Kavu|Kithkin|Kor|Myr)$/, '$1'],
  [/(Plains|Samurai|Sheep|Soltari|Spawn|Thalakos|Vedalken)$/, '$1'],
  [/(Fung|Homuncul|Pegas)us$/, '$1i'],
  [/Mouse$/, 'Mice'],
  [/Ox$/, 'Oxen'],
  [/Cyclops$/, 'Cyclopes'],
  [/Cyberman$/, 'Cybermen'],
  [/(El|Wol|wol|Dwar)f$/, '$1ves'],
  [/([^aeiou])y$/, '$1ies'],
  [/(s|x|ch|sh|Hero)$/, '$1es'],
];

/** As cards print it: `Elves`, `Allies`, `Mice`. */
export function plural(noun: string): string {
  const rule = IRREGULAR.find(([ending]) => ending.test(noun));
  return rule ? noun.replace(...rule) : `${noun}s`;
}
