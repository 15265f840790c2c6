/**
 * Negation by cue and scope, in the manner of NegEx: a cue reaches a few words forward or back, through
 * a list but not out of its clause. Only the surroundings of a span are read, so the length of the
 * text costs nothing.
 */
import type { Language } from './languages.ts';
import { NEGATION_CUES, type Cues } from './negation-cues.ts';
import { remembered } from './remembered.ts';
import { fold, tokenise, type Span } from './tokens.ts';

const WINDOW = 200;
/** The most words between a cue and a phrase, or between the items of a negated list. */
const REACH = 5;
/** The most words in an item of a list that a comma continues. */
const LIST_ITEM = 3;

/** Finds a cue among words that are each followed by a space. */
const anyOf = (cues: string) => `(?<=^| )(?:${cues.replaceAll(', ', '|')}) `;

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
  };
});

/** Folded words and marks, each followed by a space. ¶ stands for a line break that ends a clause. */
function spaced(text: string): string {
  const marked = fold(
    text.replaceAll(/\n\s*(?=[\p{Lu}\n•*–-]|$)|(?<=\n[^\n]{0,50})\n|(?<=^[^\n]{0,50})\n/gu, ' ¶ '),
  )
    .replaceAll(/n['’]t\b/g, ' not')
    .replaceAll(/(?<=\d)[.,](?=\d)|(?<=\p{L})['’-](?=\p{L})/gu, ' ');
  return tokenise(marked)
    .map(({ start, end }) => `${marked.slice(start, end)} `)
    .join('');
}

const wordsIn = (words: string) => words.split(' ').length - 1;

/**
 * Whether the text denies the phrase at `span`: "no suicidal thoughts", "itsetuhoisuutta ei todettu".
 * A span that opens with its own cue is negated too.
 */
export function isNegated(text: string, { start, end }: Span, language: Language): boolean {
  const { before, opening, after, misleading, boundary, joiner } = patternsFor(language);
  const read = (from: number, to: number) =>
    spaced(text.slice(Math.max(0, from), to)).replaceAll(misleading, '~ ');

  if (opening.test(read(start, Math.min(end, start + WINDOW)))) return true;
  if (after.test(read(end, end + WINDOW).split(boundary)[0])) return true;

  // The word that the window cuts must not pass for a cue.
  const clause = `${start > WINDOW ? '~' : ''}${read(start - WINDOW, start)}`
    .split(boundary)
    .at(-1)!;
  const afterCues = clause.split(before);
  if (afterCues.length === 1) return false;
  const [first, ...others] = afterCues.at(-1)!.split(joiner).map(wordsIn);
  const isAnswer = first === 0 && others.length > 0;
  return !isAnswer && first <= REACH && others.every((words) => words <= LIST_ITEM);
}
