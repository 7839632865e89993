import { stacksOf, watchedEvents } from '../../engine/index.js';
import { OUR_EVENTS } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { TableView } from '../inputs.js';
import type { Form } from '../screen.js';
import { capitalised } from '../text/phrases.js';
import { OUR_DEEDS } from '../words/ours.js';
import { choicesOf, count, select, target, text } from './fields.js';

export function castForm(): Form {
  return {
    title: 'Cast a card',
    fields: [
      text('card', 'Its name', 'Lightning Bolt', { required: true, hint: 'The bot asks for whatever else it needs.' }),
      text('target', 'Targets', 'Zombie, or horde'),
      text('x', 'X', '3'),
      text('mode', 'Modes', '1, 3, kicked or overload'),
    ],
    submit: { command: 'cast', options: {} },
  };
}

export function oursForm({ game }: TableView): Form {
  const watched = watchedEvents(game).map(({ event }) => event);
  const events = (watched.length > 0 ? watched : OUR_EVENTS).map((value) => ({
    value,
    label: capitalised(OUR_DEEDS[value]),
  }));
  return {
    title: 'Cards that the bot cannot see',
    fields: [
      select('event', 'What happened', events, { required: true, value: events[0]?.value }),
      count(),
      text('what', 'What they were', 'instant, Vampire token'),
    ],
    submit: { command: 'game ours', options: {} },
  };
}

export function removeYoursForm({ game }: TableView): Form {
  const stacks = stacksOf(game, 'stolen');
  if (stacks.length === 0) throw new Refusal('The bot knows of no permanent of yours. Name one with /horde cast.');
  const ways = choicesOf({ destroy: 'It died', sacrifice: 'Sacrificed', exile: 'Exiled', bounce: 'Back to hand' });
  return {
    title: 'Remove one of yours',
    fields: [target(game, stacks, 'Which'), select('how', 'How', ways, { value: 'destroy' }), count()],
    submit: { command: 'remove', options: {} },
  };
}
