/**
 * The stems that a Finnish word may have. Without a dictionary an ending cannot be told from a stem
 * that looks like one, so every reading is kept, and two words match when they share a reading. A
 * stem is the singular vowel stem in its strong grade, as it stands before the essive's -na:
 * hoito, lääkitykse, potilaa, naise. Nouns and adjectives are covered, and a few verb forms.
 */
import { rewrites } from './rewrites.ts';

/** A final `A` becomes a or ä by vowel harmony. */
function harmonise(stem: string): string {
  return stem.endsWith('A') ? stem.slice(0, -1) + (/[aou][^äöy]*$/.test(stem) ? 'a' : 'ä') : stem;
}

const withoutClitic = rewrites(['(...)(?:kin|kaan|kään)', '$1'], ['(...[nt]|...A)(?:hAn)', '$1']);

const withoutPossessive = rewrites(
  ['(..V)(?:ni|nsA|mme|nne)', '$1'],
  ['(..(?:[aäeouyö]|hi|ii))si', '$1'],
  ['(..(?:ss|st|ll|lt|[tnij])(A))\\2n', '$1'],
  ['(..[eouyö](A))\\2n', '$1'],
  ['(..(?:lle|kse))en', '$1'],
);

/** Consonant gradation undone before the last vowels: hoido → hoito, lääkee → lääkkee. */
const strongGrades = rewrites(
  ['([aeiouyäölrnm])([kpt])(V+)', '$1$2$2$3'],
  ['([aeiouyäöh])d(V+)', '$1t$2'],
  ['([lnr])\\1(V+)', '$1t$2'],
  ['ng(V+)', 'nk$1'],
  ['mm(V+)', 'mp$1'],
  ['([aeiouyäölr])v(V+)', '$1p$2'],
  ['([uy])v\\1', '$1k$1'],
  ['([lrh])j(ee?)', '$1k$2'],
  ['(V[lr]|Vh)([aäouyö]|ee|aa)', '$1k$2'],
  ['(V)([aäeouyö])', '$1k$2'],
  ['([ao])ja', '$1ika'],
);

const inEitherGrade = (stem: string) => [stem, ...strongGrades(stem)];

/** The vowel that the plural's i has replaced, changed or shortened. */
const singulars = rewrites(
  ['(C)i', '$1A'],
  ['(C)i', '$1e'],
  ['([aeiouyäölrn])si', '$1te'],
  ['(.[eouyö])i', '$1'],
  ['(V.*[^aeouyäö])[oö]i', '$1A'],
  ['(C)ei', '$1i'],
  ['([aäeiuy])i', '$1$1'],
  ['(t)öi', '$1yö'],
  ['^öi', 'yö'],
);

/** Nominatives that keep their grade. */
const nominatives = rewrites(
  ['nen', 'se'],
  ['(V)s', '$1kse'],
  ['([uy])s', '$1te'],
  ['(C)i', '$1e'],
  ['([aeiouyäölrn])si', '$1te'],
  ['(mie)s', '$1he'],
  ['(e[lnr])', '$1e'],
  ['([lnrs])[uy]t', '$1ee'],
  ['([uy])t', '$1e'],
  ['t([oö])n', 'tt$1mA'],
  ['(mp)i', '$1A'],
);

/** Nominatives in the weak grade, whose other forms are strong: lääke, potilas, puhelin. */
const weakNominatives = rewrites(
  ['(.[^i])e', '$1ee'],
  ['(C)([aäei])s', '$1$2$2'],
  ['(..[iu])n', '$1me'],
);

const ofNominative = (word: string) => [
  ...nominatives(word),
  ...weakNominatives(word).flatMap((stem) =>
    stem.endsWith('me')
      ? inEitherGrade(stem.slice(0, -2)).map((strong) => `${strong}me`)
      : inEitherGrade(stem),
  ),
];

const beforeWeakEnding = rewrites(['(.V)(?:n|t|ssA|stA|llA|ltA|lle|ksi|kse|ttA)', '$1']);

const pluralBeforeWeakEnding = rewrites(
  ['(.i)(?:ssA|stA|llA|ltA|lle|ksi|kse|ttA)', '$1'],
  ['(Vi)(?:tA|den|tten|hin)', '$1'],
);

const beforeStrongEnding = rewrites(
  ['(.V)nA', '$1'],
  ['(.[eiouyö])A', '$1'],
  ['(.C(A))\\2', '$1'],
  ['(VV)tA', '$1'],
  ['(.[^aeouyäö](V))\\2n', '$1'],
  ['(.e(A))\\2n', '$1'],
  ['(V(V))h\\2n', '$1'],
  ['((V)\\2)seen', '$1'],
  ['(.Ci)en', '$1'],
  // Partitives and genitives on a consonant stem: naista, kielten, vuotta, lasta.
  ['(V[lnrsh])(?:tA|ten)', '$1e'],
  ['(VVt)tA', '$1e'],
  ['(.Ce)ttA', '$1'],
  ['(la)s(?:ta|ten)', '$1pse'],
  // Verbs: viivästynyt, viivästyneet, viivästyi, viivästyivät, viivästyy.
  ['(...V)(?:n[uy]t|neet)', '$1'],
  ['(...[ouyö])i(?:vAt)?', '$1'],
  ['(..C([ouyö]))\\2', '$1'],
);

const pluralBeforeStrongEnding = rewrites(
  ['(.i)(?:nA|ne|A|en)', '$1'],
  ['(.V)j(?:A|en)', '$1i'],
  ['(.Ci)in', '$1'],
  ['(Vi)(?:siin|hin)', '$1'],
  ['(.[eouyö]i)n', '$1'],
);

const nominativeBeforeEnding = rewrites(['(.V[snt])(?:tA|ten)', '$1'], ['(.e)ttA', '$1']);

function ofCaseForm(word: string): string[] {
  return [
    ...beforeWeakEnding(word).flatMap(inEitherGrade),
    ...pluralBeforeWeakEnding(word).flatMap(singulars).map(harmonise).flatMap(inEitherGrade),
    ...beforeStrongEnding(word),
    ...pluralBeforeStrongEnding(word).flatMap(singulars),
    ...nominativeBeforeEnding(word).flatMap(ofNominative),
  ];
}

/** A possessive suffix swallows the final n of the illative and of the genitive plural. */
function ofPossessed(word: string): string[] {
  const hadN = /(?:([aeiouyäö])h?\1|[ijdt]e)$/.test(word);
  return [word, ...ofCaseForm(word), ...(hadN ? ofCaseForm(`${word}n`) : [])];
}

/** Takes a folded word, which is always among its own stems. */
export function finnishStems(word: string): string[] {
  const stems = [word, ...withoutClitic(word)].flatMap((form) => [
    form,
    ...ofNominative(form),
    ...ofCaseForm(form),
    ...withoutPossessive(form).flatMap(ofPossessed),
  ]);
  return stems.map(harmonise);
}
