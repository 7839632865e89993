import { describe, expect, test } from 'vitest';
import { table, tableWith, testWithData } from '../rules/table.js';

type Table = ReturnType<typeof table>;

/** These attack, each written as `fix` takes it. Life starts at 40. */
function attack(game: Table, ...attackers: string[]) {
  for (const card of attackers) game.play(`fix do:add card:${card}`);
  game.hordeTurn();
  // Not every rule set gives haste.
  game.advanceUntil(() => game.game.waiting === 'blocks');
  return game;
}

const facing = (attacker: string, rules = 'classic') => attack(table({ start: `rules:${rules} life:40` }), attacker);

/** Takes the attack, and checks the number on the button against the log. */
function take(game: Table) {
  const { attack: forecast } = game.game;
  const before = game.log.length;
  game.play('take');
  const told = game.log.slice(before);
  const taken = [...told.matchAll(/(?:You|Ann|Seat \d) (?:takes?|gets?) (\d+) (?:damage|poison)/g)];
  expect(taken.reduce((sum, [, amount]) => sum + Number(amount), 0)).toBe(forecast);
  return told;
}

const lost = (told: string) =>
  [...told.matchAll(/Your (.*?) dies?\./g)].flatMap(([, names]) => names!.split(', ')).sort();

describe('a block by size', () => {
  test.each<[attacker: string, blockers: string, life: number, survives: boolean, dead: string[]]>([
    ['3/3', '4/4 lifelink', 44, false, []],
    ['3/3', '3/3', 40, false, ['3/3']],
    ['3/3', '0/4', 40, true, []],
    ['3/3', '3/1 first strike', 40, false, []],
    ['3/3 first strike', '5/3 lifelink', 40, true, ['5/3 lifelink']],
    ['3/3 first strike', '3/3 first strike', 40, false, ['3/3 first strike']],
    ['2/4', '2/3 double strike, lifelink', 44, false, []],
    ['2/2', '2/3 double strike lifelink', 42, false, []],
    ['2/5 double strike', '1/4 lifelink', 41, true, ['1/4 lifelink']],
    ['9/9', '1/1 deathtouch', 40, false, ['1/1 deathtouch']],
    ['9/9', '0/1 deathtouch', 40, true, ['0/1 deathtouch']],
    ['9/9 indestructible', '1/1 deathtouch', 40, true, ['1/1 deathtouch']],
    ['6/6 trample', '1/1, 2/2', 37, true, ['1/1', '2/2']],
    ['6/6 trample', '1/2 indestructible', 36, true, []],
    ['6/6 trample deathtouch', '1/5, 1/4', 36, true, ['1/4', '1/5']],
    ['6/6 trample', '1/1 first strike deathtouch', 40, false, []],
    ['3/3 trample double strike', '1/2', 36, true, ['1/2']],
    ['3/3 trample double strike', '1/4', 38, true, ['1/4']],
    ['3/3 double strike', '1/1', 40, true, ['1/1']],
    ['3/3 wither', '1/3 indestructible', 40, true, ['1/3 indestructible']],
    ['3/3 indestructible', '3/4 infect', 40, false, []],
    // The counters come first, so it hits back for 2.
    ['4/4 trample', '2/1 first strike wither', 39, true, ['2/1 first strike wither']],
    ['5/5 black trample', '2/2 protection from black', 37, true, []],
    ['5/5', '3x 2/2', 40, false, ['2× 2/2']],
  ])('%s into %s', (attacker, blockers, life, survives, dead) => {
    const game = facing(`Ogre ${attacker}`);
    game.play(`block attacker:Ogre with:${blockers}`);
    expect(lost(take(game))).toEqual(dead);
    expect([game.game.life, game.count('Ogre'), game.game.yours]).toEqual([[life], Number(survives), []]);
  });

  test.each(['classic', 'solo', 'goblins', 'ffa', 'lich', 'wilds'])('works under %s', (rules) => {
    const game = attack(table({ start: `rules:${rules} life:40` }), 'Ogre 6/3 trample');
    const life = () => game.game.life.reduce((sum, each) => sum + each);
    const before = life();
    game.play('block attacker:Ogre with:4/4 lifelink');
    const { attack: through } = game.game;
    expect(lost(take(game))).toEqual(['4/4 lifelink']);
    expect([game.count('Ogre'), life()]).toEqual([0, before + 4 - through]);
  });

  test('stands before each of count, beside quick blocks', () => {
    const game = facing('Zombie count:5');
    game.play('block attacker:Zombie count:2 with:2/3 lifelink', 'block attacker:Zombie killed:1');
    expect(game.panel).toContain('At Take: 4 damage, and 4 life gained; it loses 3× Zombie.');
    take(game);
    expect([game.game.life, game.count('Zombie')]).toEqual([[40], 2]);
  });

  test('gains its life as the damage is dealt, which saves the players', () => {
    const game = attack(table({ start: 'life:2' }), 'Zombie count:2');
    game.play('block attacker:Zombie with:1/1 lifelink', 'take');
    expect([game.game.life, game.game.waiting]).toEqual([[1], 'turn']);
  });

  test('loses a lord between the steps', () => {
    const game = attack(table(), 'Death Baron', 'Zombie count:2');
    game.play('block attacker:Death Baron with:2/1 first strike', 'block attacker:Zombie with:2/3');
    // Without the Baron a Zombie is a 2/2, and has no deathtouch.
    expect(game.game.attack).toBe(2);
    expect(lost(take(game))).toEqual([]);
    expect(game.count('Zombie')).toBe(1);
  });

  test('dies together with what Kill kills', () => {
    const game = attack(table(), 'Vengeful Dead', 'Zombie');
    game.play('block attacker:Vengeful Dead killed:1', 'block attacker:Zombie with:2/3', 'take');
    expect(game.game.life).toEqual([36]);
  });

  test('deals nothing under a fog', () => {
    const game = facing('Ogre 3/3');
    game.play('block attacker:Ogre with:3/3 lifelink', 'take fog:true');
    expect([game.game.life, game.count('Ogre'), game.game.yours]).toEqual([[40], 1, []]);
  });

  test('belongs to the defender in ffa', () => {
    const game = facing('Ogre 3/3', 'ffa');
    game.play('block attacker:Ogre with:4/4 lifelink');
    const defender = Number(/attacks? (?:Seat (\d)|Ann)/.exec(game.log)?.[1] ?? 1) - 1;
    game.play('take');
    expect(game.game.life).toEqual([0, 1].map((seat) => (seat === defender ? 44 : 40)));
  });
});

