// Cases that name a player's card on a set board, with the result as worked out from its printed text.
//
//   ## Doom Blade                         A case. Lines that start with one # are comments.
//   board: 2 Zombie; Grave Titan          Before the first move: `board`, `graveyard`, `top` or `start`, in place of the usual.
//   cast Doom Blade target:Serra Angel    A typed command. `horde` plays the Horde's turn up to its attack; `settle` takes defaults.
//   = Serra Angel=0; graveyard=+1         Everything that has changed since the last such line. `= nothing` is no change.
//   ! cast Doom Blade target:Zombie       A command that must be refused.
//   ? pays 2 life                         Words that the latest panel must hold, or after `?!` must not.
//   answers 3; no                         What `horde` and `settle` say to the next questions, in place of the defaults.
//   idle Fog                              A card of the Horde's that must be marked idle under `classic`.
//
// The keys are life, library, hand, graveyard, exile, attack, waiting (a question or a spell, else unseen), a counter
// such as threat, a card's name for how many the Horde has, and `size`, `tapped`, `keywords` or `my` before a name.
// Where the Horde has a life total, that is life, and the players' is `our life`.
// A number may be a change, as in +1. Keywords are checked only where a case names them.
import { openHorde, type Reply } from '../../commands/index.js';
import { findBuiltInCard } from '../../src/cards/index.js';
import { readLine } from '../../src/cli/line.js';
import type { CardDef } from '../../src/model/card.js';
import { idleReason } from '../../src/model/idle.js';
import type { Habits } from '../../src/model/support.js';
import { compileCard } from '../../src/oracle/index.js';
import type { Catalogue } from '../../src/scryfall/index.js';
import { gameJson, screenText, type GameJson } from '../../src/view/index.js';
import { printedCard } from './printed-cards.js';

const USUAL = {
  start: '',
  board: '3 Zombie; Serra Angel; Craw Wurm; Llanowar Elves; Ornithopter; Sol Ring; Fervor',
  graveyard: 'Hill Giant; Divination',
  top: '',
};
const CLASSIC: Habits = { activates: 'never', blocks: false, gainsLife: true, hasHaste: true };
const LIBRARY = 60;
const MOST_STOPS = 50;

export interface PlayedCase {
  readonly name: string;
  readonly lines: readonly string[];
}

