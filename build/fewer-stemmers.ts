import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/text/languages.ts';

const STEMMER = /var ([a-z]+)Stemmer = function \(_SnowballStemmer\d*\).*?\}\(SnowballStemmer\);/gs;

/** snowball-stemmers is one file of 24 languages, which a bundler cannot tell apart. This keeps ours. */
export function fewerStemmers(): Plugin {
  const wanted = Object.values(LANGUAGES).map((name) => name.toLowerCase());
  return {
    name: 'fewer-stemmers',
    transform: {
      filter: { id: /snowball-stemmers\.js$/ },
      handler: (code) =>
        code.replaceAll(STEMMER, (whole, name: string) =>
          wanted.includes(name) ? whole : `var ${name}Stemmer;`,
        ),
    },
  };
}
