import type { Span } from '../../text/tokens.ts';

export interface GroupedSpan extends Span {
  /** A group's id, or null for a phrase that has none yet. */
  group: string | null;
}

/** A text with what a rater has decided about it. A list of phrases is a text that is tagged throughout. */
export interface TaggedDocument {
  text: string;
  tags: readonly GroupedSpan[];
  /** Suggestions that were turned down. */
  rejected?: readonly Span[];
  /** Whether all of it has been read. If not, only the sentences that hold a tag count as read. */
  complete?: boolean;
}

export interface Suggestion extends GroupedSpan {
  /** From 0 to 1. */
  confidence: number;
  /** Whether the phrase has been tagged before, in any inflection. */
  known: boolean;
}

/** A span in its text. */
export interface Mention extends Span {
  text: string;
}
