import type { Span } from '../../../text/tokens.ts';

export interface CodeSpan extends Span {
  code: string;
}

/** A text with a person's decisions on it. Codes are in the form that `parseCode` gives. */
export interface CodedCase {
  text: string;
  /** The confirmed codes. */
  codes: readonly string[];
  /** The words behind some or all of those codes, where known. */
  spans?: readonly CodeSpan[];
  /** Codes that were turned down. */
  rejected?: readonly string[];
  /** False while coding is under way, when only the codes confirmed or rejected say anything. */
  complete: boolean;
}
