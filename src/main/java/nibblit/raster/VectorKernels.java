package nibblit.raster;

/** The inner loops on the Vector API, 16 pixels at a time. */
final class VectorKernels extends Kernels {}
