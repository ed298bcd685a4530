/** How the kernel is compiled, but for optimisation. */
export const KERNEL_FLAGS = [
  "src/solver/kernel/index.ts --outFile kernel.wasm --noAssert --use abort=",
  "--runtime stub --enable simd,threads --disableWarning 112",
  "--importMemory --sharedMemory --initialMemory 1 --maximumMemory 32768",
].flatMap((line) => line.split(" "));
