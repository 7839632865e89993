/** Why something comes to nothing for a Horde, as users are told. */
export const REASONS = {
  nothing: 'it has nothing that the Horde uses',
  activation: 'the Horde activates no abilities here',
  blocks: 'the Horde does not block here',
  life: 'the Horde has no life total here',
  lands: 'it needs lands, which the Horde does without',
  counter: 'the Horde casts it in its own turn, with no spell to counter',
  guard: 'it guards against what is not there as the Horde casts it',
  taxes: 'it only changes what the Horde pays',
  dies: 'its toughness is 0, so it dies at once',
  x: 'the Horde casts it with X = 0 here',
  hand: 'it needs cards in hand, and the Horde casts what it draws',
  never: 'it hangs on something that the Horde never has or does',
  combat: 'it needs a creature in combat, and the Horde casts it before that',
  next: 'it waits for another card this turn, and the Horde seldom casts one after it',
  turn: 'it matters only in a turn in which that does not happen to a Horde',
  early: 'it counts what has died this turn, and the Horde casts it before combat',
  untapped: 'it untaps what the Horde has only just untapped',
  attack: 'it ends as a creature attacks, and the Horde attacks at once',
  wall: 'it cannot attack, and the Horde does not block here',
  fresh: 'it needs a creature that has entered or been damaged this turn, and the Horde casts it before combat',
  tapped: 'it counts what is tapped, and the Horde casts it before it attacks',
  ready: 'it only untaps, and the Horde neither blocks nor activates abilities here',
  haste: "the Horde's creatures have haste already",
  loots: 'the Horde has no other cards in hand, so it discards all that it draws',
  library: "the Horde's life total is the size of its library here",
  mills: "it sets the Horde's life total, which mills most of its library here",
  harm: 'it only harms the Horde',
  gift: 'it only helps the players',
  stalls: "it stops the Horde's own creatures from attacking",
  blunts: "it stops the Horde's own creatures from dealing damage",
  weakens: "it weakens the Horde's own creatures just before they attack",
  slays: "it destroys the Horde's own creatures as they attack",
  locks: 'it stops the Horde from casting its creatures',
  empty: 'its token has no toughness, so it dies at once',
  unarmed: 'its token has no power, and the Horde moves no Equipment here',
  dwindles: 'its size counts what is untapped, and the Horde taps its creatures to attack',
  quiet: 'it waits for a turn in which the Horde casts nothing',
  rested: "it needs untapped creatures as the Horde's turn ends, and they have all attacked",
  shuffles: 'the Horde picks at random, so the search only shuffles its library',
  peeks: "the Horde makes no use of seeing the players' hands",
  powerless: 'it has no power, and does nothing else for the Horde',
} as const;

export type Reason = keyof typeof REASONS;

/** These say least about a card, so any other reason is given before them. */
const LAST: readonly Reason[] = ['gift', 'harm', 'nothing'];

/** The reason for the whole, where each part has one. */
export function ofAll(reasons: readonly (Reason | undefined)[]): Reason | undefined {
  if (reasons.includes(undefined)) return undefined;
  const telling = reasons.find((each) => each && !LAST.includes(each));
  if (telling) return telling;
  if (reasons.includes('gift')) return reasons.includes('harm') ? 'nothing' : 'gift';
  return reasons.includes('harm') ? 'harm' : 'nothing';
}
