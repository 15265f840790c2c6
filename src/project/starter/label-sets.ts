const INJURY_CLASSES = [
  {
    key: 'psychosis',
    name: { en: 'Psychosis, coercion', fi: 'Psykoosi, pakkotoimet' },
    definition: {
      en: 'Involuntary treatment, or care or medication for psychosis, is said to have been needless or harmful.',
      fi: 'Tahdosta riippumatonta hoitoa tai psykoosin hoitoa tai lääkitystä pidetään aiheettomana tai haitallisena.',
    },
  },
  {
    key: 'suicide',
    name: { en: 'Suicide or attempt', fi: 'Itsemurha tai sen yritys' },
    definition: {
      en: 'Care before a suicide or a suicide attempt is said to have fallen short.',
      fi: 'Itsemurhaa tai sen yritystä edeltänyttä hoitoa pidetään riittämättömänä tai virheellisenä.',
    },
  },
  {
    key: 'diagnosis',
    name: { en: 'Wrong or late diagnosis', fi: 'Diagnoosivirhe tai viive' },
    definition: {
      en: 'The diagnosis is said to have been wrong or to have taken too long.',
      fi: 'Diagnoosia pidetään virheellisenä tai viivästyneenä.',
    },
  },
  {
    key: 'medication',
    name: { en: 'Medication or ECT harm', fi: 'Lääke- tai ECT-haitta' },
    definition: {
      en: 'A drug or another biological treatment, not given for psychosis, is said to have been wrong or harmful.',
      fi: 'Muuhun kuin psykoosiin annettua lääkitystä tai muuta biologista hoitoa pidetään virheellisenä tai haitallisena.',
    },
  },
  {
    key: 'otherCare',
    name: { en: 'Other harm from care', fi: 'Muu hoidon haitta' },
    definition: {
      en: 'Harm is attributed to another part of care, such as therapy or communication.',
      fi: 'Haitan katsotaan johtuvan muusta hoidon osasta, kuten terapiasta tai vuorovaikutuksesta.',
    },
  },
  {
    key: 'incident',
    name: { en: 'Incident in hospital', fi: 'Vaaratapahtuma osastolla' },
    definition: {
      en: 'Something went wrong during a hospital stay, such as a fall or a drug given in error.',
      fi: 'Sairaalahoidon aikana sattunut vahinko, kuten kaatuminen tai lääkkeenantovirhe.',
    },
  },
] as const;

const DECISIONS = [
  {
    key: 'accepted',
    name: { en: 'Accepted', fi: 'Hyväksytty' },
    definition: {
      en: 'The claim was found to concern an injury that is compensated.',
      fi: 'Kyseessä katsottiin olevan korvattava potilasvahinko.',
    },
  },
  {
    key: 'declined',
    name: { en: 'Declined', fi: 'Hylätty' },
    definition: {
      en: 'No injury that is compensated was found.',
      fi: 'Korvattavaa potilasvahinkoa ei todettu.',
    },
  },
] as const;

/** The six injury classes (Table 3) and the decision, from the same study as the starter groups. */
export const STARTER_LABEL_SETS = [
  { key: 'injury', name: { en: 'Injury class', fi: 'Vahinkoluokka' }, classes: INJURY_CLASSES },
  { key: 'decision', name: { en: 'Decision', fi: 'Korvausratkaisu' }, classes: DECISIONS },
] as const;

export type InjuryKey = (typeof INJURY_CLASSES)[number]['key'];
export type DecisionKey = (typeof DECISIONS)[number]['key'];
