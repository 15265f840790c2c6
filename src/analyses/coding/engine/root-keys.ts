/** Keys that join the Greek and Latin words of medicine across their spellings and derivations. */
import type { Language } from '../../../text/languages.ts';
import { stemmerFor } from '../../../text/stems.ts';

type Rule = [pattern: RegExp, result: string];

interface Morphology {
  /** From a learned spelling to the language's own: staphylococcus, estafilococo. */
  spelling?: Rule[];
  /** What Snowball leaves on a stem: traumat-ic, anem-iz, sordomud-ez. */
  stemEnding?: RegExp;
  /** From a noun or its adjective to what they share: midriasis, midriática. */
  derivations: Rule[];
}

const MORPHOLOGIES: Partial<Record<Language, Morphology>> = {
  en: { derivations: [[/(?<=..o|.ia)(?:sis|tic)$/, 's']] },
  fr: { derivations: [[/(?<=...o)(?:se|tique)s?$/, 's']] },
  es: {
    spelling: [
      [/^s(?=[cpt])/, 'es'],
      [/ph/g, 'f'],
      [/ch(?=[lr])|k/g, 'c'],
      [/y/g, 'i'],
      [/(?<=[rt])h/g, ''],
      [/([bdfgmnpst])\1|(c)c(?![ei])/g, '$1$2'],
      [/(?<=.{4})u[sm]$/, 'o'],
    ],
    stemEnding: /(?<=.{4})(?:ic|os|ad|al|ar|at|acion|ion|ez|is|i)$/,
    derivations: [
      [/(?<=..o|.ia|.li)(?:sis|[st]ic[oa]s?)$/, 's'],
      [/(?<=tom)izad[oa]s?$/, ''],
      [/(?<=.{4})(?:ias?|e?ic[oa]s?|ismos?|icia)$/, ''],
    ],
  },
};

/** Shorter words that differ by a letter are mostly different words. */
const SHORTEST_RESPELT = 7;

const rewritten = (word: string, rules: Rule[]) =>
  rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), word);

/** Takes a folded word and its Snowball stem. The keys end in a hyphen, as stems do. */
export function rootKeysFor(language: Language): (form: string, stem: string) => string[] {
  const morphology = MORPHOLOGIES[language];
  if (!morphology) return () => [];
  const { spelling = [], stemEnding, derivations } = morphology;
  const stemOf = stemmerFor(language);
  const rootOf = (stem: string) => (stemEnding ? stem.replace(stemEnding, '') : stem);
  return (form, stem) => {
    const roots = [rootOf(stem)];
    const respelt = form.length < SHORTEST_RESPELT ? form : rewritten(form, spelling);
    if (respelt !== form) {
      const respeltStem = stemOf(respelt);
      roots.push(respeltStem, rootOf(respeltStem));
    }
    const base = rewritten(respelt, derivations);
    if (base !== respelt) roots.push(base);
    return roots.map((root) => `${root}-`);
  };
}
