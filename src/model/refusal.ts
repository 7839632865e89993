/** Input that cannot be accepted. The message is plain text for the player: the cause, then what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
