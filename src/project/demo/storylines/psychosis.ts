import type { Storyline } from '../storyline.ts';

/** Claims about involuntary treatment and the care of psychosis. */
export const PSYCHOSIS_STORYLINES: readonly Storyline[] = [
  {
    setting: 'Inpatient',
    ages: [20, 58],
    slots: {
      drug: [
        '[olanzapine:antipsychotics]',
        '[risperidone:antipsychotics]',
        '[aripiprazole:antipsychotics]',
      ],
    },
    background: [
      '$He was brought to hospital by the police after neighbours reported {[shouting at night:behaviour]|[threatening behaviour:behaviour]}.',
      'Over {two|three|several} months $he had {[stopped eating regularly:behaviour]|[withdrawn from friends:behaviour]} and come to believe that $his flat was bugged.',
    ],
    allegation: [
      '$Claims that $he was never ill and that the [involuntary treatment:involuntary] had no grounds.',
      '$Claims that being [detained against $his will:involuntary] was unnecessary and left $him with [lasting distress:harm].',
    ],
    course: [
      'During the [observation period:involuntary] $he was {[guarded:demeanour]|[suspicious:demeanour]|[tense and restless:demeanour]} and voiced [persecutory delusions:psychosis]. These receded over {three|four|six} weeks on $drug.',
      'The admitting doctor recorded {[auditory hallucinations:psychosis]|[disorganised thinking:psychosis]} and [lack of insight]. $Drug was started, and $he remained on a [closed ward:hospital] for {24|31|45} days.',
    ],
    declined: [
      'The notes describe a clear [psychotic state:psychosis] that endangered $his health. Voluntary care had been offered and refused.',
      'The criteria for [compulsory care:involuntary] were met and were reviewed on time. [Outpatient care:treatment] would not have been enough.',
    ],
    accepted: [
      'The admission was justified. However, $he was held for a further {five|eight} days after the [detention order:involuntary] had lapsed, with no new assessment.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [19, 55],
    slots: { measure: ['[seclusion:involuntary]', '[mechanical restraint:involuntary]'] },
    background: [
      '$He has {[paranoid schizophrenia:psychosis]|[schizoaffective disorder:psychosis]} and was admitted after stopping $his [antipsychotic medication:antipsychotics].',
      '$He was admitted with {[acute psychosis:psychosis]|a [drug-induced psychosis:psychosis]} after several days of [amphetamine use:intoxicants].',
    ],
    allegation: [
      '$Claims that $measure was used as a punishment and has caused {[nightmares:otherPsychiatric]|[fear of hospitals]}.',
      '$Claims that staff used [excessive force:involuntary] and that $measure went on far too long.',
    ],
    course: [
      'On the {first|second|third} evening $he became [agitated:demeanour] and {[struck a nurse:behaviour]|[threw furniture:behaviour]|[threatened another patient:behaviour]}. The measure lasted {nine|fourteen|twenty} hours.',
      'Attempts at [verbal de-escalation] failed, and the doctor on call ordered $measure. $He was given [intramuscular haloperidol:antipsychotics] and was [calmer:demeanour] the next day.',
    ],
    declined: [
      'There was an immediate danger to others. [Continuous observation:monitoring] is documented, and the measure ended as soon as it safely could.',
      'Milder means had been tried first. A doctor reassessed $him regularly, and no [physical injury:harm] was found afterwards.',
    ],
    accepted: [
      'The measure was justified at first, but no [nursing checks:monitoring] were made for many hours. $He developed [dehydration:somatic] and kidney injury, which proper care would have prevented.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [21, 56],
    slots: {
      drug: [
        '[olanzapine:antipsychotics]',
        '[clozapine:antipsychotics]',
        '[quetiapine:antipsychotics]',
      ],
    },
    background: [
      '$He has taken $drug for [schizophrenia:psychosis] for {three|four} years.',
      'After repeated [psychotic episodes:psychosis] and poor response to two other drugs, $he was switched to $drug.',
    ],
    allegation: [
      '$Claims that the drug caused [weight gain:adverseEffects] of {18|24|30} kg and [type 2 diabetes:somatic].',
      '$Claims that nobody warned $him of the [metabolic effects:adverseEffects] and that $he now has [diabetes:somatic] as a result.',
    ],
    course: [
      'The {[voices:psychosis]|[delusions:psychosis]} subsided and $he needed no further [hospital care:hospital]. $His weight rose most in the first year.',
      '$He was [stable:demeanour] on the drug and able to live in [supported housing], though $he often complained of {[drowsiness:adverseEffects]|[increased appetite:adverseEffects]}.',
    ],
    declined: [
      'Weight and [blood glucose:tests] were checked regularly and [dietary advice] was given. The benefit of the drug outweighed this known risk.',
      'A change of drug was discussed more than once, but the risk of relapse was high. [Metabolic monitoring:monitoring] was carried out as recommended.',
    ],
    accepted: [
      'No [laboratory tests:tests] were taken for over two years despite the rising weight. Timely action would probably have prevented the illness.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [35, 70],
    slots: {
      drug: [
        '[haloperidol:antipsychotics]',
        '[zuclopenthixol:antipsychotics]',
        '[perphenazine:antipsychotics]',
      ],
    },
    background: [
      '$He has a long history of {[schizophrenia:psychosis]|[delusional disorder:psychosis]}, treated with $drug as a [depot injection:procedure].',
      '$Drug was begun during [involuntary treatment:involuntary] for [psychosis:psychosis] and continued at the clinic.',
    ],
    allegation: [
      '$Claims that the medication has left $him with [tardive dyskinesia:adverseEffects] and that $he avoids company because of it.',
      '$Claims that $he was pressed into taking a drug that caused [involuntary movements:adverseEffects] and [permanent harm:harm].',
    ],
    course: [
      'Movements of the {tongue and jaw|lips and face} were first noted after {four|six|nine} years. $He was eventually switched to {[clozapine:antipsychotics]|[quetiapine:antipsychotics]}, with partial relief.',
      'An earlier attempt to lower the dose had ended in [relapse]. A [neurological examination:tests] confirmed that the facial movements were drug-induced.',
    ],
    declined: [
      'The complication is a recognised risk of necessary [long-term treatment:treatment]. It was acted on as soon as it appeared.',
      'The dose stayed within the recommended range and [side effects:adverseEffects] were asked about at each visit. Untreated, the illness would have carried a greater risk.',
    ],
    accepted: [
      'Nurses reported the movements repeatedly, yet no [medication review:monitoring] took place for eighteen months. The delay probably made them permanent.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [24, 62],
    background: [
      '$He has [bipolar disorder:bipolar] and had stopped taking {[lithium:medication]|[sodium valproate:medication]} some months earlier.',
      'Relatives sought help after a week of [sleeplessness:otherPsychiatric] and {[reckless spending:behaviour]|[dangerous driving:behaviour]}.',
    ],
    allegation: [
      '$Claims that $he was merely in good spirits and that the [compulsory admission:involuntary] cost $him $his job.',
      '$Claims that [forced medication:involuntary] violated $his [right to self-determination].',
    ],
    course: [
      'On arrival $he was {[irritable:demeanour]|[elated:demeanour]|[loud and talkative:demeanour]}, with [grandiose delusions:psychosis]. $He was detained and, having refused tablets, given [olanzapine:antipsychotics] by injection.',
      '[Psychotic mania:bipolar] was diagnosed. $He was [committed to treatment:involuntary], received [aripiprazole:antipsychotics] despite $his objections and went home after {three|five} weeks.',
    ],
    declined: [
      'Untreated [mania:bipolar] would have seriously endangered $his health and safety. The restrictions were no greater than necessary.',
      'Two doctors independently found the legal criteria to be met. The consequences $he describes stem from the illness and not from its [treatment:treatment].',
    ],
  },
  {
    setting: 'Emergency',
    ages: [22, 68],
    background: [
      '$He came to the emergency department {for the third time in a month|late at night}, convinced that $he was being poisoned.',
      'A health centre doctor was concerned about [paranoid ideas:psychosis] and [self-neglect], and sent $him for assessment.',
    ],
    allegation: [
      '$Claims that $his [stomach pains:somatic] were dismissed and that the [referral for observation:involuntary] rested on hearsay.',
      '$Claims that the [diagnosis of psychosis:diagnostics] is wrong and that $he was [held against $his will:involuntary] without cause.',
    ],
    course: [
      '{[Blood tests:tests]|A [drug screen:tests] and a [head CT:imaging]} showed nothing abnormal. $He was kept under [compulsory observation:involuntary] for four days and then released.',
      '$He appeared {[frightened:demeanour]|[hostile:demeanour]} and [tried to leave:behaviour]. After three days on the [admission ward:hospital] $he agreed to take [risperidone:antipsychotics] at home.',
    ],
    declined: [
      'A well-founded suspicion of [psychotic illness:psychosis] is enough for a period of observation. That $he was soon released does not make the decision wrong.',
      'Physical causes were adequately excluded. The symptoms recorded by several staff members are consistent with [delusional disorder:psychosis].',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [18, 40],
    slots: {
      drug: [
        '[risperidone:antipsychotics]',
        '[haloperidol:antipsychotics]',
        '[paliperidone:antipsychotics]',
      ],
      effect: [
        '[akathisia:adverseEffects]',
        '[muscle stiffness:adverseEffects]',
        '[raised prolactin:adverseEffects]',
      ],
    },
    background: [
      '$He was treated for a [first psychotic episode:psychosis] that followed {heavy [cannabis use:intoxicants]|a period of stress at work}.',
      '$He was admitted with [psychotic depression:psychosis], hearing voices that accused $him of crimes.',
    ],
    allegation: [
      '$Claims that the dose of $drug was excessive and caused $effect.',
      '$Claims that $he was [medicated without consent:involuntary] and suffered $effect as a result.',
    ],
    course: [
      '$He was [withdrawn:demeanour] and ate little. $Drug was increased over two weeks, and the adverse effect appeared soon afterwards.',
      '$Drug was given under a [detention order:involuntary]. The [hallucinations:psychosis] faded, and before [discharge:hospital] the drug was changed to [quetiapine:antipsychotics].',
    ],
    declined: [
      'The [dosage:antipsychotics] was conventional. The reaction could not have been predicted and resolved once treatment was adjusted.',
      '[Antipsychotic treatment:antipsychotics] was clearly indicated. The effect was temporary, and later notes show no [permanent harm:harm].',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [26, 60],
    background: [
      '$He had been well for years on [clozapine:antipsychotics] for [treatment-resistant schizophrenia:psychosis].',
      '$His [schizoaffective disorder:psychosis] had responded only to [clozapine:antipsychotics], which $he had taken since $his early twenties.',
    ],
    allegation: [
      '$Claims that the drug was stopped needlessly, causing a [psychotic relapse:psychosis] and a long [involuntary admission:involuntary].',
      '$Claims that the drug damaged $his blood and that the [change of antipsychotic:antipsychotics] was badly handled.',
    ],
    course: [
      'A routine [blood count:tests] showed [neutropenia:adverseEffects], and the drug was withdrawn. Within a month $he was [hearing voices:psychosis] and had to be detained.',
      '$He developed a [sore throat and fever:somatic], and [agranulocytosis:adverseEffects] was found. $His blood recovered, but $he became [disorganised:demeanour] on the replacement drug and spent two months in hospital.',
    ],
    declined: [
      'Immediate withdrawal is mandatory at such values. [Olanzapine:antipsychotics] was begun without delay, and the deterioration could not have been avoided.',
      '[Blood monitoring:monitoring] had been done on schedule. This rare reaction left the doctors no choice, and $he was seen frequently afterwards.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [19, 50],
    background: [
      '$He entered hospital voluntarily with [severe anxiety:anxiety] and a feeling that $his thoughts were being read.',
      '$He was admitted after an [overdose:suicidality], which $he said [voices:psychosis] had ordered $him to take.',
    ],
    allegation: [
      '$Claims that $he was [prevented from leaving:involuntary] although $he had come of $his own accord.',
      '$Claims that the [restriction of phone use:involuntary] and the locked doors were humiliating and worsened $his [depression:depression].',
    ],
    course: [
      'When $he [demanded to go home:behaviour] on the {second|third|fifth} day, $he was placed under [compulsory observation:involuntary]. $His telephone was held for two days because of repeated emergency calls.',
      '$He grew [perplexed:demeanour] and spoke of [wanting to die:suicidality]. A [detention order:involuntary] was made, and $his calls and outings were limited for a week.',
    ],
    declined: [
      'A voluntary patient may be detained if the criteria come to be met. Here both [psychosis:psychosis] and a danger to life are well documented.',
      'Each restriction was decided in writing and explained to $him. They were lifted as $he responded to [antipsychotic treatment:antipsychotics].',
    ],
  },
];
