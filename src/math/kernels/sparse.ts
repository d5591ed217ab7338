/** Adds `factor` times `sum` to the four values at `target`. */
function gather(target: usize, sum: v128, factor: v128): void {
  v128.store(target, f32x4.add(v128.load(target), f32x4.mul(sum, factor)));
}

/**
 * Rows `from` to `to` of a sparse matrix times a dense panel of 32 columns. Row r's 32 values, times `scale`, are
 * added to those at `out + r * stride`.
 */
export function multiplyPanel(
  offsets: usize,
  indices: usize,
  values: usize,
  from: usize,
  to: usize,
  panel: usize,
  out: usize,
  stride: usize,
  scale: f32,
): void {
  const factor = f32x4.splat(scale);
  out += from * stride;
  for (let row = from; row < to; row++, out += stride) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let s4 = s0;
    let s5 = s0;
    let s6 = s0;
    let s7 = s0;
    const end = load<usize>(offsets + (row << 2), 4) << 2;
    for (let entry = load<usize>(offsets + (row << 2)) << 2; entry < end; entry += 4) {
      const value = v128.load32_splat(values + entry);
      const line = panel + (load<usize>(indices + entry) << 7);
      s0 = f32x4.add(s0, f32x4.mul(value, v128.load(line)));
      s1 = f32x4.add(s1, f32x4.mul(value, v128.load(line, 16)));
      s2 = f32x4.add(s2, f32x4.mul(value, v128.load(line, 32)));
      s3 = f32x4.add(s3, f32x4.mul(value, v128.load(line, 48)));
      s4 = f32x4.add(s4, f32x4.mul(value, v128.load(line, 64)));
      s5 = f32x4.add(s5, f32x4.mul(value, v128.load(line, 80)));
      s6 = f32x4.add(s6, f32x4.mul(value, v128.load(line, 96)));
      s7 = f32x4.add(s7, f32x4.mul(value, v128.load(line, 112)));
    }
    gather(out, s0, factor);
    gather(out + 16, s1, factor);
    gather(out + 32, s2, factor);
    gather(out + 48, s3, factor);
    gather(out + 64, s4, factor);
    gather(out + 80, s5, factor);
    gather(out + 96, s6, factor);
    gather(out + 112, s7, factor);
  }
}

/** The transpose of a sparse matrix times a dense panel whose rows are `stride` bytes long, added to the panel at `out`. */
export function scatterPanel(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: usize,
  panel: usize,
  out: usize,
  stride: usize,
): void {
  for (let row: usize = 0; row < rows; row++, panel += stride) {
    const end = load<usize>(offsets + (row << 2), 4) << 2;
    for (let entry = load<usize>(offsets + (row << 2)) << 2; entry < end; entry += 4) {
      const value = v128.load32_splat(values + entry);
      const line = out + load<usize>(indices + entry) * stride;
      for (let at: usize = 0; at < stride; at += 32) {
        gather(line + at, v128.load(panel + at), value);
        gather(line + at + 16, v128.load(panel + at, 16), value);
      }
    }
  }
}

/**
 * Adds `scale` times the products of a sparse matrix's rows with those of another, pair by pair. The other is given
 * transposed, with each line in ascending order. Row r needs the other's rows up to `r + reach`.
 */
export function addPairs(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: usize,
  otherOffsets: usize,
  otherIndices: usize,
  otherValues: usize,
  reach: usize,
  out: usize,
  stride: usize,
  scale: f32,
): void {
  for (let row: usize = 0; row < rows; row++, out += stride) {
    const last = row + reach;
    const end = load<usize>(offsets + (row << 2), 4) << 2;
    for (let entry = load<usize>(offsets + (row << 2)) << 2; entry < end; entry += 4) {
      const line = otherOffsets + (load<usize>(indices + entry) << 2);
      const value = scale * load<f32>(values + entry);
      const stop = load<usize>(line, 4) << 2;
      for (let other = load<usize>(line) << 2; other < stop; other += 4) {
        const column = load<usize>(otherIndices + other);
        if (column > last) break;
        const target = out + (column << 2);
        store<f32>(target, load<f32>(target) + value * load<f32>(otherValues + other));
      }
    }
  }
}

/** Writes a sparse matrix's transpose, each line in ascending order. `lines` needs two more cells than columns. */
export function transpose(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: usize,
  columns: usize,
  lines: usize,
  lineIndices: usize,
  lineValues: usize,
): void {
  memory.fill(lines, 0, (columns + 2) << 2);
  const size = load<usize>(offsets + (rows << 2)) << 2;
  // Counts stand two cells late, so that filling a line moves its start to where the next one's belongs.
  for (let entry: usize = 0; entry < size; entry += 4) {
    const line = lines + (load<usize>(indices + entry) << 2);
    store<usize>(line, load<usize>(line, 8) + 1, 8);
  }
  for (let line = lines; line < lines + (columns << 2); line += 4)
    store<usize>(line, load<usize>(line, 8) + load<usize>(line, 4), 8);
  for (let row: usize = 0, entry: usize = 0; row < rows; row++) {
    for (const end = load<usize>(offsets + (row << 2), 4) << 2; entry < end; entry += 4) {
      const line = lines + (load<usize>(indices + entry) << 2);
      const place = load<usize>(line, 4);
      store<usize>(line, place + 1, 4);
      store<usize>(lineIndices + (place << 2), row);
      store<f32>(lineValues + (place << 2), load<f32>(values + entry));
    }
  }
}

/** Writes rows `from` to `to` of a sparse matrix, at most 32 of them, as the columns of a dense panel. */
export function fillPanel(
  offsets: usize,
  indices: usize,
  values: usize,
  from: usize,
  to: usize,
  columns: usize,
  panel: usize,
): void {
  memory.fill(panel, 0, columns << 7);
  for (let row = from; row < to; row++, panel += 4) {
    const end = load<usize>(offsets + (row << 2), 4) << 2;
    for (let entry = load<usize>(offsets + (row << 2)) << 2; entry < end; entry += 4)
      store<f32>(panel + (load<usize>(indices + entry) << 7), load<f32>(values + entry));
  }
}
