// What pupils' programs say, as far as `check` can guess it.
export const PHRASES = {
  win: /congrat|nice work|well done|\byou(?:['’]ve| have)? (?:win|won)\b(?! \d)|\byou(?:['’]ve| have)? (?:got|found|cracked|broken?|guessed|solved) (?:it\b(?! wrong)|(?:the|my) (?:\w+ )?(?:code|number)\b)|\b(?:cracked|solved|found)(?: it)? in \d|^\W*(?:correct|solved|winner|victory)\s*!/im,
  loss: /\byou(?:['’]ve| have)? (?:lose|lost|failed)|\bout of (?:guesses|tries|turns|attempts|moves|chances)|\bunable to|\bno (?:more )?(?:guesses|tries|turns|attempts)\b|better luck|\bI win\b/i,
  again: /play again|another (?:game|round)|new game|game over|thanks for playing|good ?bye/i,
  secret:
    /^(?!.*\b(?:enter|type|guess)\b.*[:>]).*\b(?:secret|solution|hidden|master|(?:code|answer|number) (?:was|is))\b/i,
  refusal:
    /\b(?:error|invalid|illegal|bad (?:input|guess)|not (?:a )?(?:valid|allowed)|must|only use|use only|wrong (?:length|input|format)|too (?:short|long|many|few)|do(?:n['’]t| not) understand)/i,
  example: /\b(?:example|e\.g|such as|like|ex|suppose|if)\b/i,
  instruction: /\b(?:enter|type|choose|pick|must|invalid)\b/i,
  /** A number beside these counts no keys. */
  progress:
    /\b(?:left|remain\w*|guess(?:es)?|tr(?:y|ies)|attempts?|turns?|rounds?|lives|chances|games?|time|points)\b/i,
} as const;
