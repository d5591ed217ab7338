/** From here up, four terms of Stirling's series are exact to about 1e-12. */
const LARGE = 10;

/** ln Γ(x) for x above 0. */
export function logGamma(x: number): number {
  let [z, product] = [x, 1];
  while (z < LARGE) product *= z++;
  const square = 1 / (z * z);
  const series = (1 / 12 - square * (1 / 360 - square * (1 / 1260 - square / 1680))) / z;
  return (z - 0.5) * Math.log(z) - z + 0.5 * Math.log(2 * Math.PI) + series - Math.log(product);
}
