type Rows = readonly Float64Array[];

/** Each column's sum, of its values or of a function of them. */
export function columnSums(
  rows: Rows,
  of: (value: number, column: number) => number = (value) => value,
): Float64Array {
  const sums = new Float64Array(rows[0].length);
  for (const row of rows) for (let k = 0; k < sums.length; k++) sums[k] += of(row[k], k);
  return sums;
}

export function centred(rows: Rows): Float64Array[] {
  const sums = columnSums(rows);
  return rows.map((row) => row.map((value, k) => value - sums[k] / rows.length));
}

/** Z-scores by the sample standard deviation. A column that does not vary is 0 throughout. */
export function standardised(rows: Rows): Float64Array[] {
  const varies = columnSums(rows, (value, k) => Number(value !== rows[0][k]));
  const offsets = centred(rows);
  const deviations = columnSums(offsets, (value) => value * value).map((sum) =>
    Math.sqrt(sum / (rows.length - 1)),
  );
  return offsets.map((row) => row.map((value, k) => (varies[k] ? value / deviations[k] : 0)));
}
