/** How far the grammar gets into a line that is not run. */
export interface Stop {
  readonly before: string;
  /** Empty where every word is understood, and the engine cannot do what they say or they break off. */
  readonly word: string;
  readonly after: string;
}

export interface UnrunLine {
  readonly text: string;
  readonly stop: Stop;
  readonly drawback: boolean;
}
