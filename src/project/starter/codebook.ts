/**
 * The 35 phrase groups of the study "Machine Learning Classification of Psychiatric Data Associated
 * with Compensation Claims for Patient Injuries" (Table 1), in its order. The study gives only their
 * English titles: the short names, the definitions and the Finnish are model-written.
 */
export const STARTER_GROUPS = [
  {
    key: 'demeanour',
    name: { en: 'Demeanour or state', fi: 'Olemus ja vointi' },
    definition: {
      en: 'How the patient appeared or felt, such as tired, calm or confused.',
      fi: 'Potilaan olemus tai vointi, kuten väsymys, rauhallisuus tai sekavuus.',
    },
  },
  {
    key: 'psychosis',
    name: { en: 'Psychosis, delusions', fi: 'Psykoosi, harhaluulot' },
    definition: {
      en: 'Psychotic disorders and symptoms, including hallucinations.',
      fi: 'Psykoosisairaudet ja psykoosioireet, myös aistiharhat.',
    },
  },
  {
    key: 'adhd',
    name: { en: 'ADHD, neurological disorders', fi: 'ADHD, neurologiset häiriöt' },
    definition: {
      en: 'ADHD, autism and other developmental or neurological disorders.',
      fi: 'ADHD, autismikirjo ja muut kehitykselliset tai neurologiset häiriöt.',
    },
  },
  {
    key: 'behaviour',
    name: { en: 'Behaviour', fi: 'Käyttäytyminen' },
    definition: {
      en: 'What the patient did, such as making threats or refusing care.',
      fi: 'Potilaan toiminta, kuten uhkailu tai hoidosta kieltäytyminen.',
    },
  },
  {
    key: 'interaction',
    name: { en: 'Interaction in care', fi: 'Vuorovaikutus hoidossa' },
    definition: {
      en: 'Communication and trust between staff, the patient and relatives.',
      fi: 'Viestintä ja luottamus henkilökunnan, potilaan ja läheisten välillä.',
    },
  },
  {
    key: 'brain',
    name: { en: 'Organic brain disease', fi: 'Elimelliset aivosairaudet' },
    definition: {
      en: 'Brain tumours and other organic neurological diseases and their symptoms.',
      fi: 'Aivokasvaimet ja muut elimelliset neurologiset sairaudet oireineen.',
    },
  },
  {
    key: 'intoxicants',
    name: { en: 'Intoxicants', fi: 'Päihteet' },
    definition: {
      en: 'Use of alcohol or drugs, intoxication and dependence.',
      fi: 'Alkoholin tai huumeiden käyttö, päihtymys ja riippuvuus.',
    },
  },
  {
    key: 'bipolar',
    name: { en: 'Bipolar disorder', fi: 'Kaksisuuntainen mielialahäiriö' },
    definition: {
      en: 'Bipolar disorder and its manic, hypomanic and mixed episodes.',
      fi: 'Kaksisuuntainen mielialahäiriö ja sen maaniset, hypomaaniset ja sekamuotoiset jaksot.',
    },
  },
  {
    key: 'somatic',
    name: { en: 'Other physical illness', fi: 'Muut somaattiset sairaudet' },
    definition: {
      en: 'Physical diseases and symptoms outside the nervous system.',
      fi: 'Muut kuin hermoston somaattiset sairaudet ja oireet.',
    },
  },
  {
    key: 'ect',
    name: { en: 'Electroconvulsive therapy', fi: 'Sähköhoito (ECT)' },
    definition: {
      en: 'Electroconvulsive therapy and how it was given.',
      fi: 'Aivojen sähköhoito ja sen toteutus.',
    },
  },
  {
    key: 'antipsychotics',
    name: { en: 'Antipsychotics', fi: 'Psykoosilääkkeet' },
    definition: {
      en: 'Antipsychotic (neuroleptic) drugs and treatment with them.',
      fi: 'Psykoosilääkkeet eli neuroleptit ja niillä toteutettu hoito.',
    },
  },
  {
    key: 'suicide',
    name: { en: 'Suicide', fi: 'Itsemurha' },
    definition: { en: 'A death by suicide.', fi: 'Kuolemaan johtanut itsetuhoinen teko.' },
  },
  {
    key: 'hospital',
    name: { en: 'Hospital care', fi: 'Sairaalahoito' },
    definition: {
      en: 'Admission, care on a ward, leave and discharge.',
      fi: 'Sairaalaan ottaminen, osastohoito, kotilomat ja kotiutus.',
    },
  },
  {
    key: 'suicidality',
    name: { en: 'Suicidality', fi: 'Itsetuhoisuus' },
    definition: {
      en: 'Suicidal thoughts, suicide risk, attempts and self-harm.',
      fi: 'Itsemurha-ajatukset, itsemurhavaara, itsemurhayritykset ja itsensä vahingoittaminen.',
    },
  },
  {
    key: 'therapy',
    name: { en: 'Therapy', fi: 'Terapia' },
    definition: {
      en: 'Psychotherapy and other psychosocial treatments.',
      fi: 'Psykoterapia ja muut psykososiaaliset hoidot.',
    },
  },
  {
    key: 'imaging',
    name: { en: 'Imaging', fi: 'Kuvantaminen' },
    definition: {
      en: 'MRI, CT, X-ray and other imaging.',
      fi: 'Magneettikuvaus, tietokonetomografia, röntgen ja muu kuvantaminen.',
    },
  },
  {
    key: 'monitoring',
    name: { en: 'Monitoring', fi: 'Seuranta ja valvonta' },
    definition: {
      en: 'Observation on a ward and follow-up of the patient or the treatment.',
      fi: 'Valvonta osastolla sekä voinnin ja hoidon seuranta.',
    },
  },
  {
    key: 'tests',
    name: { en: 'Tests and examinations', fi: 'Tutkimukset' },
    definition: {
      en: 'Laboratory tests, rating scales and clinical or psychological examinations.',
      fi: 'Laboratoriokokeet, oiremittarit sekä kliiniset ja psykologiset tutkimukset.',
    },
  },
  {
    key: 'testsAndTreatment',
    name: { en: 'Examination and treatment', fi: 'Tutkimus ja hoito' },
    definition: {
      en: 'Phrases that speak of examination and treatment as one whole.',
      fi: 'Ilmaukset, joissa tutkimusta ja hoitoa käsitellään kokonaisuutena.',
    },
  },
  {
    key: 'diagnostics',
    name: { en: 'Diagnostics', fi: 'Diagnostiikka' },
    definition: {
      en: 'Making, changing, missing or delaying a diagnosis.',
      fi: 'Diagnoosin asettaminen, muuttaminen, puuttuminen tai viivästyminen.',
    },
  },
  {
    key: 'medication',
    name: { en: 'Medication (not psychosis)', fi: 'Lääkitys (ei psykoosiin)' },
    definition: {
      en: 'Drugs other than antipsychotics, and starting, dosing or stopping them.',
      fi: 'Muut kuin psykoosilääkkeet sekä niiden aloitus, annostelu ja lopetus.',
    },
  },
  {
    key: 'otherPsychiatric',
    name: { en: 'Other psychiatric conditions', fi: 'Muut mielenterveyden häiriöt' },
    definition: {
      en: 'Psychiatric diagnoses and symptoms that have no group of their own.',
      fi: 'Psykiatriset diagnoosit ja oireet, joilla ei ole omaa ryhmää.',
    },
  },
  {
    key: 'depression',
    name: { en: 'Depression', fi: 'Masennus' },
    definition: {
      en: 'Depressive disorders and symptoms.',
      fi: 'Masennustilat ja masennusoireet.',
    },
  },
  {
    key: 'death',
    name: { en: 'Death', fi: 'Kuolema' },
    definition: {
      en: 'A death and the inquiry into its cause.',
      fi: 'Kuolema ja kuolemansyyn selvittäminen.',
    },
  },
  {
    key: 'anxiety',
    name: { en: 'Anxiety', fi: 'Ahdistuneisuus' },
    definition: {
      en: 'Anxiety disorders and symptoms, including panic.',
      fi: 'Ahdistuneisuushäiriöt ja ahdistusoireet, myös paniikkikohtaukset.',
    },
  },
  {
    key: 'treatment',
    name: { en: 'Treatment', fi: 'Hoito' },
    definition: {
      en: 'Treatment in general, its planning and its setting.',
      fi: 'Hoito yleisesti, sen suunnittelu ja hoitopaikka.',
    },
  },
  {
    key: 'involuntary',
    name: { en: 'Involuntary care', fi: 'Tahdosta riippumaton hoito' },
    definition: {
      en: 'Detention, treatment against the patient’s will, seclusion and restraint.',
      fi: 'Tarkkailu, tahdosta riippumaton hoito, eristäminen ja sitominen.',
    },
  },
  {
    key: 'harm',
    name: { en: 'Patient harm', fi: 'Potilasvahinko' },
    definition: {
      en: 'Injury, suffering or lost function attributed to care.',
      fi: 'Hoidosta aiheutuneeksi katsottu vamma, kärsimys tai toimintakyvyn menetys.',
    },
  },
  {
    key: 'procedure',
    name: { en: 'Procedure', fi: 'Toimenpide' },
    definition: {
      en: 'Operations, anaesthesia, injections and other procedures.',
      fi: 'Leikkaukset, anestesia, pistokset ja muut toimenpiteet.',
    },
  },
  {
    key: 'adverseEffects',
    name: { en: 'Adverse effects', fi: 'Haittavaikutukset' },
    definition: {
      en: 'Unwanted effects of a drug or another treatment.',
      fi: 'Lääkkeen tai muun hoidon ei-toivotut vaikutukset.',
    },
  },
  {
    key: 'accident',
    name: { en: 'Accident', fi: 'Tapaturma' },
    definition: {
      en: 'Falls and other sudden, unintended events.',
      fi: 'Kaatumiset ja muut äkilliset, tahattomat tapahtumat.',
    },
  },
  {
    key: 'medicine',
    name: { en: 'Medicine in general', fi: 'Lääketiede yleisesti' },
    definition: {
      en: 'Medical knowledge, guidelines and professional standards.',
      fi: 'Lääketieteellinen tieto, hoitosuositukset ja ammatillinen vaatimustaso.',
    },
  },
  {
    key: 'other',
    name: { en: 'Other, unclassified', fi: 'Muu, luokittelematon' },
    definition: {
      en: 'Phrases that matter but belong in no other group.',
      fi: 'Olennaiset ilmaukset, jotka eivät kuulu muihin ryhmiin.',
    },
  },
  {
    key: 'compensation',
    name: { en: 'Compensation, damages', fi: 'Korvaukset' },
    definition: {
      en: 'Compensation sought or paid, costs and lost income.',
      fi: 'Haetut tai maksetut korvaukset, kulut ja ansionmenetys.',
    },
  },
  {
    key: 'careRelated',
    name: { en: 'Otherwise related to care', fi: 'Muu hoitoon liittyvä' },
    definition: {
      en: 'Records, referrals, waiting times and other arrangements around care.',
      fi: 'Potilasasiakirjat, lähetteet, jonotusajat ja muut hoidon järjestelyt.',
    },
  },
] as const;

export type StarterGroupKey = (typeof STARTER_GROUPS)[number]['key'];
