import { strengthOf } from '../verbal-scale.ts';

export const INCONCLUSIVE = 'inconclusive';

/** How many times more probable, in whichever direction: two digits, rounded towards 1. */
export function timesOf(log: number): number {
  const size = Math.abs(log);
  const unit = 10 ** (Math.floor(size) - 1);
  return Number((Math.floor(10 ** size / unit + 1e-9) * unit).toPrecision(2));
}

export function verdictOf(log: number): string {
  if (timesOf(log) === 1) return 'no support for either';
  return `${strengthOf(timesOf(log))} support for ${log > 0 ? 'same author' : 'different author'}`;
}

/** "250", or "1/250". */
export function ratioText(log: number): string {
  const times = timesOf(log);
  return `${log < 0 && times > 1 ? '1/' : ''}${times.toLocaleString('en')}`;
}

/** Speaks of the findings under each proposition, and never of how probable a proposition is. */
export function statementOf(text: string, candidate: string, log: number, isBounded: boolean): string {
  const sides = [`${candidate} wrote it`, 'another author of the reference population did'];
  if (timesOf(log) === 1)
    return `The findings on ${text} are about as probable if ${sides[0]} as if ${sides[1]}. They support neither proposition.`;
  const [likelier, other] =
    log > 0 ? sides : ['another author of the reference population wrote it', `${candidate} did`];
  const bound = isBounded ? ' The ratio was bounded: the validation can support no more.' : '';
  return `The findings on ${text} are about ${timesOf(log).toLocaleString('en')} times more probable if ${likelier} than if ${other}. This is ${strengthOf(timesOf(log))} support for ${log > 0 ? 'the same author' : 'a different author'}.${bound}`;
}

/** Bayes' rule: the odds are multiplied by the ratio. */
export function posteriorOf(prior: number, log: number): number {
  const odds = (prior / (1 - prior)) * timesOf(log) ** Math.sign(log);
  return odds / (1 + odds);
}
