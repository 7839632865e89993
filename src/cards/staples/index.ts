/** A line of rules text in words that the compiler reads, for the printed line that holds each key. */
export type Rewrite = Readonly<Record<string, string>>;

/** By the name of a card or of one of its faces. Each plays for a player just as the card does against the Horde. */
export const STAPLES: ReadonlyMap<string, Rewrite> = new Map(
  Object.entries<Rewrite>({
    "Bolas's Citadel": { 'pay life': 'Pay X life: Cast the top card of your library without paying its mana cost.' },
    'Chandra, Torch of Defiance': {
      'cast that card':
        '+1: Choose one —\n• Exile the top card of your library and cast it.\n• Chandra deals 2 damage to each opponent.',
    },
    'Contagion Engine': { twice: '{4}, {T}: Proliferate, then proliferate.' },
    Duplicant: { Shapeshifter: 'This creature has base power and toughness each equal to those of that card.' },
    'Elixir of Immortality': {
      Shuffle:
        "{2}, {T}: Shuffle this artifact into its owner's library and you gain 5 life. Shuffle your graveyard into your library.",
    },
    'Imprisoned in the Moon': { colorless: 'Enchanted permanent loses all abilities and is a colorless land.' },
    'Liliana of the Dark Realms': {
      '-X/-X':
        '−3: Choose one —\n• Target creature gets -X/-X until end of turn, where X is the number of Swamps you control.\n' +
        '• Target creature gets +X/+X until end of turn, where X is the number of Swamps you control.',
      emblem: '−6: You get an emblem with "Whenever you tap a Swamp for mana, you may add an additional {B}{B}{B}."',
    },
    'Myr Battlesphere': {
      'tap X':
        'Tap X untapped Myr you control: This creature gets +X/+0 until end of turn. It deals X damage to target opponent. Activate only as it attacks.',
    },
    'Sepulchral Primordial': {
      'for each opponent':
        "When this creature enters, you may put target creature card from an opponent's graveyard onto the battlefield under your control.",
    },
    'Steel Hellkite': {
      'mana value X':
        '{X}: Destroy each nonland permanent your opponents control with mana value X. Activate only if this creature hit the Horde this turn.',
    },
    'Sylvan Library': {
      'pay 4 life':
        'At the beginning of your draw step, you may draw two cards.\nAt the beginning of your draw step, choose one —\n' +
        '• Put two cards from your hand on top of your library.\n' +
        '• You lose 4 life. Put a card from your hand on top of your library.\n• You lose 8 life.',
    },
  }),
);
