/** What a term is called on screen, and the way back from that name to places in a text. */
import type { Language } from '../../../text/languages.ts';
import { stemmerFor } from '../../../text/stems.ts';
import { fold, tokenise, type Span } from '../../../text/tokens.ts';
import { letterRuns, type TermKind } from './term-counts.ts';

/** `fell`, `fell down`, `opening word “the”` or `letters “lääk…”`. `formOf` makes a stem readable. */
export function termName(kind: TermKind, key: string, formOf: (stem: string) => string): string {
  if (kind === 'letters') return `letters “${`…${key}…`.replace(/^… /, '').replace(/ …$/, '')}”`;
  if (key.startsWith(' ')) return `opening word “${formOf(key.slice(1))}”`;
  return key.split(' ').map(formOf).join(' ');
}

/**
 * Reads a text once, and returns a function that gives the spans which produce the `words` feature of a
 * given name. A run of letters gives the whole words that hold it.
 */
export function featureSpans(text: string, language: Language): (name: string) => Span[] {
  const stem = stemmerFor(language);
  const tokens = tokenise(text).map(({ start, end }) => {
    const form = fold(text.slice(start, end));
    return { start, end, form, stem: stem(form) };
  });
  return (name) => {
    const [, kind, inner = name] = /^(letters|opening word) “(.+)”$/su.exec(name) ?? [];
    const stems = inner.split(' ').map(stem);
    const isStart = ({ form }: { form: string }, first: number) =>
      kind === 'letters'
        ? letterRuns(form).some((run) => termName(kind, run, String) === name)
        : (!kind || first === 0) && stems.every((word, at) => tokens[first + at]?.stem === word);
    return tokens.flatMap((token, first) =>
      isStart(token, first)
        ? [{ start: token.start, end: tokens[first + stems.length - 1].end }]
        : [],
    );
  };
}
