import type { Language } from './languages.ts';
import { remembered } from './remembered.ts';

const WORDS: Record<Language, string> = {
  en: `a about after again all also an and any are as at be because been before being between both but by
    can could did do does during each for from had has have he her here him his how however i if in into
    is it its may me more most my no nor not of on once one only or other our out over s she should since
    so some such than that the their them then there these they this those through to two under until up
    very was we were what when where whether which while who whom will with within without would you`,
  fi: `aikana ei eikä eivät eli ennen että he heidän hyvin hän häneen hänelle hänellä hänen hänestä häntä ilman
    ja jo johon joka jolloin jonka jos jossa jota jotka jälkeen kaikki kanssa koska kuin kuitenkin kun me mikä
    minä mitä mukaan mutta myös ne niiden niin noin nyt ole olen olisi oli olivat olla olleet ollut on osalta
    ovat se sekä sen siihen siinä siitä sillä sitten sitä tai takia tämä tämän tässä tätä vaan vaikka vain vielä
    voi voidaan vuoksi aina eri itse joissa joita joiden jonkin muu niitä niissä nämä näitä näiden näissä oleva
    sinä siis tuo tähän tällä tänä tästä`,
  sv: `alla att av blev bli blir de dem den denna deras dessa det detta där då efter eller ej en ett från för
    ha hade han hans har henne hennes hon honom hos i inga ingen inget inte jag kan man med men mot mycket
    någon något när och också om på samt sedan sig sin sina sitt ska skulle som så till under utan var vara
    varit vi vid vilket än är även över`,
  da: `af alle at blev blevet blive bliver da de dem den denne der deres det dette disse efter eller en end er
    et for fra ham han hans har havde have hende hendes hos hun hvor i ikke ingen jeg kan man med meget men mod
    nogen noget når og også om op over på samt sig sin sine skal skulle som så til uden under var ved vi være været`,
  fr: `a après au aussi aux avait avant avec c ce ces cet cette chez comme d dans de depuis des donc dont du elle
    elles en entre est et il ils j je l la le les leur lors lui mais n ne ni non nous on ont ou où par pas
    plus pour puis qu que qui s sa sans se ses si son sont sous sur très un une y à était été être`,
  es: `a al ante así aunque como con cual cuando de del desde donde dos durante e el ella en entre era es esta
    estaba este está fue fueron ha había han hasta hay la las le lo los mediante muy más ni no o para pero por
    que se según ser si sido sin sobre son su sus también tras u un una y ya él`,
};

/** Folded words that carry grammar and no subject matter. */
export const functionWordsOf = remembered(
  (language: Language): ReadonlySet<string> => new Set(WORDS[language].split(/\s+/)),
);
