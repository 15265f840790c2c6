/** Words that name one thing in a diagnosis, though no stemmer joins them. */
import type { Language } from '../../../text/languages.ts';

/** Families are parted by commas. Most are an organ and its learned adjective, or two spellings. */
export const FAMILIES: Partial<Record<Language, string>> = {
  en: `kidney renal, liver hepatic, lung pulmonary, heart cardiac, stomach gastric, eye ocular,
    skin cutaneous, brain cerebral, chest thorax thoracic, abdomen abdominal, pancreas pancreatic,
    testis testicle testicular, ovary ovarian, uterus uterine, aorta aortic, vein venous,
    femur femoral, retina retinal, cornea corneal, rectum rectal, pelvis pelvic, pleura pleural,
    esophagus esophageal oesophagus oesophageal, duodenum duodenal, vertebra vertebral,
    metastasis metastatic, neoplasm neoplasia tumor tumour, anemia anaemia, edema oedema,
    hemorrhage haemorrhage, hematoma haematoma, ischemia ischemic ischaemia ischaemic,
    leukemia leukaemia, diarrhea diarrhoea, dyspnea dyspnoea, psychosis psychotic`,
  es: `riñón renal, hígado hepático, pulmón pulmonar, corazón cardíaco, estómago gástrico, ojo ocular,
    piel cutáneo, cerebro cerebral, tórax torácico, abdomen abdominal, páncreas pancreático,
    vejiga vesical, testículo testicular, uréter ureteral, hueso óseo, bazo esplénico, orina urinario,
    vena venoso, fémur femoral, retina retiniano, mama mamario, esófago esofágico, colon colónico,
    metástasis metastásico, tumor tumoración neoplasia neoplásico, psicosis psicótico`,
  fr: `rein rénal, foie hépatique, poumon pulmonaire, cœur cardiaque, estomac gastrique, œil oculaire,
    peau cutané, cerveau cérébral, thorax thoracique, abdomen abdominal, pancréas pancréatique,
    vessie vésical, sein mammaire, ovaire ovarien, aorte aortique, veine veineux, fémur fémoral,
    œsophage œsophagien, métastase métastatique, tumeur néoplasie néoplasme, psychose psychotique`,
};

/** Endings that Snowball leaves on a stem: traumat-ic, anem-iz, sordomud-ez. */
export const DERIVED_ENDINGS: Partial<Record<Language, RegExp>> = {
  es: /(?<=.{4})(?:ic|os|ad|al|ar|at|acion|ion|ez|is|i)$/,
};
