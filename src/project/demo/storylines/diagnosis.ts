import type { Storyline } from '../storyline.ts';

/** Claims about a wrong or late diagnosis. */
export const DIAGNOSIS_STORYLINES: readonly Storyline[] = [
  {
    setting: 'Outpatient',
    ages: [22, 46],
    slots: { condition: ['[ADHD:adhd]', '[autism spectrum disorder:adhd]'] },
    background: [
      '$He was treated for {six|eight} years for {[depression:depression]|[generalised anxiety:anxiety]}, with little benefit.',
      '$He first sought help for [exhaustion:demeanour] and [poor concentration:otherPsychiatric] as a student.',
    ],
    allegation: [
      '$Claims that $condition should have been recognised years earlier and that $his [studies were interrupted:harm] as a result.',
      '$Claims that the [delayed diagnosis:diagnostics] of $condition kept $him from getting proper support.',
    ],
    course: [
      'Several [antidepressants:medication] were tried. The diagnosis was finally made after a [neuropsychological assessment:tests] and an interview with $his parents.',
      '$He attended [supportive therapy:therapy] irregularly. A new doctor took a [developmental history] and the [diagnosis was revised:diagnostics].',
    ],
    declined: [
      'The earlier symptoms were non-specific, and treating the mood and anxiety symptoms first was reasonable. The [diagnostic process:diagnostics] advanced as information emerged.',
      'Nothing in the early notes points to a [neurodevelopmental disorder:adhd]. A later diagnosis does not in itself show that the first was negligent.',
    ],
    accepted: [
      'A psychologist recommended [further assessment:tests] in the first year, but it was never arranged. This caused an avoidable delay of several years.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [42, 62],
    slots: { lesion: ['[frontal meningioma:brain]', '[frontal glioma:brain]'] },
    background: [
      '$He was referred for [apathy:demeanour] and [personality change:otherPsychiatric], with no earlier episodes of the kind.',
      '$He developed [low mood:depression] and [forgetfulness:otherPsychiatric], which were put down to [burnout].',
    ],
    allegation: [
      '$Claims that a [brain tumour:brain] was mistaken for [depression:depression] for {seven|ten|fourteen} months.',
      '$Claims that [brain imaging:imaging] was ordered too late and that $his $lesion grew in the meantime.',
    ],
    course: [
      '{[Mirtazapine:medication]|[Citalopram:medication]} did not help. After a [seizure:brain], an [MRI scan:imaging] revealed the $lesion, which was operated on.',
      'When $he developed [weakness of one arm:brain], a [head CT:imaging] showed the $lesion. [Neurosurgery:procedure] followed within two weeks.',
    ],
    declined: [
      'There had been [no neurological signs:brain] until then, and so no indication for a scan. Earlier detection would not have changed the treatment.',
      'The [clinical examination:tests] was normal at the outset and the picture fitted a mood disorder. $He was investigated promptly once it changed.',
    ],
    accepted: [
      'Worsening [morning headaches:brain] and vomiting were recorded at three visits and called for a scan. The [diagnostic delay:diagnostics] worsened the outcome.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [24, 56],
    slots: {
      drug: ['[venlafaxine:medication]', '[sertraline:medication]', '[duloxetine:medication]'],
    },
    background: [
      '$He had been treated for [recurrent depression:depression] with $drug.',
      '$His diagnoses included [depression:depression] and [personality disorder:otherPsychiatric], for which $he received $drug and [group therapy:therapy].',
    ],
    allegation: [
      '$Claims that $his [bipolar disorder:bipolar] was [misdiagnosed:diagnostics] for {four|five} years.',
      '$Claims that a [wrong diagnosis:diagnostics] led to unsuitable medication, a [manic episode:bipolar] and heavy [debts].',
    ],
    course: [
      'One spring $he became [overactive:demeanour], slept little and was [admitted to hospital:hospital]. The diagnosis was changed and [lithium:medication] was begun.',
      'After a period of [reckless spending:behaviour], [mania:bipolar] was recognised. $He has since done well on {[lithium:medication]|[quetiapine:antipsychotics]}.',
    ],
    declined: [
      'The illness often begins with depressive episodes alone. $He had reported [no hypomanic symptoms:bipolar] when asked, so it could not have been identified sooner.',
      'A [structured interview:tests] at the start of care supported the original diagnosis, which was revised as soon as there was reason to.',
    ],
    accepted: [
      'Two earlier periods of [hypomania:bipolar] are plainly described in the notes. They should have led to a review of both diagnosis and medication.',
    ],
  },
  {
    setting: 'Primary care',
    ages: [30, 68],
    slots: { illness: ['[hyperthyroidism:somatic]', '[paroxysmal atrial fibrillation:somatic]'] },
    background: [
      '$He consulted the health centre several times about [palpitations:somatic] and {[nervousness:anxiety]|[poor sleep:otherPsychiatric]}.',
      '$He has a history of [panic disorder:anxiety] and returned with a racing pulse and [fatigue:demeanour].',
    ],
    allegation: [
      '$Claims that $his $illness was [misdiagnosed:diagnostics] as a mental health problem.',
      '$Claims that $his symptoms were [dismissed as psychological:interaction], so that $illness went untreated.',
    ],
    course: [
      '{[Escitalopram:medication]|[Buspirone:medication]} was prescribed for [anxiety:anxiety]. The physical cause was found {five|eight} months later at an emergency visit.',
      '$He was directed to a psychiatric nurse for [brief therapy:therapy]. The [correct diagnosis:diagnostics] was later made by an occupational health doctor.',
    ],
    declined: [
      'An [ECG:tests] and [thyroid function tests:tests] were normal at the first visit. The working diagnosis was reasonable at the time.',
      'Basic [laboratory tests:tests] and a heart tracing were taken and showed nothing amiss. The condition responded well to treatment once it declared itself.',
    ],
    accepted: [
      'No [ECG:tests] or [thyroid function tests:tests] were ordered, though both are routine for these symptoms. The illness was needlessly prolonged.',
    ],
  },
  {
    setting: 'Inpatient',
    ages: [19, 42],
    background: [
      '$He was admitted with sudden [hallucinations:psychosis] and [odd behaviour:behaviour], having previously been well.',
      '$He was [detained:involuntary] with suspected [first-episode psychosis:psychosis] that had developed within a week.',
    ],
    allegation: [
      '$Claims that $his [autoimmune encephalitis:brain] was [misdiagnosed:diagnostics] and that $he was kept on the wrong ward.',
      '$Claims that a [diagnostic delay:diagnostics] exposed $him to needless [antipsychotic medication:antipsychotics] and left [memory problems:harm].',
    ],
    course: [
      '$He became [mute and rigid:demeanour] on [risperidone:antipsychotics]. An [EEG:tests] and a [lumbar puncture:procedure] eventually showed autoimmune encephalitis.',
      'After a [seizure:brain] $he was moved to neurology. An [MRI scan:imaging] was normal, but antibody tests confirmed encephalitis and $he improved with [immunotherapy:treatment].',
    ],
    declined: [
      'This rare disease often begins with purely psychiatric symptoms. A neurologist was consulted as soon as there were signs pointing to it.',
      'The initial [physical examination:tests] was adequate. The time taken to reach the diagnosis was no longer than is usual in this condition.',
    ],
    accepted: [
      '[Fever:somatic] and fluctuating consciousness were recorded for two weeks without investigation. Earlier treatment would probably have improved $his recovery.',
    ],
  },
];
