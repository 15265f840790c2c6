/**
 * Negation by cue and scope, in the manner of NegEx: a cue reaches a few words forward or back, through
 * a list but not out of its clause. Only the surroundings of a span are read, so the length of the
 * text costs nothing.
 */
import type { Language } from './languages.ts';
import { NEGATION_CUES, type Cues } from './negation-cues.ts';
import { remembered } from './remembered.ts';
import { fold, scanTokens, type Span } from './tokens.ts';

/** How many characters are read before a span, and after it. */
const WINDOW = 200;
const NEAR = 80;
/** The most words between a cue and a phrase, or between the items of a negated list. */
const REACH = 5;
/** The most words in an item of a list that a comma continues. */
const LIST_ITEM = 3;

/** Finds a cue among words that are each followed by a space. */
const anyOf = (cues: string) => `(?<![^ ])(?:${cues.replaceAll(', ', '|')}) `;

/** Cues as they may stand in running text, whatever follows them. */
const loosened = (cues: string) =>
  cues
    .replaceAll(', ', '|')
    .replaceAll(/\(\?[=!][^)]*\)/g, '')
    .replaceAll(' ', '\\W+');

const patternsFor = remembered((language: Language) => {
  const cues: Cues = NEGATION_CUES[language];
  return {
    before: new RegExp(anyOf(cues.before), 'gu'),
    opening: new RegExp(`^${anyOf(cues.before)}.`, 'u'),
    after: new RegExp(
      `^(?:(?:[^ ,]+ ){0,2}${anyOf(cues.after)}|: ${anyOf(cues.answers)}(?:$|,))`,
      'u',
    ),
    misleading: new RegExp(anyOf(cues.misleading), 'gu'),
    boundary: new RegExp(anyOf(`[.!?;¶()], ${cues.boundaries}`), 'u'),
    joiner: new RegExp(anyOf(`,, ${cues.joiners}`), 'u'),
    // A list of two takes no comma, so in "without fever, and asthma" the denial has ended.
    aside: new RegExp(`^[^,]*, ${cues.joiners.split(', ')[0]} `, 'u'),
    anywhere: new RegExp(
      `(?<![a-z])(?:${loosened(cues.before)}|${loosened(cues.after)})(?![a-z])|:\\s*(?:${loosened(cues.answers)})|n['’]t`,
    ),
  };
});

type Patterns = ReturnType<typeof patternsFor>;

/** A line ends its clause unless it is long and the next runs on from it, as in wrapped text. */
const CLOSING_BREAK = /\n(?:\s*(?=[\p{Lu}\n•*–-]|$)|(?<=(?:^|\n)[^\n]{0,50}\n))/gu;

/** Folded words and marks, each followed by a space. ¶ stands for a line break that ends a clause. */
function spaced(text: string): string {
  const marked = fold(text.replaceAll(CLOSING_BREAK, ' ¶ '))
    .replaceAll(/n['’]t\b/g, ' not')
    .replaceAll(/[.,](?<=\d.)(?=\d)|['’-](?<=\S.)(?=\S)/g, ' ');
  let words = '';
  scanTokens(marked, (start, end) => (words += `${marked.slice(start, end)} `));
  return words;
}

const wordsIn = (words: string) => words.split(' ').length - 1;

function isDeniedBefore(text: string, start: number, patterns: Patterns): boolean {
  // The word that the window cuts must not pass for a cue.
  const preceding = start > WINDOW ? `x${text.slice(start - WINDOW, start)}` : text.slice(0, start);
  const sentence = preceding.slice(preceding.lastIndexOf('. ') + 1);
  const words = spaced(sentence).replaceAll(patterns.misleading, '~ ');
  if (words.search(patterns.before) < 0) return false;
  const afterCues = words.split(patterns.boundary).at(-1)!.split(patterns.before);
  if (afterCues.length === 1 || patterns.aside.test(afterCues.at(-1)!)) return false;
  const [first, ...others] = afterCues.at(-1)!.split(patterns.joiner).map(wordsIn);
  const isAnswer = first === 0 && others.length > 0;
  return !isAnswer && first <= REACH && others.every((length) => length <= LIST_ITEM);
}

/**
 * Whether the text denies the phrase at `span`: "no suicidal thoughts", "itsetuhoisuutta ei todettu".
 * A span that opens with its own cue is negated too.
 */
export function isNegated(text: string, { start, end }: Span, language: Language): boolean {
  const patterns = patternsFor(language);
  const read = (from: number, to: number) =>
    spaced(text.slice(from, to)).replaceAll(patterns.misleading, '~ ');
  return (
    patterns.opening.test(read(start, Math.min(end, start + NEAR))) ||
    patterns.after.test(read(end, end + NEAR).split(patterns.boundary, 1)[0]) ||
    isDeniedBefore(text, start, patterns)
  );
}

/** A quick first look: when this is false, `isNegated` is false for everything in the text. */
export function mayNegate(text: string, language: Language): boolean {
  return patternsFor(language).anywhere.test(fold(text));
}
