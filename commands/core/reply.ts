import type { Form, Intent, Screen } from '../../src/view/screen.js';

/**
 * The game and step that a message was drawn at. Its controls and forms carry it, and hand it back when used. Both are
 * small whole numbers, and neither is ever reused. A lobby has the id of the game that it becomes. Outside a game both
 * are 0.
 */
export interface Stamp {
  readonly game: number;
  readonly step: number;
  /** The message is a player's private Mine panel. */
  readonly mine?: boolean;
  /** The message is posted beside the live panel, and does not take its place. */
  readonly aside?: boolean;
}

export interface Attachment {
  readonly name: string;
  readonly data: Uint8Array;
}

export interface Shown {
  readonly screen: Screen;
  readonly stamp: Stamp;
  readonly files?: readonly Attachment[];
  readonly later?: Later;
}

/** Shows how slow work is going, where that can be done. */
export type Meanwhile = (shown: Shown) => void;

/** Work that begins once the answer has gone, and that no answer waits for. */
export interface Later {
  /** Resolves when there may be more to show. */
  work(): Promise<void>;
  /** The same message as it should now be, unless the game has moved on. */
  redraw(): Shown | undefined;
}

export type Reply =
  /**
   * A new public message. Once it is posted, tell `rememberPanel` its id. `pressed` first replaces the private message
   * from which the move was made.
   */
  | ({ readonly kind: 'panel'; readonly pressed?: Shown } & Shown)
  /** Replaces the message that was pressed, or that the form was opened from. Never the answer to a typed command. */
  | ({ readonly kind: 'edit' } & Shown)
  /** A new message that only the caller sees. */
  | ({ readonly kind: 'private' } & Shown)
  /**
   * Plain text, not yet escaped, that only the caller sees. `refused` marks bad input, which changed nothing. `retry`
   * opens the form that it came from again.
   */
  | { readonly kind: 'text'; readonly text: string; readonly refused: boolean; readonly retry?: Intent }
  /** The public message that `game board` keeps. Once it is posted, tell `rememberBoard` its id. */
  | ({ readonly kind: 'board' } & Shown)
  /** Never the answer to a submitted form. */
  | { readonly kind: 'form'; readonly form: Form; readonly stamp: Stamp }
  /** The interaction was delivered twice, and has been answered. Send nothing. */
  | { readonly kind: 'repeat' }
  /**
   * Slow work, such as reading a deck: defer, then await `finish` and show what it gives. What is `soon` done is
   * first awaited a little, since only then can it be an edit or a form.
   */
  | {
      readonly kind: 'slow';
      readonly private: boolean;
      readonly soon?: boolean;
      readonly finish: (meanwhile?: Meanwhile) => Promise<Reply>;
    };

export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** Where a press or a form came from. */
export interface Origin extends Stamp {
  /** The id of the message that holds the control, if there is one. */
  readonly message?: string;
  /** Only the caller sees that message. */
  readonly private?: boolean;
}
