// AssemblyScript, compiled to WebAssembly SIMD by build/kernels-plugin.ts. Arguments of type usize are addresses.
// WebAssembly rounds alike on every processor, so these give the same bits everywhere.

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

/** The transpose of a sparse matrix times a dense panel of 32 columns, added to the panel at `out`. */
export function scatterPanel(
  offsets: usize,
  indices: usize,
  values: usize,
  rows: usize,
  panel: usize,
  out: usize,
): void {
  for (let row: usize = 0; row < rows; row++, panel += 128) {
    const p0 = v128.load(panel);
    const p1 = v128.load(panel, 16);
    const p2 = v128.load(panel, 32);
    const p3 = v128.load(panel, 48);
    const p4 = v128.load(panel, 64);
    const p5 = v128.load(panel, 80);
    const p6 = v128.load(panel, 96);
    const p7 = v128.load(panel, 112);
    const end = load<usize>(offsets + (row << 2), 4) << 2;
    for (let entry = load<usize>(offsets + (row << 2)) << 2; entry < end; entry += 4) {
      const value = v128.load32_splat(values + entry);
      const line = out + (load<usize>(indices + entry) << 7);
      gather(line, p0, value);
      gather(line + 16, p1, value);
      gather(line + 32, p2, value);
      gather(line + 48, p3, value);
      gather(line + 64, p4, value);
      gather(line + 80, p5, value);
      gather(line + 96, p6, value);
      gather(line + 112, p7, value);
    }
  }
}

function total(sum: v128): f32 {
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    (f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3))
  );
}

/** The dot products of four rows at `a` with four at `b`, over bytes `from` to `to`, as a 4 x 4 tile. */
function dotTile(a: usize, b: usize, stride: usize, from: usize, to: usize, tile: usize): void {
  for (let half = 0; half < 2; half++, b += 2 * stride, tile += 8) {
    let s00 = f32x4.splat(0);
    let s01 = s00;
    let s10 = s00;
    let s11 = s00;
    let s20 = s00;
    let s21 = s00;
    let s30 = s00;
    let s31 = s00;
    const a1 = a + stride;
    const a2 = a1 + stride;
    const a3 = a2 + stride;
    const b1 = b + stride;
    for (let k = from; k < to; k += 16) {
      const y0 = v128.load(b + k);
      const y1 = v128.load(b1 + k);
      let x = v128.load(a + k);
      s00 = f32x4.add(s00, f32x4.mul(x, y0));
      s01 = f32x4.add(s01, f32x4.mul(x, y1));
      x = v128.load(a1 + k);
      s10 = f32x4.add(s10, f32x4.mul(x, y0));
      s11 = f32x4.add(s11, f32x4.mul(x, y1));
      x = v128.load(a2 + k);
      s20 = f32x4.add(s20, f32x4.mul(x, y0));
      s21 = f32x4.add(s21, f32x4.mul(x, y1));
      x = v128.load(a3 + k);
      s30 = f32x4.add(s30, f32x4.mul(x, y0));
      s31 = f32x4.add(s31, f32x4.mul(x, y1));
    }
    store<f32>(tile, total(s00));
    store<f32>(tile, total(s01), 4);
    store<f32>(tile, total(s10), 16);
    store<f32>(tile, total(s11), 20);
    store<f32>(tile, total(s20), 32);
    store<f32>(tile, total(s21), 36);
    store<f32>(tile, total(s30), 48);
    store<f32>(tile, total(s31), 52);
  }
}

function cell(matrix: usize, size: usize, row: usize, column: usize): usize {
  return matrix + ((row * size + column) << 2);
}

/** Overwrites the lower triangle of `l` with its Cholesky factor. `size` is a multiple of 4. */
export function cholesky(l: usize, size: usize, tile: usize): void {
  for (let top: usize = 0; top < size; top += 4) {
    for (let left: usize = 0; left <= top; left += 4) {
      dotTile(cell(l, size, top, 0), cell(l, size, left, 0), size << 2, 0, left << 2, tile);
      for (let i = top; i < top + 4; i++) {
        for (let j = left; j < left + 4 && j <= i; j++) {
          let rest = load<f32>(cell(l, size, i, j)) - load<f32>(cell(tile, 4, i - top, j - left));
          for (let k = left; k < j; k++)
            rest -= load<f32>(cell(l, size, i, k)) * load<f32>(cell(l, size, j, k));
          store<f32>(cell(l, size, i, j), i == j ? sqrt<f32>(rest) : rest / load<f32>(cell(l, size, j, j)));
        }
      }
    }
  }
}

/** Fills the upper triangle of the zeroed `u` with the transposed inverse of the lower-triangular `l`. */
export function invertTriangle(l: usize, u: usize, size: usize, tile: usize): void {
  for (let top: usize = 0; top < size; top += 4) {
    for (let left = top; left < size; left += 4) {
      dotTile(cell(u, size, top, 0), cell(l, size, left, 0), size << 2, top << 2, left << 2, tile);
      for (let i = top; i < top + 4; i++) {
        for (let j = max(i, left); j < left + 4; j++) {
          let rest = <f32>(i == j ? 1 : 0) - load<f32>(cell(tile, 4, i - top, j - left));
          for (let k = left; k < j; k++)
            rest -= load<f32>(cell(u, size, i, k)) * load<f32>(cell(l, size, j, k));
          store<f32>(cell(u, size, i, j), rest / load<f32>(cell(l, size, j, j)));
        }
      }
    }
  }
}

/** Writes a times the transpose of b. Rows hold `width` values; all three sizes are multiples of 4. */
export function multiplyRows(
  a: usize,
  aRows: usize,
  b: usize,
  bRows: usize,
  width: usize,
  out: usize,
  tile: usize,
): void {
  for (let top: usize = 0; top < aRows; top += 4) {
    for (let left: usize = 0; left < bRows; left += 4) {
      dotTile(cell(a, width, top, 0), cell(b, width, left, 0), width << 2, 0, width << 2, tile);
      for (let i: usize = 0; i < 4; i++)
        v128.store(cell(out, bRows, top + i, left), v128.load(tile + (i << 4)));
    }
  }
}
