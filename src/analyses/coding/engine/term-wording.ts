/** How each language's edition of ICD-10 words the parts of a term that a clinician would not write. */
import type { Language } from '../../../text/languages.ts';
import { remembered } from '../../../text/remembered.ts';

/** The first opens a clause such as "without complications". */
export const DENIALS: Record<Language, string[]> = {
  en: ['without', 'no', 'not', 'non'],
  fi: ['ilman', 'ei'],
  sv: ['utan', 'ej', 'icke', 'inte'],
  da: ['uden', 'ikke', 'ej'],
  fr: ['sans', 'non', 'pas'],
  es: ['sin', 'no'],
};

const VAGUE: Record<Language, string> = {
  en: '(?:of |site |part )?unspecified(?: site| part| side| eye| ear| type| organism| trimester)?|nos|nec|(?:site )?not (?:otherwise |elsewhere )?(?:specified|classified)',
  fi: '(?:tarkemmin )?määrittämä\\p{L}+|määrittelemä\\p{L}+|muualla luokittamat\\p{L}+|nas',
  sv: 'ospecificera\\p{L}+|uns|(?:som )?ej klassificera\\p{L}+ (?:annorstädes|på annan plats)',
  da: 'uspecificere\\p{L}+|uns|ika|ikke (?:nærmere )?specificeret|ikke klassificeret andetsteds',
  fr: 'sai|nca|(?:siège )?non précisée?s?|non classée?s? ailleurs',
  es: 'neom|ncoc|sai|(?:(?:de )?(?:sitio|localización) )?no especificad[ao]s?|no clasificad[ao]s? (?:en otra parte|bajo otro concepto)',
};

/** Matches brackets and "unspecified", and as its one group a clause that opens with "without". */
export const optionalPartsFor = remembered(
  (language: Language) =>
    new RegExp(
      `\\([^()]*\\)|\\[[^[\\]]*\\]|\\b(?:${VAGUE[language]}|(${DENIALS[language][0]} [^,]+))(?!\\p{L})`,
      'giu',
    ),
);
