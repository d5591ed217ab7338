// Small symmetric positive definite systems, in double precision. Nothing is allocated, since a search solves millions.

/** Gaussian elimination of a square matrix, in place. Only the upper triangle is read. */
export function factorise(matrix: Float64Array): Float64Array {
  const size = Math.sqrt(matrix.length) | 0;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[pivot * size + row] / matrix[pivot * size + pivot];
      for (let column = row; column < size; column++)
        matrix[row * size + column] -= factor * matrix[pivot * size + column];
    }
  }
  return matrix;
}

/** The x for which Ax = `right`, in its place, given the factors of A. */
export function solve(factors: Float64Array, right: Float64Array): Float64Array {
  const size = right.length;
  for (let pivot = 0; pivot < size; pivot++)
    for (let row = pivot + 1; row < size; row++)
      right[row] -= (factors[pivot * size + row] / factors[pivot * size + pivot]) * right[pivot];
  for (let row = size - 1; row >= 0; row--) {
    for (let column = row + 1; column < size; column++)
      right[row] -= factors[row * size + column] * right[column];
    right[row] /= factors[row * size + row];
  }
  return right;
}
