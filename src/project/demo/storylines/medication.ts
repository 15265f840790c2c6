import type { Storyline } from '../storyline.ts';

/** Claims about drugs and other biological treatments not given for psychosis. */
export const MEDICATION_STORYLINES: readonly Storyline[] = [
  {
    setting: 'Outpatient',
    ages: [42, 76],
    background: [
      '$He took [lithium:medication] for {twelve|sixteen|twenty} years for [bipolar disorder:bipolar].',
      '[Lithium:medication] was added many years ago for [treatment-resistant depression:depression], with a good response.',
    ],
    allegation: [
      '$Claims that the drug caused [chronic kidney disease:somatic] and should have been stopped sooner.',
      '$Claims that $he was never told of the risk of [kidney damage:adverseEffects] and now faces [permanent harm:harm].',
    ],
    course: [
      '$His [creatinine:tests] rose gradually. On a nephrologist’s advice the drug was replaced with {[lamotrigine:medication]|[quetiapine:antipsychotics]}.',
      '$He reported {[thirst:adverseEffects]|[tremor:adverseEffects]} but remained [stable:demeanour]. A [renal ultrasound:imaging] and blood results led to the drug being withdrawn.',
    ],
    declined: [
      '[Serum levels:tests] and renal function were checked every six months and acted on. The damage is a known risk of an effective treatment.',
      '[Laboratory monitoring:monitoring] was regular, and the risks were discussed with $him. Stopping earlier would have carried a serious risk of relapse.',
    ],
    accepted: [
      'Abnormal results went unanswered for three years while [repeat prescriptions:medication] were issued. Proper [laboratory monitoring:monitoring] would have limited the damage.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [32, 80],
    background: [
      '$He was admitted with [severe depression:depression] that had not responded to {three|four} [antidepressants:medication].',
      'During a prolonged [depressive episode:depression] $he [stopped eating:behaviour] and became [slowed and withdrawn:demeanour].',
    ],
    allegation: [
      '$Claims that [electroconvulsive therapy:ect] caused lasting [memory loss:adverseEffects].',
      '$Claims that [ECT:ect] erased [personal memories:adverseEffects] and that $he was not properly told of this risk.',
    ],
    course: [
      '$He received {eight|ten|twelve} [bilateral treatments:ect] under [general anaesthesia:procedure], and $his mood improved markedly.',
      'A [course of ECT:ect] was given {twice|three times} a week. $He was [confused:demeanour] after some sessions, but was well enough for [discharge:hospital] after six weeks.',
    ],
    declined: [
      'The indication was sound and [informed consent] is recorded. A later [neuropsychological assessment:tests] found performance within the normal range.',
      'Gaps in memory around the treatment period are a known effect. The [stimulus dose:ect] was appropriate, and the illness itself also impairs memory.',
    ],
    accepted: [
      'Marked [cognitive impairment:adverseEffects] was noted early, yet the series continued with no review of [electrode placement:ect] or frequency. Part of the deficit was avoidable.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [19, 52],
    background: [
      '[Lamotrigine:medication] was prescribed for [bipolar II disorder:bipolar].',
      '$He began [lamotrigine:medication] after repeated [depressive episodes:depression] alternating with [hypomania:bipolar].',
    ],
    allegation: [
      '$Claims that the drug caused a [severe rash:adverseEffects] that has left [scarring:harm].',
      '$Claims that a [dangerous skin reaction:adverseEffects] resulted from careless prescribing.',
    ],
    course: [
      'In the {third|fourth|fifth} week $he developed [fever:somatic] and blisters. [Stevens-Johnson syndrome:adverseEffects] was diagnosed and treated in hospital.',
      '$He telephoned about a spreading rash and [mouth ulcers:somatic]. The [drug was stopped:medication] and a dermatologist took a [skin biopsy:procedure].',
    ],
    declined: [
      'The [dose titration:medication] followed the product information, and $he had been told what to watch for. The reaction is rare and unpredictable.',
      'The starting dose was correct and staff responded the same day. $He had no known [drug allergy] that would have argued against the choice.',
    ],
    accepted: [
      'The [starting dose:medication] was four times that recommended, which greatly raises the risk of this reaction.',
    ],
  },
  {
    setting: 'Primary care',
    ages: [32, 72],
    slots: {
      drug: ['[alprazolam:medication]', '[diazepam:medication]', '[clonazepam:medication]'],
    },
    background: [
      '$He was prescribed $drug for {[panic disorder:anxiety]|[generalised anxiety:anxiety]|[social phobia:anxiety]} and used it for {five|seven|ten} years.',
      '$Drug was started for [anxiety:anxiety] and [insomnia:otherPsychiatric] after a [bereavement], and its use became daily.',
    ],
    allegation: [
      '$Claims that the prescriptions caused [benzodiazepine dependence:intoxicants].',
      '$Claims that coming off the drug caused severe [withdrawal symptoms:adverseEffects] and months of [incapacity for work:harm].',
    ],
    course: [
      'A new doctor decided on [discontinuation:medication]. $He became [restless:demeanour] and sleepless, and was referred to an addiction clinic.',
      '$He had begun to [exceed the prescribed dose:behaviour]. When the drug was withdrawn $he suffered {[sweating:adverseEffects]|[tremor:adverseEffects]} and [rebound anxiety:anxiety].',
    ],
    declined: [
      'The risks were explained, and $he was repeatedly offered [cognitive therapy:therapy] instead. The [gradual taper:medication] was correctly planned.',
      'The need for the drug was reviewed each year. Symptoms of this kind can occur even when the dose is reduced as slowly as it was here.',
    ],
    accepted: [
      'A high dose was renewed for years without [follow-up:monitoring] and then stopped abruptly. Neither accords with [accepted practice:medicine].',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [20, 62],
    slots: {
      drug: [
        '[sertraline:medication]',
        '[paroxetine:medication]',
        '[venlafaxine:medication]',
        '[escitalopram:medication]',
      ],
      effect: [
        '[sexual dysfunction:adverseEffects]',
        '[emotional blunting:adverseEffects]',
        '[dizziness:adverseEffects]',
      ],
    },
    background: [
      '$He was prescribed $drug for {[moderate depression:depression]|[obsessive-compulsive disorder:otherPsychiatric]|[post-traumatic stress disorder:otherPsychiatric]}.',
      '$He sought help for [low mood:depression] and [panic attacks:anxiety], and $drug was started at the first visit.',
    ],
    allegation: [
      '$Claims that the drug caused $effect that has persisted since it was stopped.',
      '$Claims that $he wanted [psychotherapy:therapy] but was given the [wrong medication:medication], which caused $effect.',
    ],
    course: [
      '$His symptoms eased within two months. $He raised the problem at a [follow-up visit:monitoring], and the drug was later changed to [vortioxetine:medication].',
      'The [dose was increased:medication] twice. After {six|nine} months $he [stopped the tablets on $his own:behaviour] and did not return to the clinic.',
    ],
    declined: [
      'The drug is an established treatment and the dose was ordinary. A [causal link:medicine] with the present symptoms is possible but not probable.',
      'The effect is well known and usually reversible. It could not have been avoided by choosing another, equally effective [antidepressant:medication].',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [66, 86],
    slots: {
      drug: ['[citalopram:medication]', '[sertraline:medication]', '[duloxetine:medication]'],
    },
    background: [
      '$He was started on $drug for [late-life depression:depression] while also taking a diuretic for [heart failure:somatic].',
      '$He lives alone with home care and takes a diuretic. $Drug was added for [anxiety:anxiety] and [low mood:depression].',
    ],
    allegation: [
      '$Claims that an [unsuitable drug combination:medication] caused $him to collapse.',
      '$Claims that the new drug led to a [fall:accident] at home and a [loss of independence:harm].',
    ],
    course: [
      '{Three|Four} weeks later $he was found on the floor, [confused:demeanour]. [Blood tests:tests] showed [hyponatraemia:adverseEffects].',
      '$He grew [unsteady:demeanour] and fell. In hospital a [head CT:imaging] was normal, but $he had [low sodium:adverseEffects], which resolved off the drug.',
    ],
    declined: [
      '[Electrolytes:tests] were normal before treatment and two weeks into it. The later drop could not have been anticipated.',
      'The dose was suited to $his age and [follow-up:monitoring] was arranged. A [stomach infection:somatic] in the preceding days was the more likely trigger.',
    ],
    accepted: [
      '[Electrolytes:tests] were not checked at any point, although the risk of this combination in older people is well known.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [19, 45],
    slots: { drug: ['[methylphenidate:medication]', '[lisdexamfetamine:medication]'] },
    background: [
      '$He was diagnosed with [ADHD:adhd] as an adult and began $drug.',
      '$He had taken $drug for [attention deficit disorder:adhd] for {one year|two years}, with clear benefit at work.',
    ],
    allegation: [
      '$Claims that the dose was too high and caused [palpitations:somatic] and [weight loss:adverseEffects].',
      '$Claims that the [stimulant:medication] caused [panic attacks:anxiety] and [raised blood pressure:adverseEffects].',
    ],
    course: [
      'After a [dose increase:medication] $he felt [tense:demeanour] and slept badly. An [ECG:tests] was normal, and the drug was withdrawn.',
      '$He attended the emergency department once with [chest pain:somatic], for which no cardiac cause was found. Treatment was changed to [guanfacine:medication].',
    ],
    declined: [
      '[Pulse and blood pressure checks:monitoring] were made as recommended. The symptoms were temporary and are common with this class of drug.',
      'The dose never exceeded the approved maximum. Heavy use of [energy drinks] probably contributed, and no [permanent harm:harm] resulted.',
    ],
  },
  {
    setting: 'Primary care',
    ages: [25, 64],
    slots: { drug: ['[quetiapine:antipsychotics]', '[mirtazapine:medication]'] },
    background: [
      '$He was given a small dose of $drug for [insomnia:otherPsychiatric] related to shift work.',
      '$Drug was prescribed at bedtime for [anxiety:anxiety] and [poor sleep:otherPsychiatric], as $he wished to avoid addictive drugs.',
    ],
    allegation: [
      '$Claims that the drug caused [weight gain:adverseEffects] and constant [drowsiness:adverseEffects].',
      '$Claims that [daytime sedation:adverseEffects] from the drug caused a minor [traffic accident:accident].',
    ],
    course: [
      '$His sleep improved, and the prescription was renewed for {one year|two years}. $He stopped it after a [medication review:monitoring].',
      '$He reported feeling [sluggish:demeanour] in the mornings. The dose was halved and $he was directed to a [sleep therapy group:therapy].',
    ],
    declined: [
      '[Off-label use:medicine] of this kind is common, and $he had been warned about tiredness and appetite. The effects were reversible.',
      'The dose was low and $his complaints were acted on. Long-standing [sleep deprivation:otherPsychiatric] explains the difficulties at least as well.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [40, 78],
    background: [
      '$He was referred for [electroconvulsive therapy:ect] because of [bipolar depression:bipolar].',
      '$He was having [maintenance ECT:ect] for [recurrent depression:depression], which had twice led to a [suicide attempt:suicidality].',
    ],
    allegation: [
      '$Claims that a [tooth was broken:harm] during the treatment.',
      '$Claims that careless [anaesthesia:procedure] led to [dental damage:harm] and [jaw pain:adverseEffects].',
    ],
    course: [
      'After the {second|fifth|seventh} session $he noticed that a front tooth had fractured. A [dental X-ray:imaging] was taken and the tooth was later crowned.',
      'The [induced seizure:ect] was of normal length. On waking $he had a [headache:adverseEffects] and a broken molar, but chose to continue the [treatment:treatment].',
    ],
    declined: [
      'A [bite guard:ect] was in place and the [muscle relaxant:medication] was correctly dosed. The jaw clenches regardless, and the tooth was already heavily filled.',
      '$His teeth had been checked beforehand and the risk explained. Such damage can occur despite proper protection.',
    ],
    accepted: [
      'According to the anaesthetic record, the [bite guard:ect] was forgotten. The damage would probably have been avoided had it been used.',
    ],
  },
];
