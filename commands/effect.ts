import { lastingEffects } from '../src/engine/index.js';
import { ATTACKER_KEYWORDS, readLasting } from '../src/input/index.js';
import { LASTING_KINDS, SILENCED } from '../src/model/emblem.js';
import { moveCommand } from './core/command.js';
import { flag, oneOf, required, text, type Suggest } from './core/options.js';
import { seats } from './core/suggestions.js';

/** An effect is offered by its words, since its number shifts when an earlier one ends. */
const values: Suggest = ({ table, given }) => {
  if (given.do === 'attack-only') return ATTACKER_KEYWORDS;
  if (given.do === 'no-triggers') return SILENCED;
  if (given.do !== 'end') return [];
  const lasting = (table ? lastingEffects(table.game) : []).map((each, index) => {
    const { kind, seat, brief } = each;
    const value = 'amount' in each ? String(each.amount) : 'text' in each ? each.text : '';
    const said = kind === 'reminder' ? value : `${kind} ${value}`.trim();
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
      oneOf('Which effect, or end', [...LASTING_KINDS, 'end'], {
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
  move(get, acting) {
    const [kind, value, seat] = [get('do'), get('value'), acting.seat(get('player'))];
    if (kind === 'end') return { type: 'end-effect', which: value };
    return { type: 'effect', lasting: readLasting(kind, value), seat, brief: get('brief') };
  },
});
