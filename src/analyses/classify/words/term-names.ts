/** What a term is called on screen, and the way back from that name to places in a text. */
import type { Language } from '../../../text/languages.ts';
import { stemmerFor } from '../../../text/stems.ts';
import { fold, foldPhrase, tokenise, type Span } from '../../../text/tokens.ts';
import { letterRuns, type TermKind } from './term-counts.ts';

const DESCRIBED = /^(?:opening word “(.+)”|letters “(.+)” as in \S+)$/su;

/** For each key that `keysOf` gives, the first of `forms` to give it. */
function firstForms(forms: string[], keysOf: (index: number) => string[]): Map<string, string> {
  const formOf = new Map<string, string>();
  forms.forEach((form, index) => {
    for (const key of keysOf(index)) if (!formOf.has(key)) formOf.set(key, form);
  });
  return formOf;
}

/**
 * Names terms by the first of `forms` that fits: `fell`, `fell down`, `opening word “the”` or
 * `letters “lää…” as in lääkitys`. `stems` are those of the forms.
 */
export function termNamer(
  forms: string[],
  stems: string[],
): (kind: TermKind, key: string) => string {
  const ofStem = firstForms(forms, (index) => [stems[index]]);
  let ofRun: Map<string, string> | undefined;
  return (kind, key) => {
    if (kind === 'letters') {
      ofRun ??= firstForms(forms, (index) => letterRuns(forms[index]));
      return `letters “${`…${key}…`.replace(/^… | …$/g, '')}” as in ${ofRun.get(key)}`;
    }
    if (key.startsWith(' ')) return `opening word “${ofStem.get(key.slice(1))}”`;
    return key
      .split(' ')
      .map((stem) => ofStem.get(stem))
      .join(' ');
  };
}

type WordTest = (form: string, stem: string) => boolean;

/** What each of a named term's words must be, in order. */
function parseName(
  name: string,
  stemOf: (word: string) => string,
): { tests: WordTest[]; isOpening: boolean } {
  const [, opening, letters] = DESCRIBED.exec(name) ?? [];
  if (letters) {
    const run = ` ${letters} `.replace(/^ …|… $/g, '');
    return { tests: [(form) => ` ${form} `.includes(run)], isOpening: false };
  }
  const stems = foldPhrase(opening ?? name)
    .split(' ')
    .map(stemOf);
  return {
    tests: stems.map((wanted) => (_, stem) => stem === wanted),
    isOpening: Boolean(opening),
  };
}

/** Whether a word takes part in any of the named terms. */
export function namedForms(names: string[], language: Language): WordTest {
  const stemOf = stemmerFor(language);
  const tests = names.flatMap((name) => parseName(name, stemOf).tests);
  return (form, stem) => tests.some((test) => test(form, stem));
}

/**
 * Reads a text once, and returns a function that gives the spans which produce the `words` feature of a
 * given name. A run of letters gives the whole words that hold it.
 */
export function featureSpans(text: string, language: Language): (name: string) => Span[] {
  const stemOf = stemmerFor(language);
  const tokens = tokenise(text);
  const forms = tokens.map(({ start, end }) => fold(text.slice(start, end)));
  const stems = forms.map(stemOf);
  return (name) => {
    const { tests, isOpening } = parseName(name, stemOf);
    const matches = (first: number) =>
      first + tests.length <= tokens.length &&
      tests.every((test, at) => test(forms[first + at], stems[first + at]));
    return tokens
      .slice(0, isOpening ? 1 : undefined)
      .flatMap(({ start }, first) =>
        matches(first) ? [{ start, end: tokens[first + tests.length - 1].end }] : [],
      );
  };
}
