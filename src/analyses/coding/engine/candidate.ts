import type { Span } from '../../../text/tokens.ts';

export const RANKINGS = ['logistic', 'linear', 'sum'] as const;

/** `sum` and `linear` are the paper's; `logistic` adds what is learned about each term. */
export type Ranking = (typeof RANKINGS)[number];

/** The paper's measures of a term against a line or sentence. */
export interface Measures {
  /** The share of the term's words that were found. */
  share: number;
  /** 1 when the term stands in the text word for word. */
  exact: number;
  /** The term's length over the length of the stretch from its first to its last matched word. */
  closeness: number;
  /** The sum of 1/position of the matched words in the line. */
  position: number;
  /** The share of the top ten candidates whose codes have the same first letter. */
  chapter: number;
}

export interface Candidate {
  code: string;
  /** From 0 to 1. It orders candidates, and is no measured chance. */
  score: number;
  /** Whether the code would be given with nobody to ask. */
  decided: boolean;
  /** Whether the text denies its best mention. */
  negated: boolean;
  /** The term that matched best, and where it came from. */
  term: string;
  source: 'dictionary' | 'learned';
  /** The words that matched it, in order. Neighbours are joined into one span. */
  spans: Span[];
  measures: Measures;
}
