import type { Language } from './languages.ts';

/** Each is a list of patterns over folded words, parted by commas. An apostrophe reads as a space. */
export interface Cues {
  /** They deny what follows. */
  before: string;
  /** They deny what went before. */
  after: string;
  /** They deny a heading: "Suicidal thoughts: none". */
  answers: string;
  /** They hold a cue but deny nothing. */
  misleading: string;
  /** They open a new clause. */
  boundaries: string;
  /** They continue a list. The first is the word for "and". */
  joiners: string;
}

export const NEGATION_CUES: Record<Language, Cues> = {
  en: {
    before:
      'no, not, never, without, neither, nor, cannot, den(?:y|ies|ied|ying), negative for, free of, absence of',
    after:
      '(?:was|were|is|are|been) (?:denied|absent|excluded|ruled out|negative), ruled out, (?:not|never) (?:been )?(?:present|found|seen|observed|noted|reported|detected|evident|identified)',
    answers: 'no, none, denied, denies, absent, negative, nil',
    misleading:
      'not (?:only|all|always), no effect on, no doubt, without doubt, no (?:change|improvement|increase|decrease) in, (?:not|cannot) (?:be |been )?(?:ruled? out|excluded?), whether or not, not (?:help|relieve|prevent|stop)',
    boundaries:
      'but, however, although, though, yet, except, apart from, because, despite, due to, which, who, when, while, until, after, so, then, still, only, caused, led to, (?:,|and) (?:he|she|they|the|is|was|has|had|reports|reported|feels|felt)',
    joiners: 'and, or',
  },
  fi: {
    before:
      'ei, en, emme, eivät, eikä, eivätkä, enkä, ettei, eivätkö, etteivät, muttei, ilman, kiist(?:ää|i|änyt), kiel(?:tää|si|tänyt)',
    after:
      '(?:ei|eivät) (?:ole |ollut |olleet )?(?:todettu|todeta|havaittu|havaita|esiinny|esiintynyt|ilmene|ilmennyt|(?:tule|tullut) (?:esiin|esille|ilmi)), ei (?:ole ollut|ole|ollut)(?= $| ,), (?:kiistää|kiisti|kieltää|kielsi)(?= $| ,), poissuljettu, poissuljettiin, suljettiin pois, suljettu pois',
    answers: 'ei, ei ole, kiistää, kieltää, negatiivinen',
    misleading:
      'ei (?:vain|ainoastaan|pelkästään), ilman muuta, ei (?:voida|voi|voitu) (?:sulkea pois|poissulkea), ei (?:ole )?poissuljettu, ei muutosta',
    boundaries:
      'mutta, vaan, vaikka, koska, kun, kunnes, joten, joka, jotka, mikä, jolloin, paitsi, sen sijaan, vain, ja (?:hän|potilas|potilaalla), (?<!(?:ei|eikä) )(?:on|oli)',
    joiners: 'ja, tai, sekä',
  },
  sv: {
    before:
      'inte, ej, icke, ingen, inget, inga, aldrig, utan, varken, (?:för)?neka(?:r|de|t), fri från, avsaknad av',
    after:
      '(?:för)?neka(?:s|des), saknas, saknades, uteslöts, uteslut(?:en|et|na|its), (?:föreligger|förelåg|finns|fanns|förekommer|framkommer|framkom|ses|sågs) (?:inte|ej)',
    answers: 'nej, ingen, inget, inga, negativ',
    misleading:
      'inte (?:bara|endast|enbart), utan (?:tvekan|tvivel|också|även), (?:inte|ej) uteslut(?:a|as|en|et), ingen (?:förändring|förbättring)',
    boundaries:
      'men, dock, däremot, fast, trots, eftersom, förutom, vilket, när, efter, bara, (?<=(?:inte|ej) (?:\\S+ )+)utan, (?:,|och) (?:han|hon|patienten|är|var|har|hade)',
    joiners: 'och, eller, samt',
  },
  da: {
    before:
      'ikke, ej, ingen, intet, aldrig, uden, hverken, (?:be)?nægte(?:r|de|t), afviser, fri for, fravær af',
    after:
      'benægtes, afvises, udelukket, afkræfte[st], (?:ses|sås|findes|fandtes|foreligger|forekommer) ikke, ikke (?:fundet|påvist|observeret|til stede)',
    answers: 'nej, ingen, intet, negativ',
    misleading:
      'ikke (?:kun|blot|bare), uden tvivl, ikke udelukke[st]?, ingen (?:ændring|bedring|tvivl)',
    boundaries:
      'men, dog, derimod, selvom, trods, fordi, bortset fra, hvilket, da, efter, kun, (?:,|og) (?:han|hun|patienten|er|var|har|havde)',
    joiners: 'og, eller, samt',
  },
  fr: {
    before:
      'pas, sans, aucune?, jamais, ni, non, nie, nient, niait, absence, (?:ne|n) (?:\\S+ ){1,2}plus, négati(?:f|ve) pour',
    after:
      'absente?s?, exclue?s?, écartée?s?, niée?s?, (?:pas|non) (?:été )?(?:retrouvé|observé|constaté|présent)e?s?',
    answers: 'non, aucune?, néant, négati(?:f|ve)',
    misleading:
      '(?:pas|non) seulement, sans (?:aucun )?doute, pas (?:être |été )?(?:exclue?s?|exclure|écartée?s?), pas d amélioration, pas de changement',
    boundaries:
      'mais, cependant, toutefois, pourtant, malgré, sauf, car, parce, qui, lorsque, après, puis, avec, (?:,|et) (?:il|elle|le patient|la patiente|est|a|présente)',
    joiners: 'et, ou',
  },
  es: {
    before:
      'no, sin, ni, nunca, jamás, tampoco, ning[uú]n[ao]?, niegan?, negó, negaba, ausencia de, negativ[ao]s? para, descart(?:a|an|ó|aron)',
    after:
      'ausentes?, descartad[ao]s?, negativ[ao]s?(?! para), no (?:fue |fueron )?(?:observad|detectad|encontrad)[ao]s?',
    answers: 'no, niega, ningun[ao]',
    misleading:
      'no (?:s[oó]lo|solamente|obstante), sin duda, no (?:se )?(?:puede |pudo )?descart(?:a|ar|arse|ó), sin (?:cambios|mejoría)',
    boundaries:
      'pero, sino, sin embargo, aunque, salvo, excepto, porque, que, cuando, tras, con, (?:,|y) (?:el|la|se|es|está|presenta|refiere|tiene)',
    joiners: 'y, e, o, u',
  },
};
