import { functionWordsOf } from '../../text/function-words.ts';
import { LANGUAGE_CODES, type Language } from '../../text/languages.ts';
import { fold } from '../../text/tokens.ts';

const TEXTS_READ = 300;
const LENGTH_READ = 1000;
/** Finnish has few function words, and bare phrases have none, but its doubled vowels and endings show. */
const FINNISH_FORM = /ää|yy|ii|uu|ss[aä]$|ll[aä]$|inen$|[^r]ys$/;

/** The language whose function words are commonest in the first texts; English when none shows. */
export function guessLanguage(texts: readonly (string | null)[]): Language {
  const sample = texts.slice(0, TEXTS_READ).map((text) => text?.slice(0, LENGTH_READ));
  const words = fold(sample.join(' ')).match(/\p{L}{2,}/gu) ?? [];
  const scores = LANGUAGE_CODES.map((language) => {
    const known = functionWordsOf(language);
    return words.filter((word) => known.has(word) || (language === 'fi' && FINNISH_FORM.test(word)))
      .length;
  });
  return LANGUAGE_CODES[scores.indexOf(Math.max(...scores))];
}
