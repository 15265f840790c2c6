/** What one tagged document teaches: labels for its tokens, and which known phrases were passed over. */
import { longestMatches } from '../../text/phrase-matcher.ts';
import { ANY_LABEL, OUTSIDE } from './crf.ts';
import { evidenceOn, type Occurrence } from './phrase-memory.ts';
import { coverage, stretchOf, touches, type Reading, type Stretch } from './reading.ts';
import type { TaggedDocument } from './tagged-document.ts';
import { placeIn } from './token-features.ts';

export interface Lesson {
  /** The labels that each token may have. */
  allowed: Uint8Array;
  /** The sentences of which something is known. */
  sentences: Stretch[];
  passed: Occurrence[];
}

/** A list of phrases says what phrases look like, but not how they stand out from other text. */
export function isPhraseList({ text, tags }: TaggedDocument): boolean {
  let position = 0;
  const hasWord = (end?: number) => /[\p{L}\p{N}]/u.test(text.slice(position, end));
  for (const { start, end } of tags.toSorted((a, b) => a.start - b.start)) {
    if (hasWord(start)) return false;
    position = Math.max(position, end);
  }
  return !hasWord();
}

/**
 * In an unfinished document a known phrase with no tag may be a suggestion that still awaits its
 * answer, so it teaches nothing. Of overlapping tags, the first and longest is learned.
 */
export function lessonOf(
  tagged: TaggedDocument,
  reading: Reading,
  occurrences: Occurrence[],
): Lesson {
  const { tags, rejected = [], complete = false } = tagged;
  const inTag = coverage(reading, tags);
  const allowed = new Uint8Array(inTag.length).fill(ANY_LABEL);
  const leaveOut = ({ from, to }: Stretch) => allowed.fill(1 << OUTSIDE, from, to);
  const untagged = occurrences.filter((occurrence) => !touches(inTag, occurrence));

  reading.sentences.filter((sentence) => complete || touches(inTag, sentence)).forEach(leaveOut);
  if (!complete) {
    for (const { from, to, wordings } of untagged)
      if (evidenceOn(wordings).tagged > 0) allowed.fill(ANY_LABEL, from, to);
  }
  for (const span of rejected) leaveOut(stretchOf(reading, span));

  const opensSentence = new Uint8Array(inTag.length);
  for (const { from } of reading.sentences) opensSentence[from] = 1;
  inTag.forEach((isTagged, token) => isTagged && (allowed[token] = ANY_LABEL));
  let previousEnd = 0;
  for (const tag of longestMatches(tags)) {
    const stretch = stretchOf(reading, tag);
    const { from, to } = stretch;
    if (from < previousEnd || touches(opensSentence, { from: from + 1, to })) continue;
    for (let token = from; token < to; token++) allowed[token] = 1 << placeIn(stretch, token);
    previousEnd = to;
  }
  return {
    allowed,
    sentences: reading.sentences.filter(({ from, to }) =>
      allowed.subarray(from, to).some((labels) => labels !== ANY_LABEL),
    ),
    passed: complete ? untagged : [],
  };
}