describe('damage among blockers', () => {
  test('the Lich kills the highest power that he can', () => {
    const game = attack(table({ start: 'rules:lich', library: [[60, 'Murder']] }), 'Ogre 3/9');
    game.play('block attacker:Ogre with:5/5, 3/2, 1/1');
    expect(lost(take(game))).toEqual(['1/1', '3/2']);
  });

  test('the Party breaks a tie', () => {
    const game = facing('Ogre 5/5', 'wilds');
    game.play('block attacker:Ogre with:2/4, 2/2, 1/1');
    expect(lost(take(game))).toEqual(['1/1', '2/4']);
    expect(game.log).toContain('Which blocker does Ogre kill next? Your choice; taken as 2/4.');
  });

  test('is not wasted on what cannot die', () => {
    const game = facing('Ogre 3/9');
    game.play('block attacker:Ogre with:4/2 indestructible, 1/3');
    expect(lost(take(game))).toEqual(['1/3']);
  });
});

describe('a doubtful block stands, with a warning', () => {
  test.each([
    ['flying', '2/2', '2/2 reach'],
    ['menace', '2/2', '2/2, 1/1'],
    ['fear', '2/2', '2/2 artifact'],
    ['skulk', '4/4', '3/3'],
    ['protection from white', '2/2 white', '2/2 red'],
  ])('%s', (keyword, illegal, legal) => {
    const game = facing(`Ogre 3/3 ${keyword}`);
    game.play(`block attacker:Ogre with:${legal}`);
    expect(game.panel).not.toContain('cannot block it');
    game.play('undo', `block attacker:Ogre with:${illegal}`);
    expect(game.panel).toContain(`Ogre has ${keyword}, so your ${illegal} cannot block it`);
    expect(game.game.attack).toBe(0);
  });

  test('a static that looks at colours', () => {
    const game = attack(table(), 'Bad Moon', 'Ogre 3/3 count:2');
    game.play('block attacker:Ogre with:2/2');
    expect(game.panel).toContain('Bad Moon looks at colours');
    game.play('block attacker:Ogre with:2/2 black', 'take');
    expect(game.count('Ogre')).toBe(1);
  });
});

describe('bad input changes nothing', () => {
  test.each([
    ['with:4/4 lifelnk', /Did you mean: lifelink/],
    ['with:4/4 banana', /does not know the keyword "banana"/],
    ['with:4/', /is no size or card/],
    ['with:-1/2', /is no size or card/],
    ['with:4/4 1/1', /two sizes/],
    ['with:lifelink', /is no size or card/],
    ['with:two 1/1', /as a number/],
    ['with:2/0', /no toughness/],
    ['with:Qqqq Zzzz', /No built-in card is named/],
    ['with:Bad Moon', /not a creature/],
    ['with:201x 1/1', /too many/],
    ['with:101x 1/1 count:2', /200 creatures/],
    ['with:1/1 count:3', /2/],
    ['with:1/1 killed:1', /Leave out killed/],
    ['with:@b.gone', /has left or changed/],
    ['with:Josu Vess, Lich Knight count:2', /in this combat already/],
  ])('%s', (options, cause) => {
    const game = facing('Zombie count:2');
    const before = game.game;
    expect(() => game.play(`block attacker:Zombie ${options}`)).toThrow(cause);
    expect(game.game).toEqual(before);
  });
});

