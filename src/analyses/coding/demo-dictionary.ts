/**
 * A few ICD-10 codes with terms written for the demo; it is no edition's wording. After the bar come
 * phrases that the demo's notes use but its dictionary lacks, for the ranking to learn.
 */
const ENTRIES = `
F00.1 Alzheimer dementia of late onset; Alzheimer dementia | Alzheimer's with failing memory
F01.9 Vascular dementia; dementia after strokes | multi-infarct cognitive decline
F05.9 Delirium; acute confusional state | sudden fluctuating confusion
F10.2 Alcohol dependence; alcohol addiction | daily heavy drinking
F10.3 Alcohol withdrawal; withdrawal from alcohol | shakes on stopping drink
F11.2 Opioid dependence; opioid addiction | long-term heroin use
F12.1 Harmful cannabis use; cannabis misuse | smoking weed daily
F13.2 Sedative dependence; benzodiazepine dependence | reliance on diazepam
F20.0 Paranoid schizophrenia; schizophrenia with persecutory delusions | chronic paranoid illness
F23.9 Brief psychotic episode; acute psychosis | a short-lived psychotic break
F25.9 Schizoaffective disorder; schizoaffective illness | mixed mood and psychotic illness
F31.1 Bipolar disorder with mania; manic episode in bipolar illness | a manic relapse
F32.0 Mild depression; mild depressive episode | slight low mood
F32.1 Moderate depression; moderate depressive episode | persistent low mood
F32.2 Severe depression; severe depressive episode | profound melancholia
F33.1 Recurrent depression; recurrent depressive illness | another depressive relapse
F40.1 Social phobia; social anxiety | dread of company
F41.0 Panic disorder; recurrent panic attacks | sudden attacks of terror
F41.1 Generalised anxiety; generalised anxiety disorder | constant worrying
F42.9 Obsessive-compulsive disorder; obsessions and compulsions | OCD
F43.1 Post-traumatic stress disorder; post-traumatic stress | PTSD
F50.0 Anorexia nervosa; anorexia | self-starvation
F51.0 Insomnia; chronic sleeplessness | very poor sleep
F60.3 Borderline personality disorder; emotionally unstable personality | EUPD
F90.0 Attention deficit disorder; attention deficit with hyperactivity | ADHD
E03.9 Hypothyroidism; underactive thyroid | thyroxine replacement
E11.9 Type 2 diabetes; adult-onset diabetes | T2DM
E66.9 Obesity; excess body weight | a BMI over 35
G24.0 Dystonia caused by a drug; acute dystonia | neck spasm after haloperidol
G40.9 Epilepsy; recurrent seizures | fits since childhood
I10 Hypertension; high blood pressure | raised BP
J18.9 Pneumonia; lung infection | a consolidated lower lobe
J45.9 Asthma; bronchial asthma | wheeze needing inhalers
K59.0 Constipation; hard infrequent stools | sluggish bowels
N39.0 Urinary tract infection; urine infection | a UTI
S72.0 Hip fracture; fracture of the femoral neck | a broken hip
`;

export const DEMO_CODES = ENTRIES.trim()
  .split('\n')
  .map((line) => {
    const [, code, terms, ownWords] = /^(\S+) (.+) \| (.+)$/.exec(line)!;
    return { code, terms: terms.split('; '), ownWords };
  });
