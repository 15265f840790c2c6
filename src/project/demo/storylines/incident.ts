import type { Storyline } from '../storyline.ts';

/** Claims about accidents, errors and lapses in nursing during a hospital stay. */
export const INCIDENT_STORYLINES: readonly Storyline[] = [
  {
    setting: 'Inpatient',
    ages: [66, 89],
    slots: {
      injury: ['[hip fracture:harm]', '[wrist fracture:harm]', '[fractured upper arm:harm]'],
    },
    background: [
      '$He was on an old age [psychiatric ward:hospital] for {[severe depression:depression]|[delusions:psychosis]}.',
      '$He has [Alzheimer’s disease:brain] and was [admitted to hospital:hospital] because of [night-time wandering:behaviour].',
    ],
    allegation: [
      '$Claims that inadequate [supervision:monitoring] led to a [fall:accident] and a $injury.',
      '$Claims that $he was over-sedated and sustained a $injury in a [fall:accident] as a result.',
    ],
    course: [
      '$He had been given {[zopiclone:medication]|[oxazepam:medication]} and [fell on the way to the toilet:accident]. An [X-ray:imaging] confirmed the injury, which required [surgery:procedure].',
      'A nurse found $him [on the floor:accident] beside the bed, [confused:demeanour] and in pain. $He was transferred for an [operation:procedure] the next day.',
    ],
    declined: [
      'A [falls risk assessment] had been made and the usual precautions taken. Such accidents cannot be wholly prevented without undue restriction.',
      '$He had been walking safely unaided, and $his medication was modest. Constant attendance was not called for.',
    ],
    accepted: [
      '$He had fallen twice that week, yet [sedative medication:medication] was continued and no precautions were taken. The injury was probably avoidable.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [24, 74],
    slots: {
      drug: ['[clozapine:antipsychotics]', '[methadone:medication]', '[quetiapine:antipsychotics]'],
    },
    background: [
      '$He was receiving [inpatient care:hospital] for {[depression:depression]|[severe anxiety:anxiety]}.',
      '$He was recovering from a [manic episode:bipolar] on an [open ward:hospital].',
    ],
    allegation: [
      '$Claims that $he was given [another patient’s medication:accident] and suffered [poisoning:harm].',
      '$Claims that a [medication error:accident] on the ward endangered $his life.',
    ],
    course: [
      'At the {morning|evening} round $he received a dose of $drug meant for someone else. $He became [drowsy:demeanour] and was moved to a medical ward.',
      'A nurse handed $him $drug by mistake. $He developed [low blood pressure:adverseEffects], and an [incident report] was filed.',
    ],
    declined: [
      'The error is undisputed, but it was noticed at once and [vital signs:monitoring] were followed. $He recovered by the next day, so the harm was minor.',
      'The mistake should not have happened. However, an [ECG:tests] was normal and the symptoms passed within hours, leaving no injury beyond brief discomfort.',
    ],
    accepted: [
      '$His identity was not checked, and the response was slow. The resulting [aspiration pneumonia:somatic] needed ten days of treatment.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [20, 64],
    background: [
      '$He was being treated on an [acute ward:hospital] for {[schizophrenia:psychosis]|[bipolar disorder:bipolar]|[depression:depression]}.',
      '$He was in [hospital care:hospital] for [suicidal thoughts:suicidality], which had begun to ease.',
    ],
    allegation: [
      '$Claims that the ward was unsafe and that $he suffered {a [broken tooth:harm]|a [broken nose:harm]} there.',
      '$Claims that staff failed to protect $him from an [assault by another patient:accident].',
    ],
    course: [
      'A fellow patient [pushed $him over:accident] in the {corridor|dining room}, and $he struck $his face. A [head CT:imaging] showed no bleeding.',
      '$He was [hit in the face:accident] by a fellow patient. A cut lip needed [stitches:procedure], and $he remained [frightened:demeanour] for the rest of the stay.',
    ],
    declined: [
      'The other patient had shown [no aggression:behaviour] before. Staff were close by and intervened at once.',
      'The event was sudden and unrelated to $his own [treatment:treatment]. [Staffing levels] were normal, and the injuries were properly attended to.',
    ],
    accepted: [
      'The other patient had made [repeated threats:behaviour] against $him that day. [Close observation:monitoring] had been ordered but was not carried out.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [30, 72],
    slots: { injury: ['[ankle fracture:harm]', '[shoulder dislocation:harm]'] },
    background: [
      '$He was under [involuntary treatment:involuntary] for [psychosis:psychosis] and was taking [olanzapine:antipsychotics].',
      '$He was nearing [discharge:hospital] after treatment for [depression:depression] and [alcohol withdrawal:intoxicants].',
    ],
    allegation: [
      '$Claims that $his $injury resulted from unsafe conditions at the hospital.',
      '$Claims that $he should not have been left alone and that $his $injury was noticed too late.',
    ],
    course: [
      '$He [slipped in the shower:accident] and told a nurse. An [X-ray:imaging] was taken later, and the injury was treated without an operation.',
      '$He [tripped on the stairs:accident] on the way to [occupational therapy:therapy]. The doctor on call examined $him and gave [pain relief:medication], and imaging followed.',
    ],
    declined: [
      'This was an everyday accident, unconnected with $his [treatment:treatment]. No defect was found in the premises, and the injury was diagnosed within hours.',
      'There had been no dizziness or unsteadiness to warrant an escort. The injury was attended to promptly and healed well.',
    ],
    accepted: [
      '$He complained of severe pain for five days before imaging was arranged. The delay prolonged $his recovery by months.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [62, 88],
    background: [
      '$He was in [hospital care:hospital] for [severe depression:depression] and spent most of the day in bed.',
      '$He was admitted with [delusions:psychosis], and was frail and [withdrawn:demeanour].',
    ],
    allegation: [
      '$Claims that poor nursing on the ward caused a [pressure sore:somatic].',
      '$Claims that $his skin was neglected and that the resulting [pressure sore:somatic] caused months of [pain:harm].',
    ],
    course: [
      'A sore was found on $his heel in the {second|third} week. It became infected and was treated with [antibiotics:medication].',
      'Redness over the hip was noted after {ten|twelve} days. [Blood tests:tests] showed infection, and the wound needed [surgery:procedure].',
    ],
    declined: [
      '[Nursing checks:monitoring] were regular and a special mattress was in use. Such sores cannot always be prevented in a frail patient.',
      '$He was helped to change position and $his skin was inspected daily. [Treatment:treatment] began as soon as the damage showed.',
    ],
    accepted: [
      'The [nursing notes:careRelated] record no care of the skin for nine days. The sore would probably have been avoided with ordinary attention.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [22, 66],
    background: [
      '$He was in hospital voluntarily for {[schizophrenia:psychosis]|[schizoaffective disorder:psychosis]} and agreed to a [depot injection:procedure].',
      '$He was admitted for [depression:depression] and [alcohol withdrawal:intoxicants], and was given [thiamine:medication] by injection.',
    ],
    allegation: [
      '$Claims that poor hygiene on the ward caused an [abscess:somatic] where the needle went in.',
      '$Claims that a nurse gave the injection carelessly, causing an [infection:somatic] and [scarring:harm].',
    ],
    course: [
      'Within {four|six} days $he had [fever:somatic] and a swollen thigh. The site was opened and drained, and $he received [antibiotics:medication].',
      'The site grew red and painful. An [ultrasound scan:imaging] showed a collection of pus, which needed [drainage:procedure].',
    ],
    declined: [
      'The usual technique was followed. Infection is a recognised risk of any injection, and this one healed within weeks.',
      'Nothing points to a lapse in hygiene. $He was examined on the day $he complained, and no [permanent harm:harm] resulted.',
    ],
    accepted: [
      '$He reported the pain for a week before a doctor looked at it. Prompt [treatment:treatment] would probably have spared $him the procedure.',
    ],
  },
];