export function readCases(text: string): PlayedCase[] {
  return text
    .split(/^## /m)
    .slice(1)
    .map((block) => {
      const [name = '', ...lines] = block.split('\n').map((line) => line.trim());
      return { name, lines: lines.filter((line) => line && !line.startsWith('#')) };
    });
}

const compiled = new Map<string, CardDef>();
function cardNamed(name: string): CardDef {
  if (!compiled.has(name)) compiled.set(name, findBuiltInCard(name) ?? compileCard(printedCard(name)));
  return compiled.get(name)!;
}

const itemsOf = (list: string) => list.split(';').flatMap((item) => item.trim() || []);
const countedOf = (item: string) => /^(?:(\d+) )?(.*)/.exec(item)!.slice(1) as [string | undefined, string];

function factsOf(game: GameJson): Map<string, string> {
  const { library, hand, graveyard, exile, attack, counters } = game;
  const waiting = ['question', 'spell', 'over'].includes(game.waiting) ? game.waiting : 0;
  const totals = { life: game.life.join(), library, hand, graveyard, exile, attack, waiting, ...counters };
  if ('life' in counters) Object.assign(totals, { 'our life': game.life.join() });
  const facts = new Map(Object.entries(totals).map(([key, value]) => [key, String(value)]));
  const add = (key: string, count: number) => facts.set(key, String(Number(facts.get(key) ?? 0) + count));
  const join = (key: string, values: readonly string[]) =>
    facts.set(key, [...new Set([...(facts.get(key)?.split(',') ?? []), ...values])].filter(Boolean).sort().join());
  for (const { name, count, power, toughness, tapped, keywords } of game.battlefield) {
    add(name, count);
    if (tapped && game.waiting !== 'blocks') add(`tapped ${name}`, count);
    if (power !== null) join(`size ${name}`, [`${power}/${toughness}`]);
    join(`keywords ${name}`, keywords);
  }
  for (const { name } of game.yours) add(`my ${name}`, 1);
  return facts;
}

function differences(
  expected: string,
  before: Map<string, string>,
  after: Map<string, string>,
  onlyIfNamed: RegExp,
): string[] {
  const wanted = new Map(itemsOf(expected.replace(/^nothing$/, '')).map((item) => item.split('=') as [string, string]));
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter((key) => {
    const kept = !key.startsWith('size ') || (before.has(key) && after.has(key));
    return kept && !onlyIfNamed.test(key) && (before.get(key) ?? '0') !== (after.get(key) ?? '0');
  });
  return [...new Set([...wanted.keys(), ...changed])].flatMap((key) => {
    const [was, now, said] = [before.get(key) ?? '0', after.get(key) ?? '0', wanted.get(key)];
    const right = said !== undefined && /^[+-]\d+$/.test(said) ? String(Number(was) + Number(said)) : (said ?? was);
    return right === now ? [] : [`${key} is ${now}, not ${right}`];
  });
}

/** What went otherwise than the case says, and each panel on the way. */
export function playCase(
  { lines }: PlayedCase,
  catalogue: Catalogue,
  onlyIfNamed = /^keywords /,
): { faults: string[]; transcript: string[] } {
  const layout = { ...USUAL };
  const steps = lines.filter((line) => {
    const [, key, value = ''] = /^(start|board|graveyard|top):(.*)/.exec(line) ?? [];
    if (key) layout[key as keyof typeof USUAL] = value;
    return !key;
  });
  const zones = {
    battlefield: layout.board,
    graveyard: layout.graveyard,
    top: itemsOf(layout.top).reverse().join(';'),
  };
  const placed = Object.entries(zones).flatMap(([zone, list]) =>
    itemsOf(list).map((item) => [zone, ...countedOf(item)]),
  );
  // `fix` finds a card that is not built in only if the deck lists it. `library` then cuts those extras off.
  const extras = placed.flatMap(([, , name]) => (findBuiltInCard(name!) ? [] : [{ card: cardNamed(name!), count: 1 }]));
  const deck = { name: 'test', entries: [{ card: cardNamed('Mind Stone'), count: LIBRARY }, ...extras] };
  const horde = openHorde({ databasePath: ':memory:', everySeat: true, catalogue, stacked: true, deck });
  const [faults, transcript]: [string[], string[]] = [[], []];
  const game = () => gameJson(horde.look('table')!.view);
  const answers: string[] = [];
  let inputs = 0;
  let panel = '';

  function run(line: string, options: object = {}): Reply {
    const caller = { channel: 'table', user: { id: 'ann', name: 'Ann' }, manageMessages: true };
    const typed = readLine(line);
    const reply = horde.run(
      { ...caller, interaction: String(++inputs) },
      { ...typed, options: { ...options, ...typed.options } },
    );
    panel = 'screen' in reply ? screenText(reply.screen) : 'text' in reply ? reply.text : reply.kind;
    transcript.push(`> ${line}`, panel);
    return reply;
  }

  function play(line: string, options?: object): void {
    const reply = run(line, options);
    if (reply.kind === 'text' && reply.refused) throw new Error(`"${line}" was refused: ${reply.text}`);
  }

  function settle(): void {
    for (let stops = 0; ['spell', 'question'].includes(game().waiting); stops++) {
      if (stops === MOST_STOPS) throw new Error('The game does not get past a question.');
      const answer = game().waiting === 'question' ? answers.shift() : undefined;
      play(answer ? `next answer:${answer}` : 'next');
    }
  }

  try {
    play(`start ${layout.start}`, { players: 2, setup_turns: 1, seed: 7, library: LIBRARY });
    for (const [zone, count = 1, name] of placed) play(`fix do:add card:${name} count:${count} value:${zone}`);
    transcript.length = 0;
    let before = factsOf(game());
    for (const step of steps) {
      const rest = step.slice(1).trim();
      if (step.startsWith('=')) {
        const after = factsOf(game());
        faults.push(...differences(rest, before, after, onlyIfNamed).map((fault) => `at "${step}": ${fault}`));
        before = after;
      } else if (step.startsWith('!')) {
        const reply = run(rest);
        if (reply.kind !== 'text' || !reply.refused) faults.push(`"${rest}" was not refused`);
      } else if (step.startsWith('?!')) {
        const words = step.slice('?!'.length).trim();
        if (panel.includes(words)) faults.push(`the panel holds "${words}"`);
      } else if (step.startsWith('?')) {
        if (!panel.includes(rest)) faults.push(`the panel lacks "${rest}"`);
      } else if (step.startsWith('answers ')) {
        answers.push(...itemsOf(step.slice('answers '.length)));
      } else if (step.startsWith('idle ')) {
        if (!idleReason(cardNamed(step.slice('idle '.length)), CLASSIC)) faults.push('it is not marked idle');
      } else {
        if (step !== 'settle') play(step === 'horde' ? 'next' : step);
        if (step === 'settle' || step === 'horde') settle();
      }
    }
    if (answers.length > 0) faults.push(`nothing asked for "${answers.join('; ')}"`);
    if (!steps.some((step) => /^[=!?]/.test(step))) faults.push('the case expects nothing');
  } catch (error) {
    faults.push(String(error));
  } finally {
    horde.close();
  }
  return { faults, transcript };
}
