// A *mask* is a set of guesses, with a bit for each.
import { clear, intAt, reserve } from "../memory/stack";
import { codes, featuresOf } from "./codes";

export let maskBytes: usize = 0;
/** For each place feature, a mask of the guesses that have it. */
let holders: usize = 0;

export function hasGuess(mask: usize, guess: i32): bool {
  return ((load<u8>(mask + <usize>(guess >> 3)) >> <u8>(guess & 7)) & 1) !== 0;
}

export function addGuess(mask: usize, guess: i32): void {
  const at = mask + <usize>(guess >> 3);
  store<u8>(at, <i32>load<u8>(at) | (1 << (guess & 7)));
}

export function dropGuess(mask: usize, guess: i32): void {
  const at = mask + <usize>(guess >> 3);
  store<u8>(at, <i32>load<u8>(at) & ~(1 << (guess & 7)));
}

export function holdersOf(feature: i32): usize {
  return holders + maskBytes * feature;
}

export function useMasks(): void {
  maskBytes = ((codes.count + 127) >> 7) << 4;
  const bytes = maskBytes * codes.pegs * codes.colors;
  holders = clear(reserve(bytes), bytes);
  for (let guess = 0; guess < codes.count; guess++) {
    for (let at = featuresOf(guess), end = at + codes.pegs; at < end; at++)
      addGuess(holdersOf(load<u8>(at)), guess);
  }
}

/** This and the next two are reserved. */
export function noGuess(): usize {
  return clear(reserve(maskBytes), maskBytes);
}

export function everyGuess(): usize {
  const mask = noGuess();
  memory.fill(mask, 255, codes.count >> 3);
  for (let guess = codes.count & ~7; guess < codes.count; guess++) addGuess(mask, guess);
  return mask;
}

export function maskOf(set: usize, size: i32): usize {
  const mask = noGuess();
  for (let index = 0; index < size; index++) addGuess(mask, intAt(set, index));
  return mask;
}
