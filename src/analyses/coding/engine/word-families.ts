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
    leukemia leukaemia, diarrhea diarrhoea, dyspnea dyspnoea, psychosis psychotic,
    prostate prostatic, penis penile, epilepsy epileptic, tongue lingual, nose nasal, groin inguinal,
    spleen splenic, artery arterial, muscle muscular, intestine intestinal, nodule nodular`,
  es: `riñón renal, hígado hepático, pulmón pulmonar, corazón cardíaco, estómago gástrico, ojo ocular,
    piel cutáneo, cerebro cerebral, tórax torácico, abdomen abdominal, páncreas pancreático,
    vejiga vesical, testículo testicular, uréter ureteral, hueso óseo, bazo esplénico, orina urinario,
    vena venoso, fémur femoral, retina retiniano, mama mamario, esófago esofágico, colon colónico,
    metástasis metastásico, tumor tumoral tumoración neoplasia neoplásico neoformación,
    psicosis psicótico, próstata prostático, útero uterino, ovario ovárico, recto rectal, pene peneano,
    labio labial, boca bucal, lengua lingual, nariz nasal, párpado palpebral, córnea corneal,
    cuello cervical, ingle inguinal, pelvis pélvico, cráneo craneal, arteria arterial, aorta aórtico,
    ganglio ganglionar, músculo muscular, articulación articular, vértebra vertebral, íleon ileal,
    intestino intestinal, tiroides tiroideo, suprarrenal adrenal, sigma sigmoide sigmoideo,
    quiste quístico, nódulo nodular, fiebre febril, epilepsia epiléptico, vómito emesis,
    infección infeccioso`,
  fr: `rein rénal, foie hépatique, poumon pulmonaire, cœur cardiaque, estomac gastrique, œil oculaire,
    peau cutané, cerveau cérébral, thorax thoracique, abdomen abdominal, pancréas pancréatique,
    vessie vésical, sein mammaire, ovaire ovarien, aorte aortique, veine veineux, fémur fémoral,
    œsophage œsophagien, métastase métastatique, tumeur néoplasie néoplasme, psychose psychotique,
    prostate prostatique, utérus utérin, rectum rectal, bouche buccal, nez nasal, crâne crânien,
    artère artériel, muscle musculaire, vertèbre vertébral, intestin intestinal, os osseux`,
};
