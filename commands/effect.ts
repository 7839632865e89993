import { KEYWORDS } from '../src/model/card.js';
import { TABLE_EFFECTS } from '../src/model/state.js';
import { moveCommand } from './core/command.js';
import { flag, oneOf, required, text, type Suggest } from './core/options.js';
import { seats } from './core/suggestions.js';

/** An effect is offered by its words, since its number shifts when an earlier one ends. */
const values: Suggest = ({ table, given }) => {
  if (given.do === 'attack-only') return KEYWORDS.filter((keyword) => !keyword.startsWith("can't"));
  if (given.do === 'no-triggers') return ['enters and dies', 'enters', 'dies', 'all'];
  if (given.do !== 'end') return [];
  const lasting = (table?.game.state.effects ?? []).map(({ kind, amount, text: words, seat, brief }, index) => {
    const said = kind === 'reminder' ? (words ?? '') : `${kind} ${amount ?? words ?? ''}`.trim();
    const needsNumber = seat !== undefined || brief === true || /^\d+$/.test(said);
    return { name: `${index + 1} · ${said}`, value: needsNumber ? String(index + 1) : said };
  });
  return [...lasting, 'all'];
};

export const effect = moveCommand({
  name: 'effect',
  description: 'Add or end a lasting effect of yours',
  options: {
    do: required(
      oneOf('Which effect, or end', [...TABLE_EFFECTS, 'end'], {
        shrink: 'its creatures get −value/−value',
        'entry-damage': 'value damage to each that enters',
        'attack-limit': 'at most value attackers',
        'attack-only': 'only those with a keyword attack',
        'attack-tax': 'each attacker costs value',
        'spell-tax': 'each spell costs value more',
        'exile-instead': 'nothing reaches its graveyard',
        reminder: 'keeps your words on the panel',
      }),
    ),
    value: text('Its number, keyword or words', values),
    player: text('Whom it protects', seats),
    brief: flag("It ends with the Horde's next turn"),
  },
  move: (get, { seat }) => ({
    type: 'effect',
    verb: get('do'),
    value: get('value'),
    seat: seat(get('player')),
    brief: get('brief'),
  }),
});
