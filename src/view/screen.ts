import type { Picture } from './pictures/picture.js';

export type OptionValue = string | number | boolean;

/** A `/horde` command with its options, such as `{ command: 'game hold', options: {} }`. */
export interface Invocation {
  readonly command: string;
  readonly options: Readonly<Record<string, OptionValue>>;
}

/** What a control does. Everything that changes a game is a command, so a press and a typed command share one path. */
export type Intent =
  /** `advances` marks End turn, Take, Resolve, answers and Undo: the first press wins, and a later one is stale. */
  | ({ readonly kind: 'run'; readonly advances?: boolean } & Invocation)
  /** Opens the form of this name. */
  | { readonly kind: 'form'; readonly form: string; readonly argument?: string }
  /** Shows a private page, such as Details. */
  | { readonly kind: 'page'; readonly page: string; readonly number?: number }
  /** Redraws the panel with another page of its select. */
  | { readonly kind: 'more'; readonly number: number }
  /** Takes the last move back and makes it again, asking for the ties that it broke by default. */
  | { readonly kind: 'change' };

export interface Button {
  readonly label: string;
  readonly intent: Intent;
  readonly style?: 'primary' | 'secondary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

export interface MenuItem {
  readonly label: string;
  readonly description?: string;
  readonly intent: Intent;
  /** Options as a person would type them, where the intent has a reference. */
  readonly typed?: Invocation['options'];
}

/** A button where there is room for one, and otherwise an item of a select, which may spell its label out `inFull`. */
export type Control = Button & MenuItem & { readonly inFull?: string };

export type Row =
  | { readonly kind: 'buttons'; readonly buttons: readonly Button[] }
  | { readonly kind: 'menu'; readonly placeholder: string; readonly items: readonly MenuItem[] };

/** One embed. `title`, `body` and field values are markdown in which users' text is already escaped. */
export interface Box {
  readonly title: string;
  readonly tone: 'players' | 'horde' | 'lethal' | 'question' | 'won' | 'lost' | 'plain';
  readonly body: string;
  readonly fields?: readonly { readonly name: string; readonly value: string }[];
  readonly footer?: string;
  /** The address of a card's picture: large under the text, or small in the corner. */
  readonly image?: string;
  readonly thumbnail?: string;
}

/** One message, already within Discord's limits. */
export interface Screen {
  readonly boxes: readonly Box[];
  readonly rows: readonly Row[];
  /** Follows the answer, if it can. `contents` is worked out only then. `description` is for screen readers. Two of one `name` on one message are the same. */
  readonly picture?: {
    readonly name: string;
    readonly description: string;
    readonly contents: () => Picture;
    /** It is not worth drawing once a newer one is wanted in its channel. */
    readonly fleeting?: boolean;
  };
}

/** A field's `name` is the option of the form's command that it fills. One left empty is left out. */
export type Field = {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly required: boolean;
} & (
  | { readonly kind: 'text'; readonly placeholder?: string; readonly value?: string; readonly long?: boolean }
  | {
      readonly kind: 'select';
      /** More than one may be picked, and they arrive with `;` between them. */
      readonly several?: boolean;
      readonly choices: readonly { readonly label: string; readonly value: string; readonly description?: string }[];
      readonly value?: string;
    }
);

/** One to five fields. Submitting runs `submit` with the fields added to its options, checked like any command. */
export interface Form {
  readonly title: string;
  readonly fields: readonly Field[];
  readonly submit: Invocation;
  readonly advances?: boolean;
}