describe('a block survives', () => {
  test('undo', () => {
    const game = facing('Ogre 3/3');
    game.play('block attacker:Ogre with:4/4 lifelink', 'take', 'undo');
    expect([game.game.life, game.game.attack, game.game.yours]).toEqual([[40], 0, []]);
    game.play('take');
    expect(game.game.life).toEqual([44]);
  });

  test('a counterspell', () => {
    const game = attack(table({ top: ['Death Baron'] }), 'Zombie');
    game.play('block attacker:Zombie with:2/3 lifelink', 'counter spell:Death Baron');
    expect(lost(take(game))).toEqual([]);
    expect([game.game.life, game.count('Zombie')]).toEqual([[42], 0]);
  });
});

describe('a block by name', () => {
  testWithData('takes any card as it is printed, with commas in its name', async () => {
    const game = attack(await tableWith(['Vampire Nighthawk', 'Isamaru, Hound of Konda']), 'Ogre 5/5');
    game.play('block attacker:Ogre with:Isamaru, Hound of Konda, vampire nighthawk');
    expect(lost(take(game))).toEqual(['Isamaru', 'Hound of Konda', 'Vampire Nighthawk'].sort());
    expect([game.game.life, game.count('Ogre'), game.game.yours]).toEqual([[42], 0, []]);
  });

  testWithData('a paper death sets off Blood Artist', async () => {
    const game = await tableWith(['Blood Artist']);
    game.play('cast Blood Artist');
    attack(game, 'Zombie');
    const { library } = game.game;
    game.play('block attacker:Zombie with:2/2', 'take');
    expect([game.game.life, game.game.library]).toEqual([[42], library - 2]);
  });

  testWithData('a tracked blocker dies, sees that, and blocks only once', async () => {
    const game = await tableWith(['Blood Artist']);
    game.play('cast Blood Artist');
    attack(game, 'Zombie count:2');
    game.play('block attacker:Zombie with:my Blood');
    expect(() => game.play('block attacker:Zombie with:Blood Artist')).toThrow(/in this combat already/);
    take(game);
    expect([game.game.life, game.game.yours]).toEqual([[39], []]);
  });

  testWithData('a trampler whose blocker has gone deals it all', async () => {
    const game = await tableWith(['Blood Artist']);
    game.play('cast Blood Artist');
    attack(game, 'Ogre 4/4 trample');
    game.play('block attacker:Ogre with:Blood Artist', 'remove target:my Blood Artist how:exile');
    expect(game.game.attack).toBe(4);
  });

  const NORN = 'Elesh Norn, Grand Cenobite';

  testWithData("the players' Elesh Norn grows a blocker", async () => {
    const game = await tableWith([NORN]);
    game.play(`cast ${NORN}`);
    attack(game, 'Ogre 4/5');
    game.play('block attacker:Ogre with:1/1 lifelink');
    expect(lost(take(game))).toEqual([]);
    expect([game.game.life, game.count('Ogre')]).toEqual([[43], 0]);
  });

  testWithData("the Horde's shrinks it, until she dies", () => {
    const game = attack(table({ battlefield: [NORN] }), 'Zombie');
    expect(() => game.play('block attacker:Zombie with:2/2')).toThrow(/no toughness beside Elesh Norn/);
    game.play('block attacker:Elesh with:3/3 first strike deathtouch', 'block attacker:Zombie with:3/3 lifelink');
    expect(lost(take(game))).toEqual([]);
    expect([game.game.life, game.count('Zombie')]).toEqual([[43], 0]);
  });

  testWithData('a creature that counts needs its size', async () => {
    const game = attack(await tableWith(['Tarmogoyf']), 'Ogre 5/4');
    expect(() => game.play('block attacker:Ogre with:Tarmogoyf')).toThrow(/Add its size/);
    game.play('block attacker:Ogre with:Tarmogoyf 4/5');
    expect([lost(take(game)), game.count('Ogre')]).toEqual([[expect.stringContaining('Tarmogoyf')], 0]);
  });

  testWithData('a card that comes back stays on the table', async () => {
    const game = attack(await tableWith(['Kitchen Finks']), 'Zombie');
    game.play('block attacker:Zombie with:Kitchen Finks', 'take');
    expect([game.game.life, game.log]).toEqual([[42], expect.stringContaining('Your Kitchen Finks returns')]);
  });

  testWithData('bushido counts, on either side and in the forecast', async () => {
    const game = attack(await tableWith(['Devoted Retainer'], { battlefield: ['Kitsune Blademaster'] }), 'Ogre 1/2');
    game.play('block attacker:Ogre with:Devoted Retainer', 'block attacker:Kitsune with:4/3');
    expect(lost(take(game))).toEqual(['4/3']);
    expect([game.count('Ogre'), game.count('Kitsune Blademaster')]).toEqual([0, 1]);
  });

  testWithData('flanking kills a blocker before it deals damage', () => {
    const game = attack(table({ battlefield: ['Fallen Askari'] }));
    game.play('block attacker:Fallen with:2/1', 'take');
    expect([lost(game.log), game.count('Fallen Askari')]).toEqual([['2/1'], 1]);
  });
});
