/** Keys by which inflected forms of one word find each other: two words match when they share one. */
import { finnishStems } from './finnish-stems.ts';
import type { Language } from './languages.ts';
import { remembered } from './remembered.ts';
import { rewrites } from './rewrites.ts';
import { stemmerFor } from './stems.ts';
import { fold } from './tokens.ts';

type Stems = (word: string) => string[];

/** Looks up the base of irregular forms, given as `base form form, base form`. */
function irregular(families: string): Stems {
  const bases = new Map<string, string[]>();
  for (const family of families.split(', ')) {
    const [base, ...forms] = family.split(' ');
    for (const form of forms) bases.set(form, [base]);
  }
  return (word) => bases.get(word) ?? [];
}

// Snowball's English also joins derivations, such as "general" and "generation".
const english = [
  rewrites(
    ['(..[^s])s', '$1'],
    ['(.(?:[sxzo]|[cs]h))es', '$1'],
    ['(.C)ie[sd]', '$1y'],
    ['(..)ses', '$1sis'],
    ['(...)ae', '$1a'],
    ['(...C)i', '$1us'],
    ['(.(?:l|i|ea))ves', '$1f'],
    ['(VC*C|VC*[wy])(?<=...)(?<!^C*V[^wxy])(?:ed|ing)', '$1'],
    ['(V.*[^e])(?:ed|ing)', '$1e'],
    ['(V(C))\\2(?:ed|ing)', '$1'],
  ),
  irregular(
    'child children, woman women, man men, foot feet, tooth teeth, fall fell fallen, feel felt, ' +
      'give gave given, take took taken, break broke broken, bleed bled, lose lost, make made, ' +
      'think thought, sleep slept, forget forgot forgotten, bite bitten, hold held, keep kept, ' +
      'send sent, tell told, find found, write wrote written, withdraw withdrew withdrawn',
  ),
];

const swedish = [
  rewrites(
    ['(...)(?:e[nt]|[aeo]r(?:na)?|ena|a|t)s?', '$1'],
    ['(..[aeo])(?:n|t|r|rna|na|d|de|ts)s?', '$1'],
    ['(...)or(?:na)?s?', '$1a'],
    ['(...)ar(?:na)?s?', '$1e'],
    ['(...ar)nas?', '$1e'],
    ['(..C)([lnr])(?:e[nt]|[ae]r(?:na)?|a)s?', '$1e$2'],
    ['(.Vm)m(?:e[nt]|ar(?:na)?)s?', '$1'],
    ['(..[^s])s', '$1'],
  ),
  irregular('hand händer händerna, fot fötter fötterna, tand tänder tänderna, natt nätter'),
];

const danish = [
  rewrites(
    ['(...)(?:e[nt]?|er(?:ne)?|ene|t)s?', '$1'],
    ['(..e)(?:n|t|r|rne|de)s?', '$1'],
    ['(V(C))\\2(?:e[nt]?|er(?:ne)?|ene)s?', '$1'],
    ['(..C)([lnr])(?:e[nt]?|er(?:ne)?)s?', '$1e$2'],
    ['(.V(C))([lnr])(?:e[nt]?|er(?:ne)?)s?', '$1$2e$3'],
    ['(..[^s])s', '$1'],
  ),
  irregular('barn børn børnene, hånd hænder hænderne, fod fødder fødderne, tand tænder tænderne'),
];

const french = rewrites(['(...)[sx]', '$1'], ['(..)aux', '$1al'], ['(..[eiult])es?', '$1']);
const spanish = rewrites(['(..V)s', '$1'], ['(..[dlnrjy])es', '$1'], ['(.V)ces', '$1z']);

/** People leave accents out in French and Spanish; ñ stays a letter of its own. */
export function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replaceAll(/[\u0300-\u0302\u0308\u0327]/g, '')
    .replaceAll('œ', 'oe');
}

function romance(language: Language, inflections: Stems): Stems {
  const stem = stemmerFor(language);
  return (word) => {
    const plain = withoutAccents(word);
    return [plain, ...inflections(plain), `${withoutAccents(stem(word))}-`];
  };
}

const anyOf =
  (sources: Stems[]): Stems =>
  (word) =>
    sources.flatMap((source) => source(word));

const STEMS: Record<Language, () => Stems> = {
  en: () => anyOf(english),
  fi: () => finnishStems,
  sv: () => anyOf(swedish),
  da: () => anyOf(danish),
  fr: () => romance('fr', french),
  es: () => romance('es', spanish),
};

/** Longer runs of letters are no words, and have only themselves as a key. */
const LONGEST_WORD = 60;

/** The keys of a word as it stands in a text. The first is the folded word itself. */
export const wordKeysFor = remembered((language: Language) => {
  const stems = STEMS[language]();
  return remembered((word: string): readonly string[] => {
    const folded = fold(word);
    return folded.length > LONGEST_WORD ? [folded] : [...new Set([folded, ...stems(folded)])];
  });
});
