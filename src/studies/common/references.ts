export const MOSTELLER =
  'Mosteller, F. and Wallace, D. L. (1964). Inference and Disputed Authorship: The Federalist. Addison-Wesley.';

export const STYLO =
  'Eder, M., Rybicki, J. and Kestemont, M. (2016). Stylometry with R: a package for computational text analysis. The R Journal, 8(1), 107–121.';
