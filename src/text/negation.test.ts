import { expect, test } from 'vitest';
import { isNegated, mayNegate } from './negation.ts';

/** The phrase stands in square brackets. */
function negated(language, marked) {
  const span = { start: marked.indexOf('['), end: marked.indexOf(']') - 1 };
  return isNegated(marked.replaceAll(/[[\]]/g, ''), span, language);
}

test.each([
  ['en', 'No [suicidal thoughts].'],
  ['en', 'She has [no suicidal thoughts].'],
  ['en', 'He denies any history of [self-harm].'],
  ['en', 'No fever, weight loss, low mood or [insomnia].'],
  ['en', 'No fever, cough, and [insomnia].'],
  ['en', 'No fever, or [insomnia].'],
  ['en', 'He didn’t report [hallucinations].'],
  ['en', '[Psychosis] was ruled out.'],
  ['en', '[Delusions] were not observed.'],
  ['en', '[Suicidal thoughts]: none.'],
  ['en', 'At the interview on the second day of the stay there was no\nsign of [psychosis].'],
  ['fi', 'Ei [itsetuhoisuutta].'],
  ['fi', 'Potilaalla ei ole ollut [harhoja].'],
  ['fi', 'Ei harhoja eikä [itsetuhoisuutta].'],
  ['fi', '[Itsetuhoisuutta] ei todettu.'],
  ['fi', '[Itsetuhoisuutta] ei ole.'],
  ['fi', '[Itsetuhoisuutta] ei ollut, mutta ahdistusta oli.'],
  ['fi', 'Kiista\u0308a\u0308 [päihteiden käytön].'],
  ['sv', 'Inga [självmordstankar].'],
  ['sv', 'Utskriven utan [uppföljning].'],
  ['sv', '[Suicidtankar] förnekas.'],
  ['da', 'Ingen tegn på [psykose].'],
  ['da', '[Selvmordstanker] benægtes.'],
  ['fr', 'Pas d’[idées suicidaires].'],
  ['fr', "Il n'a plus d'[hallucinations]."],
  ['es', 'Sin fiebre ni [ideación suicida].'],
  ['es', 'Se descartó [psicosis].'],
])('%s: %s is negated', (language, marked) => {
  expect(negated(language, marked)).toBe(true);
  expect(mayNegate(marked.replaceAll(/[[\]]/g, ''), language)).toBe(true);
});

test.each([
  ['en', 'Reports [suicidal thoughts].'],
  ['en', 'No fever. [Insomnia] persists.'],
  ['en', 'No fever but [insomnia].'],
  ['en', 'Diabetes without complications, and [hypertension].'],
  ['fi', 'Diabetes ilman komplikaatioita, ja [verenpainetauti].'],
  ['en', 'No fever, and she reports [insomnia].'],
  ['en', 'No, [insomnia] persists.'],
  ['en', 'Not only [insomnia].'],
  ['en', '[Psychosis] cannot be ruled out.'],
  ['en', '[Psychosis] was not ruled out.'],
  ['en', 'We cannot rule out [psychosis].'],
  ['en', '[Insomnia] and no fever.'],
  ['en', '[Insomnia], psychosis was ruled out.'],
  ['en', 'no fever\n[insomnia]'],
  ['en', 'Fever: no\n[Insomnia]: yes'],
  ['en', 'Nobody noted the [insomnia].'],
  ['en', 'No bed could be found in the whole district for the man with [psychosis].'],
  ['fi', 'Ei harhoja, mutta [ahdistusta].'],
  ['fi', 'Ei harhoja vaan [ahdistusta].'],
  ['fi', '[Lääkitys] ei ollut riittävä.'],
  ['fi', '[Psykoosia] ei voida sulkea pois.'],
  ['fi', 'Ei harhoja, potilas on [ahdistunut].'],
  ['sv', 'Inte psykos utan [ångest].'],
  ['da', 'Ingen psykose, men [angst].'],
  ['fr', 'Pas de fièvre mais une [insomnie].'],
  ['es', 'No se puede descartar [psicosis].'],
  ['es', 'Sin embargo, [insomnio].'],
])('%s: %s is not negated', (language, marked) => {
  expect(negated(language, marked)).toBe(false);
});

test('a text with no cue is passed at a glance', () => {
  expect(mayNegate('Nobody noted the insomnia.', 'en')).toBe(false);
});

test('a word cut by the edge of the surroundings is no cue', () => {
  for (let gap = 190; gap < 205; gap++)
    expect(negated('en', `piano${' '.repeat(gap)}[lessons]`)).toBe(false);
});
