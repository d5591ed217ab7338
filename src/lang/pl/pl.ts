import type { Language } from '../language.ts';

export const pl: Language = {
  functionWords: `a aby albo ale ani aż bardziej bardzo bez będzie bo bowiem by być był była byli było były chociaż choć chyba ci cię
    ciebie co coś czy czym dla dlaczego dlatego do dopiero gdy gdyby gdyż gdzie go i ich im iż ja jak jakby jaki jakiś jako
    ją je jednak jego jej jeśli jest jestem jeszcze jeżeli już każdy kiedy kto która które którego której który których
    którym ktoś ku lecz lub ma mi miał miała między mimo mną mnie może mój mu my na nad nam nas nawet nią nic nich nie niego
    niej nigdy nikt nim niż no o od on ona oni oraz po pod podczas ponieważ potem poza prawie przecież przed przez przy
    również są sam sama się siebie sobie swoje swojego swoją swój ta tak taki także tam tą te tego tej temu ten teraz też tę
    to tu tutaj ty tych tylko tym u w wciąż we więc właśnie wszyscy wszystko wtedy z za zanim zawsze ze że żeby`,
  pronouns: `ja mnie mi mną mój moja moje mojego mojej ty ciebie cię tobie tobą twój twoja twoje on jego go jemu mu niego nim
    ona jej ją niej nią ono my nas nam nami nasz nasza nasze wy was wam wami wasz wasza wasze oni one ich im nich nimi`,
};
