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

/** So many rows are worked on together, so that each other row is fetched once for them all. */
const BAND: usize = 32;

function cell(matrix: usize, size: usize, row: usize, column: usize): usize {
  return matrix + ((row * size + column) << 2);
}

/** Overwrites the lower triangle of `l` with its Cholesky factor. `size` is a multiple of 4. */
export function cholesky(l: usize, size: usize, tile: usize): void {
  for (let first: usize = 0; first < size; first += BAND) {
    const end = min(size, first + BAND);
    for (let left: usize = 0; left < end; left += 4)
      for (let top = max(first, left); top < end; top += 4) {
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
  for (let first: usize = 0; first < size; first += BAND) {
    for (let left = first; left < size; left += 4)
      for (let top = first; top < first + BAND && top <= left; top += 4) {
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
  for (let first: usize = 0; first < aRows; first += BAND) {
    for (let left: usize = 0; left < bRows; left += 4)
      for (let top = first; top < min(aRows, first + BAND); top += 4) {
        dotTile(cell(a, width, top, 0), cell(b, width, left, 0), width << 2, 0, width << 2, tile);
        for (let i: usize = 0; i < 4; i++)
          v128.store(cell(out, bRows, top + i, left), v128.load(tile + (i << 4)));
      }
  }
}
