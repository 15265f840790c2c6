import { stem as stemEnglish } from 'porter2';
import { newStemmer } from 'snowball-stemmers';
import { LANGUAGES, type Language } from './languages.ts';

/** The Snowball stemmer of a language, for folded words. It remembers the words it has seen. */
export function stemmerFor(language: Language): (word: string) => string {
  // porter2 gives Snowball's English stems several times faster.
  const stemmer =
    language === 'en' ? { stem: stemEnglish } : newStemmer(LANGUAGES[language].toLowerCase());
  const stems = new Map<string, string>();
  return (word) => {
    let stem = stems.get(word);
    if (stem === undefined) stems.set(word, (stem = stemmer.stem(word) || word));
    return stem;
  };
}
